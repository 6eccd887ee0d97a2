package basic

import (
	"fmt"

	"coco/basic/screen"
	"coco/rom"
)

// MaxOutput is the number of characters that a report's transcript, or its
// printer text, can hold. A run that prints more ends as at the limit.
const MaxOutput = 32 << 20

// output is the record of what a run has printed.
type output struct {
	muted      bool
	keep       bool
	text       *screen.Writer
	transcript []byte
	printer    []byte
	character  [1]byte // spares an allocation for each one

	raised    bool   // the ROM has raised an error since the last prompt
	errorLine uint16 // in this line
	message   []byte // and has printed this since
}

func (s *Session) screenCharacter() {
	s.output.character[0] = s.machine.Registers().A
	s.printed(s.output.character[:])
}

// printed is called when either engine is about to print text at the cursor.
func (s *Session) printed(text []byte) {
	out := &s.output
	if out.muted {
		return
	}
	s.idle.reset()
	if out.keep {
		s.keep(&out.transcript, text)
	}
	if out.raised && len(out.message) < screen.Columns {
		out.message = append(out.message, text...)
	}
	if out.text != nil {
		out.text.Print(text, int(s.word(rom.Cursor)-rom.Screen)%screen.Cells)
		if err := out.text.Err(); err != nil {
			s.fail(err)
		}
	}
}

func (s *Session) printerCharacter() {
	s.idle.reset()
	s.keep(&s.output.printer, []byte{s.machine.Registers().A})
}

func (s *Session) keep(record *[]byte, text []byte) {
	if *record = append(*record, text...); len(*record) > MaxOutput && s.ending == "" {
		s.notes = append(s.notes, fmt.Sprintf("the program has printed more than the %d MB that a report holds", MaxOutput>>20))
		s.end(EndedLimit)
	}
}

// Flush writes out the text that has been printed so far.
func (s *Session) Flush() {
	if s.output.text != nil {
		if err := s.output.text.Flush(); err != nil {
			s.fail(err)
		}
	}
}
