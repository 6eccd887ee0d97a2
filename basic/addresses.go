package basic

import "coco/rom"

// Addresses that the free ROM shares with the genuine ones.
const (
	romStart       = 0x8000
	cartridgeStart = 0xC000
	pollVector     = 0xA000
	printerOutput  = 0xA2BF // A goes to the printer
	screenOutput   = 0xA30A // A goes to the screen
	readJoysticks  = 0xA9DE
	raiseError     = 0xAC46
	ready          = 0xAC73 // a run has ended, and OK is next

	debounceDelay = 0x11B

	keyboardPort     = 0xFF00
	keyboardPortMask = 0xFFE3 // the PIA's four registers repeat

	// In a vocabulary, the address of what runs its functions.
	functionCode = 8
	// The first vocabulary has a table of routines; the second, one handler.
	functionTable    = rom.Vocabularies + functionCode
	extendedFunction = rom.ExtendedVocabulary + functionCode
)

// word reads a pointer in RAM.
func (s *Session) word(address uint16) uint16 {
	return uint16(s.ram[address])<<8 | uint16(s.ram[address+1])
}

func (s *Session) setWord(address, value uint16) {
	s.ram[address], s.ram[address+1] = byte(value>>8), byte(value)
}

// returnAddress is where the routine just entered goes back to.
func (s *Session) returnAddress() uint16 {
	return wordAt(s.machine, s.machine.Registers().S)
}

// push makes the routine just entered return to another one first.
func (s *Session) push(address uint16) {
	registers := s.machine.Registers()
	registers.S -= 2
	s.machine.Write(registers.S, byte(address>>8))
	s.machine.Write(registers.S+1, byte(address))
	s.machine.SetRegisters(registers)
}
