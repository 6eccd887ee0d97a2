package basic

import (
	"fmt"

	"coco/basic/listing"
	"coco/basic/media"
	"coco/basic/token"
	"coco/emulator"
	"coco/rom"
)

// Program is something to run: BASIC, machine code or a cartridge. One Program
// can be run many times, and by several goroutines at once.
type Program struct {
	content *media.Content
	path    string // its file, which is also its drive if it is a tape or a disk
}

// Parse reads a program in any form: a listing, tokenized BASIC, a BIN file, a
// cartridge, or a tape or disk image that holds one program.
func Parse(data []byte) (*Program, error) {
	content, err := media.Open(data, "")
	if err != nil {
		return nil, err
	}
	return &Program{content: content}, nil
}

// Open reads a program from a file in any form. On a tape or disk with several
// programs, name picks one.
func Open(path, name string) (*Program, error) {
	data, err := media.ReadFile(path)
	if err != nil {
		return nil, err
	}
	content, err := media.Open(data, name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &Program{content: content, path: path}, nil
}

// FromListing makes a program of a listing, such as one recovered from an article.
func FromListing(l *listing.Listing) *Program {
	return &Program{content: &media.Content{Form: media.Text, Listing: l, Notes: l.Notes}}
}

// Notes returns what was skipped or guessed in reading the program.
func (p *Program) Notes() []string { return p.content.Notes }

// SourceLines maps each line number to its line in the program's file. It is
// empty unless the program is text.
func (p *Program) SourceLines() map[int]int {
	lines := map[int]int{}
	if p.content.Listing != nil {
		for _, line := range p.content.Listing.Lines {
			lines[int(line.Number)] = line.SourceLine
		}
	}
	return lines
}

// Lines returns a BASIC program as the machine stores it, and nil for any other.
func (p *Program) Lines(dialect token.Dialect) []token.Line {
	lines, _ := token.Lines(p.content.Basic(dialect, rom.ScreenEnd)) // the image was checked when it was read
	return lines
}

// SizeError means that a program does not fit in the machine.
type SizeError struct{ Size, Room int }

func (e *SizeError) Error() string {
	return fmt.Sprintf("the program is too big for memory: it takes %d bytes, and %d are free", e.Size, e.Room)
}

// launch puts a program in memory and leaves the machine about to start it.
func (s *Session) launch(p *Program) error {
	switch {
	case p.content.Cartridge != nil:
		s.hasPak = true
		s.machine.Insert(emulator.ProgramPak(p.content.Cartridge))
		return nil
	case p.content.Code != nil:
		return s.launchCode(p.content.Code)
	}
	start := s.word(rom.ProgramStart)
	image := p.content.Basic(s.dialect, start)
	if room := int(s.word(rom.StackBase)) - int(start) - rom.StackReserve; len(image) > room {
		return &SizeError{Size: len(image), Room: room}
	}
	copy(s.ram[start:], image)
	for _, pointer := range []uint16{rom.VariablesStart, rom.ArraysStart, rom.ArraysEnd} {
		s.setWord(pointer, start+uint16(len(image)))
	}
	return s.enter("RUN")
}

// launchCode does what LOADM and EXEC would, after the CLEAR that its user
// would type to keep BASIC's stack and strings out of the code.
func (s *Session) launchCode(code *media.Code) error {
	const stackRoom, leastRoom = 256, 1024
	command, top := "", int(s.word(rom.StringTop))+1
	for moved := true; moved; {
		moved = false
		for _, segment := range code.Segments {
			start, end := int(segment.Address), int(segment.Address)+len(segment.Data)
			if start < top && end > top-2*stackRoom && start > int(s.word(rom.ArraysEnd))+leastRoom {
				command, top, moved = fmt.Sprintf("CLEAR200,%d", start), start, true
			}
		}
	}
	if command != "" {
		if err := s.enter(command); err != nil {
			return err
		}
		s.Advance(s.machine.Now() + bootTime)
		if err := s.Continue(); err != nil {
			return err
		}
	}
	if err := s.enter(""); err != nil {
		return err
	}
	for _, segment := range code.Segments {
		for i, value := range segment.Data {
			s.machine.Write(segment.Address+uint16(i), value)
		}
	}
	s.setWord(rom.ExecAddress, code.Exec)
	s.setWord(rom.CurrentLine, rom.DirectMode)
	s.push(ready)
	registers := s.machine.Registers()
	registers.PC = code.Exec
	s.machine.SetRegisters(registers)
	return nil
}
