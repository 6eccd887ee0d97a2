package m6809

import "coco/emulator/m6809/isa"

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

// State holds the registers in the form that instructions work on. The
// arithmetic flags are kept as raw results, and worked out only when tested.
type State struct {
	// Pointer holds X, Y, U and S, DP in its high byte, and 0 for isa.None.
	Pointer [isa.Codes]uint16
	PC      uint16
	A, B    uint8

	NZ       int32 // N if negative, Z if the low 16 bits are zero
	Overflow int32 // V if negative
	Carry    uint8 // C: 0 or 1
	Half     uint8 // H in bit 4
	Masks    uint8 // E, F and I, as in CC

	// NMIArmed is false from reset until a program first loads S.
	NMIArmed bool
}

// Registers returns the programmer's view.
func (c *State) Registers() Registers {
	p := &c.Pointer
	return Registers{
		A: c.A, B: c.B, DP: uint8(c.register(isa.DP)), CC: uint8(c.register(isa.CC)),
		X: p[isa.X], Y: p[isa.Y], U: p[isa.U], S: p[isa.S], PC: c.PC,
	}
}

// SetRegisters is the reverse of Registers. It does not arm NMI.
func (c *State) SetRegisters(r Registers) {
	p := &c.Pointer
	c.A, c.B, p[isa.X], p[isa.Y], p[isa.U], p[isa.S], c.PC = r.A, r.B, r.X, r.Y, r.U, r.S, r.PC
	c.setRegister(isa.DP, uint16(r.DP))
	c.setRegister(isa.CC, uint16(r.CC))
}

// exchanged returns the second register of an EXG as the first receives it.
func (c *State) exchanged(first, second isa.Register) uint16 {
	if first.Bits() > second.Bits() { // undocumented
		return c.register(second) | 0xFF00
	}
	return c.register(second)
}
