package basic

import (
	"bytes"
	"fmt"
	"image/png"

	"coco/basic/listing"
	"coco/basic/screen"
	"coco/basic/token"
	"coco/emulator"
	"coco/rom"
)

// Line returns the number of the line that is running, or -1 in direct mode.
func (s *Session) Line() int {
	if line := s.word(rom.CurrentLine); line != rom.DirectMode {
		return int(line)
	}
	return -1
}

// Dialect says whether the machine has Disk BASIC's keywords.
func (s *Session) Dialect() token.Dialect { return s.dialect }

// lines returns the program in memory, or nothing if POKEs have wrecked it.
func (s *Session) lines() []token.Line {
	start, end := s.word(rom.ProgramStart), s.word(rom.VariablesStart)
	lines, _ := token.Lines(s.ram[start:max(start, end)])
	return lines
}

// Listing returns the program in memory, as a text file. Just after a line has
// been entered the ROM may still be storing it, so the machine first runs on
// until it is done, and afterwards to the end of that field.
func (s *Session) Listing() []byte {
	if s.Line() < 0 && s.machine.Field() < s.typist.editingUntil {
		w := s.watch(s.boot.editorPoll, func() { s.yield = true })
		s.Advance(emulator.FieldStart(s.typist.editingUntil))
		s.unwatch(w)
		defer s.Advance(emulator.FieldStart(s.machine.Field() + 1))
	}
	return listing.FromTokens(s.lines(), s.dialect).Text()
}

// storedLine returns the text of a line of the program in memory.
func (s *Session) storedLine(number int) []byte {
	for _, line := range s.lines() {
		if int(line.Number) == number {
			return line.Text
		}
	}
	return nil
}

// ListLines returns each line of the program in memory as LIST shows it, by number.
func (s *Session) ListLines() map[int]string {
	listed := map[int]string{}
	for _, line := range s.lines() {
		listed[int(line.Number)] = fmt.Sprintf("%d %s", line.Number, screen.Readable(token.List(line.Text, s.dialect)))
	}
	return listed
}

// Screenshot returns the frame as a PNG file.
func (s *Session) Screenshot() ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, s.machine.Frame())
	return file.Bytes(), err
}

// HideCursor blanks the blinking cursor of a run that has ended at INPUT, whose
// colour says only how long the wait was.
func (s *Session) HideCursor() {
	if s.ending == EndedInput && s.returnAddress() == s.boot.editorPoll {
		s.ram[s.word(rom.Cursor)] = screen.Blank
	}
}
