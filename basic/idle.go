package basic

import (
	"bytes"

	"coco/emulator/m6809"
	"coco/rom"
)

// idleWatch finds a program that polls for a key in a loop that changes
// nothing. It keeps the state at one poll and looks for it at later ones, for
// twice as long each time, so that a loop with several polls is found too.
type idleWatch struct {
	ram       *[1 << 16]byte
	registers m6809.Registers
	host      uint32 // checksum of what Options.Big keeps outside RAM, when RAM last recurred
	takenAt   int64  // field
	patience  int64  // fields for which the state is looked for; 0 if none is held
}

const (
	// A state must recur across an interrupt, whose handler may be counting.
	basicIdleTicks = 2
	// Machine code can read the clock unseen, so it gets time to act on it.
	codeIdleTicks = 600
	// Interrupts leave their frames in this many bytes below the stack pointer.
	stackLitter = 256
)

// reset is called when the program prints, reads the clock or takes input.
func (w *idleWatch) reset() { w.patience = 0 }

// settled is called at each poll that no key will ever answer.
func (w *idleWatch) settled(s *Session, caller uint16) bool {
	least := int64(basicIdleTicks)
	if caller < romStart {
		least = codeIdleTicks
	}
	age := s.machine.Field() - w.takenAt
	if w.patience > 0 && age >= least && w.recurs(s) {
		return true
	}
	if w.patience == 0 || age > least+w.patience {
		if w.ram == nil {
			w.ram = new([1 << 16]byte)
		}
		*w.ram, w.registers = *s.ram, s.machine.Registers()
		w.takenAt, w.patience = s.machine.Field(), max(2*w.patience, 1)
	}
	return false
}

func (w *idleWatch) recurs(s *Session) bool {
	if s.machine.Registers() != w.registers {
		return false
	}
	same := func(from, to int) bool { return bytes.Equal(s.ram[from:to], w.ram[from:to]) }
	const afterTimer = rom.Timer + 2
	stack := max(int(w.registers.S), afterTimer)
	litter := max(stack-stackLitter, min(int(s.word(rom.ArraysEnd)), stack), afterTimer)
	if !same(0, rom.Timer) || !same(afterTimer, litter) || !same(stack, len(s.ram)) {
		return false
	}
	before := w.host
	if s.options.Big {
		w.host = s.native.HostChecksum()
	}
	return w.host == before
}
