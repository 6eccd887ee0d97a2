package fast

import (
	"coco/emulator/m6809"
	"coco/emulator/sam"
)

// An access is the last cycles of an instruction that works on a byte of memory.
type access uint8

const (
	noAccess access = iota // some other instruction, or one whose address is hard to find
	loads                  // read
	stores                 // write
	tests                  // read, idle, idle
	modifies               // read, idle, write
)

// readableEnd ends the PIAs. Reads past it may depend on the last byte on the
// bus, which only the true processor knows.
const readableEnd = 0xFF40

// inputOutput runs the instruction at PC if it works on a byte of the I/O page,
// making only its last cycles on the bus, which advances now.
func (c *Core) inputOutput(bus m6809.Bus, rate sam.Rate, now *sam.Ticks) bool {
	pc := c.pc
	kind, code, base := c.access[pc], c.opcode[pc], &c.index[c.register[pc]%bases]
	addr := *base + c.operand[pc]
	if kind == noAccess || addr < sam.IOStart || addr >= readableEnd && kind != stores {
		return false
	}
	lastCycles := 1 + 2*bit(kind >= tests)
	*now = after(*now, rate, c.timings[c.timing[pc]][approach], c.cycles[pc]-lastCycles)
	*base += uint16(c.step[pc])
	c.pc += uint16(c.size[pc])

	var v uint8
	if kind != stores {
		v = bus.Read(addr)
	}
	v = c.operate(code, v)
	switch kind {
	case tests:
		bus.Idle(2)
	case modifies:
		bus.Idle(1)
		bus.Write(addr, v)
	case stores:
		bus.Write(addr, v)
	}
	return true
}
