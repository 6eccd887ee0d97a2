package native

import (
	"coco/basic/float40"
	"coco/emulator/sam"
	"coco/rom"
)

// memory is the machine's RAM.
type memory [1 << 16]byte

func (m *memory) word(address int) int {
	return int(m[uint16(address)])<<8 | int(m[uint16(address+1)])
}

func (m *memory) setWord(address, w int) {
	m[uint16(address)], m[uint16(address+1)] = byte(w>>8), byte(w)
}

// put copies text to address, and returns the address after it.
func (m *memory) put(address int, text []byte) int {
	if len(text) == 1 { // common, and much quicker than a call
		m[uint16(address)] = text[0]
		return address + 1
	}
	return address + copy(m[address:], text)
}

// cell holds a packed number or a string's descriptor.
type cell = [float40.Size]byte

func (m *memory) cell(address int) *cell { return (*cell)(m[address:]) }

// place returns where the ROM is, when it is at `statement`.
func (m *memory) place() place {
	return place{
		text:  uint16(m.word(rom.TextPointer)),
		line:  uint16(m.word(rom.CurrentLine)),
		start: uint16(m.word(rom.StatementStart)),
	}
}

// layout is the ROM's pointers to the parts of RAM, going up.
type layout struct {
	programStart   int
	variablesStart int
	arraysStart    int
	arraysEnd      int
	stackBase      int
	stringFree     int
	stringTop      int
}

func (m *memory) layout() layout {
	return layout{
		m.word(rom.ProgramStart), m.word(rom.VariablesStart), m.word(rom.ArraysStart), m.word(rom.ArraysEnd),
		m.word(rom.StackBase), m.word(rom.StringFree), m.word(rom.StringTop),
	}
}

// sound reports whether the pointers, with stack pointer s, are in order.
func (l *layout) sound(s int) bool {
	return rom.ScreenEnd < l.programStart && l.programStart < l.variablesStart && l.variablesStart <= l.arraysStart &&
		(l.arraysStart-l.variablesStart)%rom.VariableSize == 0 && l.arraysStart <= l.arraysEnd && l.arraysEnd < s &&
		s < l.stackBase && l.stackBase <= l.stringFree && l.stringFree <= l.stringTop && l.stringTop < sam.ROMStart
}

// stackLitter is how far below the newest frame the ROM's own calls may write,
// beyond the headroom for expressions.
const stackLitter = 64

// isFree reports whether address is in free memory that the ROM does not touch.
func (e *Engine) isFree(address int) bool {
	return address >= e.arraysEnd && address < e.top.address-e.code.headroom-stackLitter
}

// isScreen reports whether address is in the text screen or the graphics pages.
func (e *Engine) isScreen(address int) bool {
	return address >= rom.Screen && address < e.programStart-1
}

// peek is PEEK for any address. What the ROM changes as it works, and the
// hardware, can only be read truly by the ROM.
func (e *Engine) peek(address int) (b byte, ok bool) {
	switch {
	case address >= e.variablesStart && address < e.arraysStart:
		e.storeScalars()
	case address >= rom.Screen && address < e.arraysEnd, e.isFree(address):
	case address <= e.stackBase || address >= sam.IOStart:
		return 0, false
	}
	return e.machine.Peek(uint16(address)), true
}

// poke is POKE, for the addresses where it changes nothing that is compiled or
// kept in the host.
func (e *Engine) poke(address int, b byte) (ok bool) {
	if ok = e.isScreen(address) || e.isFree(address) ||
		address > e.stackBase && address < sam.ROMStart; ok {
		e.ram[address] = b
	}
	return ok
}

// neverPlain reports whether only the ROM may PEEK or POKE an address.
func neverPlain(address number) bool { return address < rom.Screen || address >= sam.IOStart }
