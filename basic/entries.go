package basic

import (
	"fmt"
	"slices"

	"coco/rom"
)

// publicVectors is the size of the table of routines that starts at pollVector.
const publicVectors = 14

// watchEntryPoints notes the first call into the free ROM at an address that
// it does not offer: such a program was written for the inside of Tandy's code.
func (s *Session) watchEntryPoints() {
	if s.options.ROMs != nil {
		return
	}
	noted := false
	called := func(address uint16) {
		if noted || !s.inFreeROM(address) || s.offers(address) {
			return
		}
		noted = true
		s.notes = append(s.notes, fmt.Sprintf(
			"the program calls %d (&H%X), which the free ROM does not offer: it needs the genuine ROMs, with --rom DIR",
			address, address))
	}
	s.watch(rom.ExecCall, func() { called(s.word(rom.ExecAddress)) })
	s.watch(rom.UsrCall, func() { called(s.word(s.machine.Registers().S)) })
	s.machine.OnROMCall = func(from, to uint16) {
		if !s.inFreeROM(from) {
			called(to)
		}
	}
}

// inFreeROM reports whether BASIC or Disk BASIC answers at an address.
func (s *Session) inFreeROM(address uint16) bool {
	end := rom.DiskOrigin
	if s.drive != nil {
		end += rom.DiskSize
	}
	return address >= rom.BasicOrigin && int(address) < end && !s.machine.Remapped()
}

// offers reports whether an address is a public entry point, or one that a
// program can find in a vector.
func (s *Session) offers(address uint16) bool {
	holds := func(start, end uint16) bool {
		for cell := start; cell < end; cell++ {
			if wordAt(s.boot.machine, cell) == address {
				return true
			}
		}
		return false
	}
	return slices.Contains(rom.EntryPoints, address) ||
		holds(rom.ExecAddress, rom.HooksEnd) ||
		holds(pollVector, pollVector+publicVectors) ||
		holds(rom.DiskOrigin, rom.DiskOrigin+publicVectors)
}
