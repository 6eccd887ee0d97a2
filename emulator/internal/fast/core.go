// Package fast speeds up an m6809.CPU wherever it runs ordinary instructions in
// RAM and ROM, with the same results at the same times. Both get what each
// instruction does from emulator/internal/gen.
//
// Each address is decoded once, into the number of a handler, an operand and a
// duration. The handlers are the cases of one generated switch, which makes no
// calls, so that the busiest registers stay in the host's. Code in RAM is compared
// with what was decoded each time it runs, so anyone may write RAM at any time.
package fast

import (
	"coco/emulator/m6809"
	"coco/emulator/sam"
)

const (
	addresses = 1 << 16
	stackAll  = 12 // the bytes that all the registers take on a stack
)

// memory is what the processor can reach without I/O.
type memory struct {
	// The padding lets the compiler prove that what starts at any address is in bounds.
	ram [addresses + stackAll]byte
	rom [addresses - sam.ROMStart + 1]byte

	breakpoints [addresses / 64]uint64
}

// Core is the processor, its memory and the decoded instructions. Its zero value
// has empty memory and no ROM mapped. The processor's Bus must reach the same memory.
type Core struct {
	m6809.CPU
	layout

	limit    sam.Ticks // run stops when its clock gets here
	yielding bool
	pending  uint8 // the bits of CC that mask an asserted interrupt line

	romEnd  uint16
	highRAM bool // some instruction was decoded from RAM that the ROM can replace

	forms map[formKey]form
	timingTable
	codeBus codeBus

	memory
	decoded
}

// layout says which addresses the handlers may touch.
type layout struct {
	ramEnd   uint16 // the first address that is not RAM
	lastRAM  uint16 // ramEnd-1: the first at which a word is not RAM
	romWords uint16 // how many addresses from sam.ROMStart begin a word of ROM
}

// RAM returns the physical memory, which the caller may change.
func (c *Core) RAM() *[addresses]byte { return (*[addresses]byte)(c.ram[:]) }

// ROM returns the byte of ROM at addr, which is sam.ROMStart or above.
func (c *Core) ROM(addr uint16) byte { return c.rom[addr%sam.ROMStart] }

// LoadROM puts an image in the ROM at addr.
func (c *Core) LoadROM(addr uint16, image []byte) {
	copy(c.rom[addr-sam.ROMStart:], image)
	c.forgetHigh()
}

// ROMEnd returns the first address past the ROM.
func (c *Core) ROMEnd() uint16 { return c.romEnd }

// SetROMEnd says where the ROM ends, at most at sam.IOStart.
func (c *Core) SetROMEnd(addr uint16) {
	if addr != c.romEnd {
		c.romEnd = addr
		c.forgetHigh()
	}
}

// CopyFrom copies the processor, RAM, ROM and breakpoints of o, but not its Bus.
func (c *Core) CopyFrom(o *Core) {
	bus := c.Bus
	c.CPU = o.CPU
	c.Bus = bus
	clear(c.handler[:])
	c.memory = o.memory
}

// Breakpoint reports whether Run stops at addr.
func (c *Core) Breakpoint(addr uint16) bool { return c.breakpoints[addr/64]>>(addr%64)&1 != 0 }

// SetBreakpoint makes Run stop, or no longer stop, at addr.
func (c *Core) SetBreakpoint(addr uint16, on bool) {
	if on != c.Breakpoint(addr) {
		c.breakpoints[addr/64] ^= 1 << (addr % 64)
		for back := range uint16(branchSize + 1) { // a countdown may cover addr
			c.handler[addr-back] = undecoded
		}
	}
}

// forgetHigh drops the instructions that reach into the addresses of the ROM.
func (c *Core) forgetHigh() {
	clear(c.handler[sam.ROMStart-codeWindow:])
	c.highRAM = false
}

// Run executes instructions, advancing now, which the Bus must advance too. It
// stops at or just after until, when an interrupt becomes due, or after Yield.
// It also stops before a breakpoint or an instruction that it cannot do, and then returns true.
// The processor must be Ready.
func (c *Core) Run(s sam.SAM, now *sam.Ticks, until sam.Ticks) (stuck bool) {
	rate := s.Rate()
	if s.Paged() || !inStep(rate, *now) {
		return true
	}
	c.setLayout(s)
	c.pending = c.Asserted()
	for c.yielding = false; !c.yielding && *now < until && c.Ready(); {
		if rate == sam.AddressDependent {
			c.limit = until
			*now = run[mixedRate](c, *now)
		} else {
			shift := cycleShift(rate)
			c.limit = (until-*now-1)>>shift + 1
			*now += run[steadyRate](c, 0) << shift
		}
		if *now >= until || c.pending&^c.Masks != 0 {
			break
		}
		switch handler, ok := c.current(); {
		case !ok && c.decode(c.PC):
		case !ok, handler == refused:
			return true
		default: // it reaches outside plain memory
			c.perform(rate, now)
		}
	}
	return false
}

// Yield makes Run return after the current instruction. The bus must call it
// when an access changes the memory map, the rate, or anything about interrupts.
func (c *Core) Yield() { c.yielding = true }

func (c *Core) setLayout(s sam.SAM) {
	if s.AllRAM() {
		if c.ramEnd != sam.IOStart {
			c.forgetHigh()
		}
		c.layout = layout{sam.IOStart, sam.IOStart - 1, 0}
		return
	}
	if c.highRAM {
		c.forgetHigh()
	}
	c.layout = layout{sam.ROMStart, sam.ROMStart - 1, max(c.romEnd, sam.ROMStart+1) - sam.ROMStart - 1}
}
