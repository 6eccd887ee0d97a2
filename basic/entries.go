package basic

import (
	"errors"
	"fmt"
	"slices"

	"coco/rom"
)

const (
	publicVectors = 14 // bytes in the table of routines at the start of a ROM
	diskBasicEnd  = rom.DiskOrigin + ROMSize
)

// watchEntryPoints looks out for a call into the free ROM at an address that it
// does not offer: such a program was written for the inside of Tandy's code.
// That earns one note. In Disk BASIC, where it could damage a disk, it ends the
// run, as does a call to where only a CoCo 3 has ROM.
func (s *Session) watchEntryPoints() {
	if s.options.ROMs != nil {
		return
	}
	noted := false
	called := func(address uint16) {
		if address < rom.BasicOrigin || s.machine.Remapped() || s.offers(address) {
			return
		}
		call := fmt.Sprintf("the program calls %d (&H%X)", address, address)
		unoffered := call + ", which the free ROM does not offer: it needs the genuine ROMs, with --rom DIR"
		switch {
		case address < rom.DiskOrigin && !noted:
			noted = true
			s.notes = append(s.notes, unoffered)
		case s.inDiskBasic(address):
			s.fail(errors.New(unoffered))
			s.machine.Stop()
		case address >= diskBasicEnd && !s.hasPak:
			s.fail(errors.New(call + ", in the ROM of a CoCo 3, and this machine is a CoCo 2"))
			s.machine.Stop()
		}
	}
	s.watch(rom.ExecCall, func() { called(s.word(rom.ExecAddress)) })
	s.watch(rom.UsrCall, func() { called(s.word(s.machine.Registers().S)) })
	s.machine.OnROMCall = func(from, to uint16) {
		if !s.inDiskBasic(from) {
			called(to)
		}
	}
}

func (s *Session) inDiskBasic(address uint16) bool {
	return s.drive != nil && address >= rom.DiskOrigin && address < diskBasicEnd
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
