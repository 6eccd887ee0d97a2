package fast

import "coco/emulator/m6809"

// The places in registers.index. The first four are in the order of a
// post-byte's register field; the others are bases for the other modes.
const (
	regX = iota
	regY
	regU
	regS
	regDP // in the high byte
	regZero
	bases = 8
)

const maskBits = m6809.FlagE | m6809.FlagF | m6809.FlagI

// registers holds the processor's registers in the form that the handlers want.
// The arithmetic flags are kept as raw results, and worked out only when tested.
type registers struct {
	index [bases]uint16
	pc    uint16
	a, b  uint8

	nz       int32 // N if negative, Z if the low 16 bits are zero
	overflow int32 // V if negative
	carry    uint8 // C: 0 or 1
	half     uint8 // H in bit 4
	masks    uint8 // E, F and I
	nmiArmed bool
}

// nzValues gives registers.nz for each value of the N and Z bits.
var nzValues = [4]int32{1, 0, -1, -1 << 16}

func (c *Core) load(cpu *m6809.CPU) {
	c.index[regX], c.index[regY], c.index[regU], c.index[regS] = cpu.X, cpu.Y, cpu.U, cpu.S
	c.pc, c.index[regDP], c.a, c.b = cpu.PC, uint16(cpu.DP)<<8, cpu.A, cpu.B
	c.setCC(cpu.CC)
	c.nmiArmed = cpu.NMIArmed
	c.pending = 0
	if cpu.IRQ {
		c.pending = m6809.FlagI
	}
	if cpu.FIRQ {
		c.pending |= m6809.FlagF
	}
}

func (c *Core) store(cpu *m6809.CPU) {
	cpu.X, cpu.Y, cpu.U, cpu.S = c.index[regX], c.index[regY], c.index[regU], c.index[regS]
	cpu.PC, cpu.DP, cpu.A, cpu.B = c.pc, uint8(c.index[regDP]>>8), c.a, c.b
	cpu.CC = c.cc()
	cpu.NMIArmed = c.nmiArmed
}

func (r *registers) setCC(cc uint8) {
	r.masks, r.half, r.nz = cc&maskBits, cc>>1, nzValues[cc>>2&3]
	r.overflow, r.carry = int32(cc)<<30, cc&m6809.FlagC
}

func (r *registers) cc() uint8 {
	return r.masks | r.half<<1&m6809.FlagH | bit(r.nz < 0)<<3 | bit(uint16(r.nz) == 0)<<2 | bit(r.overflow < 0)<<1 | r.carry
}

// bit is 1 for true and 0 for false.
func bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}
