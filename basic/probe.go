package basic

import (
	"bytes"
	"errors"

	"coco/rom"
)

// Position is a place in the running program.
type Position struct {
	Line   int // the line's number
	Offset int // bytes from the start of the program, as token.Link lays it out
}

// Probe is told what a program does. Any of its functions may be nil.
type Probe struct {
	// Statement is called before each statement of the program.
	Statement func(at Position)
	// Branch is called when the statement last begun has made its choice:
	// for IF, 1 if the condition holds and otherwise 0; for ON, the selector.
	Branch func(choice int)
}

// Attach adds a probe. It sees the ROM engine only, and needs the free ROM.
func (s *Session) Attach(probe Probe) error {
	switch {
	case s.options.ROMs != nil:
		return errors.New("following statements needs the free ROM, not --rom")
	case s.Engine() != ROM:
		return errors.New("following statements needs --engine rom, and cannot go with --big")
	}
	if probe.Statement != nil {
		s.watch(rom.Statement, func() {
			if line := s.Line(); line >= 0 {
				probe.Statement(Position{line, int(s.word(rom.TextPointer)) + 1 - int(s.word(rom.ProgramStart))})
			}
		})
	}
	if probe.Branch != nil {
		s.watch(rom.IfDecided, func() { probe.Branch(min(int(s.ram[rom.Acc]), 1)) })
		s.watch(rom.OnDecided, func() { probe.Branch(int(s.machine.Registers().B)) })
	}
	return nil
}

// StatementText returns the stored text of the program from a position to the end of its line.
func (s *Session) StatementText(at Position) []byte {
	text, _, _ := bytes.Cut(s.ram[s.word(rom.ProgramStart)+uint16(at.Offset):], []byte{0})
	return text
}

// Changes follows the variables of a session from one moment to the next.
type Changes struct {
	ram    [1 << 16]byte
	blocks map[blockKey]block
}

// Next calls changed for each variable or element whose value is not what it
// was at the last call. New arrays count as having been empty.
func (c *Changes) Next(s *Session, changed func(name string, value Value)) {
	blocks := s.blocks()
	for _, b := range blocks {
		old, existed := c.blocks[b.key]
		existed = existed && old.count == b.count
		size := b.count * rom.FloatSize
		if existed && !b.isString() && bytes.Equal(s.ram[b.address:][:size], c.ram[old.address:][:size]) {
			continue
		}
		for i := range b.count {
			before := Value{IsString: b.isString()}
			if existed {
				before = old.value(&c.ram, i)
			}
			if now := b.value(s.ram, i); now != before || !existed && !b.key.array {
				changed(Variable{Name: b.name(), Bounds: b.bounds}.Element(i), now)
			}
		}
	}
	if c.blocks == nil {
		c.blocks = map[blockKey]block{}
	}
	clear(c.blocks)
	for _, b := range blocks {
		c.blocks[b.key] = b
	}
	c.ram = *s.ram
}
