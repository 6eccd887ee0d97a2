// Package m6809 emulates the Motorola MC6809E processor, one bus cycle at a time.
//
// Every documented instruction makes the accesses that the data sheet's
// cycle-by-cycle chart gives, including the reads whose result is thrown away,
// so the bus can count time and see every side effect. Interrupt lines are
// sampled between instructions.
//
// Undocumented opcodes do what they are believed to do on a real chip where
// that is simple, and otherwise nothing. $14, $15 and $CD lock the processor up
// until it is reset.
//
// Not emulated: the delay in sampling the interrupt lines, and DMA. The board
// does HALT by not calling Step.
package m6809

// Bus is what the processor's pins are wired to. Read and Write are one cycle each.
type Bus interface {
	Read(addr uint16) byte
	Write(addr uint16, v byte)
	// Idle spends n cycles on internal work, with $FFFF on the address bus.
	Idle(n int)
}

// Registers is the programmer's model.
type Registers struct {
	A, B, DP, CC   uint8
	X, Y, U, S, PC uint16
}

// D returns A and B as one 16-bit accumulator.
func (r Registers) D() uint16 { return uint16(r.A)<<8 | uint16(r.B) }

// The bits of the condition code register.
const (
	FlagC uint8 = 1 << iota // carry
	FlagV                   // overflow
	FlagZ                   // zero
	FlagN                   // negative
	FlagI                   // IRQ masked
	FlagH                   // half carry
	FlagF                   // FIRQ masked
	FlagE                   // the entire state was stacked
)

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
	Registers
	Bus Bus

	// IRQ and FIRQ are the interrupt lines, true while asserted.
	IRQ, FIRQ bool
	// NMIArmed is false from reset until a program first loads S.
	NMIArmed bool

	nmi  bool // an edge has been latched
	mode mode
}

// Reset masks the interrupts and starts at the reset vector.
func (c *CPU) Reset() {
	c.DP = 0
	c.CC |= FlagI | FlagF
	c.NMIArmed, c.nmi, c.mode = false, false, running
	c.vector(VectorReset)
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

func (c *CPU) interruptDue() bool {
	return c.nmi || c.FIRQ && c.CC&FlagF == 0 || c.IRQ && c.CC&FlagI == 0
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
	case c.FIRQ && c.CC&FlagF == 0:
		c.interrupt(VectorFIRQ, FlagI|FlagF)
	default:
		c.interrupt(VectorIRQ, FlagI)
	}
}

// interrupt enters a hardware interrupt's handler. CWAI has stacked the state already.
func (c *CPU) interrupt(vector uint16, mask uint8) {
	if c.mode != inCWAI {
		c.prefetch()
		c.stackState(vector != VectorFIRQ)
	}
	c.mode = running
	c.CC |= mask
	c.vector(vector)
}

// stackState pushes either every register or only PC and CC, noting which in E.
func (c *CPU) stackState(entire bool) {
	c.prefetch()
	c.Bus.Idle(1)
	c.setFlag(FlagE, entire)
	if entire {
		c.pushRegisters(&c.S, c.U, stackAll)
	} else {
		c.pushRegisters(&c.S, c.U, stackPC|stackCC)
	}
}

// vector jumps to the address held at addr.
func (c *CPU) vector(addr uint16) {
	c.Bus.Idle(1)
	c.PC = c.read16(addr)
	c.Bus.Idle(1)
}
