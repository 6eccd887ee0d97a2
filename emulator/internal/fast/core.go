// Package fast runs ordinary 6809 instructions in RAM and ROM many times faster
// than package m6809, with the same results at the same times. It stops before
// anything else (I/O, a breakpoint, a rare instruction), and leaves that to m6809.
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

//go:generate go run ./gen

const (
	addresses = 1 << 16
	stackAll  = 12 // the bytes that all the registers take on a stack
)

// Memory is what the processor can reach without I/O.
type Memory struct {
	// The padding lets the compiler prove that what starts at any address is in bounds.
	ram [addresses + stackAll]byte
	rom [addresses - sam.ROMStart + 1]byte

	breakpoints [addresses / 64]uint64
}

// Core is the memory and the decoded instructions. Its zero value is empty
// memory with no ROM mapped.
type Core struct {
	registers
	layout

	limit   sam.Ticks // run stops when its clock gets here
	before  sam.Ticks // at the address-dependent rate, when this instruction began
	pending uint8     // the bits of CC that mask an asserted interrupt line

	romEnd  uint16
	highRAM bool // some instruction was decoded from RAM that the ROM can replace

	forms map[formKey]form
	timingTable

	Memory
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

// CopyMemory copies the RAM, ROM and breakpoints of o.
func (c *Core) CopyMemory(o *Core) {
	if c.breakpoints != o.breakpoints {
		clear(c.handler[:])
	} else if c.rom != o.rom {
		c.forgetHigh()
	}
	c.Memory = o.Memory
}

// Breakpoint reports whether Run stops at addr.
func (c *Core) Breakpoint(addr uint16) bool { return c.breakpoints[addr/64]>>(addr%64)&1 != 0 }

// SetBreakpoint makes Run stop, or no longer stop, at addr.
func (c *Core) SetBreakpoint(addr uint16, on bool) {
	if on != c.Breakpoint(addr) {
		c.breakpoints[addr/64] ^= 1 << (addr % 64)
		c.handler[addr] = undecoded
	}
}

func (c *Core) forgetHigh() {
	clear(c.handler[sam.ROMStart:])
	c.highRAM = false
}

// Run executes instructions from time now, and returns the time at which it
// stopped: at or just after until, before an instruction that it cannot do, or
// when an interrupt becomes due. The processor must be Ready.
func (c *Core) Run(cpu *m6809.CPU, s sam.SAM, now, until sam.Ticks) sam.Ticks {
	rate := s.Rate()
	if s.Paged() || !inStep(rate, now) {
		return now
	}
	c.setLayout(s)
	c.load(cpu)
	for {
		if rate == sam.AddressDependent {
			c.limit = until
			now = run[mixedRate](c, now)
		} else {
			shift := cycleShift(rate)
			c.limit = (until-now-1)>>shift + 1
			now += run[steadyRate](c, 0) << shift
		}
		if now >= until || c.pending&^c.masks != 0 || !c.decode(c.pc) {
			c.store(cpu)
			return now
		}
	}
}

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
