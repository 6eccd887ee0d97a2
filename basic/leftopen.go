package basic

import (
	"slices"

	"coco/emulator"
	"coco/rom"
)

const (
	closeAll      = 0xA426 // CLOSE, on the free ROM and the genuine ones
	tapeStatus    = 0x78
	tapeForOutput = 2

	// How long the statement under way, and then CLOSE, may each take.
	closingTime = 30 * emulator.TicksPerSecond
)

// closeFiles types CLOSE, as it were, for a program that has left files open,
// so that what it wrote is kept. A run that was cut short may have been half
// way through a file, so that replaces none that the disk already has.
//
// The work is done on a copy of the machine, which leaves the run's own as it ended.
func (s *Session) closeFiles() {
	if s.options.Scratch || s.ram[tapeStatus] != tapeForOutput && !s.diskFilesAreOpen() {
		return
	}
	m := emulator.New(nil)
	m.CopyFrom(s.machine)
	m.SetCassette(s.deck)
	if s.drive != nil {
		m.Insert(s.cartridge)
	}
	betweenFiles := []uint16{ready, s.boot.poll, rom.NextStatement}
	if s.options.ROMs == nil {
		betweenFiles = append(betweenFiles, rom.Statement)
	}
	if s.drive != nil && s.ending == EndedLimit {
		s.drive.KeepOldFiles()
	}
	if !runTo(m, betweenFiles...) {
		return
	}
	registers := m.Registers()
	registers.S -= 2
	m.Write(registers.S, ready>>8)
	m.Write(registers.S+1, ready&0xFF)
	registers.PC, registers.DP = closeAll, 0
	m.SetRegisters(registers)
	runTo(m, ready)
}

// diskFilesAreOpen reports whether some buffer is in use. It is false if the
// control blocks are not where Disk BASIC puts them, as when machine code has
// taken their memory.
func (s *Session) diskFilesAreOpen() (open bool) {
	if s.drive == nil || s.ram[rom.FileCount] > rom.MaxFiles {
		return false
	}
	first := s.word(rom.FileTable)
	if first < rom.Records || first-s.word(rom.RecordsLimit) > 1 {
		return false
	}
	for n := range uint16(s.ram[rom.FileCount]) + 1 {
		block := s.word(rom.FileTable + 2*n)
		if block != first+n*rom.FileBlockSize {
			return false
		}
		open = open || s.ram[block+rom.FileMode] != 0
	}
	return open
}

// runTo runs a machine until it is at one of some addresses, and reports
// whether it got there within closingTime.
func runTo(m *emulator.Machine, addresses ...uint16) bool {
	for _, address := range addresses {
		m.SetBreakpoint(address, true)
	}
	for deadline := m.Now() + closingTime; !slices.Contains(addresses, m.PC()); m.Run(deadline) {
		if m.Now() >= deadline {
			return false
		}
	}
	return true
}
