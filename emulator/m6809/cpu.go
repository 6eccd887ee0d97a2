// Package m6809 emulates the Motorola MC6809E processor, one bus cycle at a time.
//
// Every documented instruction makes the accesses that the data sheet's
// cycle-by-cycle chart gives, including the reads whose result is thrown away,
// so the bus can count time and see every side effect. Interrupt lines are
// sampled between instructions.
//
// What each instruction does is described in emulator/internal/gen, which writes
// Perform.
//
// Undocumented opcodes do what they are believed to do on a real chip where
// that is simple, and otherwise nothing. $14, $15 and $CD lock the processor up
// until it is reset.
//
// Not emulated: the delay in sampling the interrupt lines, and DMA. The board
// does HALT by not calling Step.
package m6809

import "coco/emulator/m6809/isa"

// Bus is what the processor's pins are wired to. Read and Write are one cycle each.
type Bus interface {
	Read(addr uint16) byte
	Write(addr uint16, v byte)
	// Idle spends n cycles on internal work, with $FFFF on the address bus.
	Idle(n int)
}

// The addresses of the vectors.
const (
	VectorSWI3 uint16 = 0xFFF2 + 2*iota
	VectorSWI2
	VectorFIRQ
	VectorIRQ
	VectorSWI
	VectorNMI
	VectorReset
)

// mode says whether the processor is running or what it waits for.
type mode uint8

const (
	running mode = iota
	inSync
	inCWAI
	lockedUp
)

// CPU is the processor. It may be copied, and the copy given another Bus.
type CPU struct {
	State
	Bus Bus

	// IRQ and FIRQ are the interrupt lines, true while asserted.
	IRQ, FIRQ bool

	nmi  bool // an edge has been latched
	mode mode
}

// Reset masks the interrupts and starts at the reset vector.
func (c *CPU) Reset() {
	c.setRegister(isa.DP, 0)
	c.NMIArmed, c.nmi, c.mode = false, false, running
	c.enter(VectorReset, FlagI|FlagF)
}

// Resume ends any SYNC, CWAI or lock-up, for a host that has set the registers.
func (c *CPU) Resume() { c.mode = running }

// NMI latches a falling edge on the NMI pin.
func (c *CPU) NMI() { c.nmi = c.nmi || c.NMIArmed }

// Waiting reports that the processor will do nothing until a line changes.
func (c *CPU) Waiting() bool {
	switch c.mode {
	case running:
		return false
	case inSync:
		return !c.nmi && !c.FIRQ && !c.IRQ
	case inCWAI:
		return !c.interruptDue()
	}
	return true
}

// Ready reports that the next Step will execute the instruction at PC.
func (c *CPU) Ready() bool { return c.mode == running && !c.interruptDue() }

func (c *CPU) interruptDue() bool { return c.nmi || c.Asserted()&^c.Masks != 0 }

// Asserted returns the bits of CC that would mask the lines now asserted.
func (c *CPU) Asserted() (masks uint8) {
	if c.IRQ {
		masks = FlagI
	}
	if c.FIRQ {
		masks |= FlagF
	}
	return masks
}

// Step does the next thing: it executes an instruction, enters an interrupt
// handler, leaves SYNC, or waits for one cycle.
func (c *CPU) Step() {
	switch {
	case c.Ready():
		c.Execute()
	case c.Waiting():
		c.Bus.Idle(1)
	case c.mode == inSync:
		c.mode = running
		c.Bus.Idle(2)
	case c.nmi:
		c.nmi = false
		c.interrupt(VectorNMI, FlagI|FlagF)
	case c.FIRQ && c.Masks&FlagF == 0:
		c.interrupt(VectorFIRQ, FlagI|FlagF)
	default:
		c.interrupt(VectorIRQ, FlagI)
	}
}

// interrupt enters a hardware interrupt's handler. CWAI has stacked the state already.
func (c *CPU) interrupt(vector uint16, mask uint8) {
	if c.mode != inCWAI {
		c.prefetch()
		c.prefetch()
		c.stackState(vector != VectorFIRQ)
	}
	c.mode = running
	c.enter(vector, mask)
}

// stackState pushes either every register or only PC and CC, noting which in E.
func (c *CPU) stackState(entire bool) {
	c.Bus.Idle(1)
	if c.Masks &^= FlagE; entire {
		c.Masks |= FlagE
	}
	c.push(isa.S, c.frame())
}

func (c *CPU) returnFromInterrupt() {
	c.pull(isa.S, isa.ListCC)
	c.pull(isa.S, c.frame()&^isa.ListCC)
	c.Bus.Read(c.Pointer[isa.S])
}

// frame returns the list of registers that an interrupt has stacked, going by E.
func (c *CPU) frame() byte {
	if c.Masks&FlagE != 0 {
		return isa.ListAll
	}
	return isa.ListPC | isa.ListCC
}

// enter sets some mask bits and jumps through a vector.
func (c *CPU) enter(vector uint16, mask uint8) {
	c.Masks |= mask
	c.Bus.Idle(1)
	c.PC = c.read16(vector)
	c.Bus.Idle(1)
}
