package m6809

func (c *CPU) setFlag(flag uint8, on bool) {
	c.CC &^= flag
	if on {
		c.CC |= flag
	}
}

func (c *CPU) flag(flag uint8) bool { return c.CC&flag != 0 }

func (c *CPU) setD(v uint16) { c.A, c.B = byte(v>>8), byte(v) }

// nz sets N and Z from v and returns it.
func (c *CPU) nz(v byte) byte {
	c.setFlag(FlagN, v&0x80 != 0)
	c.setFlag(FlagZ, v == 0)
	return v
}

// test sets the flags as a load of v does, and returns it.
func (c *CPU) test(v byte) byte {
	c.CC &^= FlagV
	return c.nz(v)
}

func (c *CPU) test16(v uint16) uint16 {
	c.test(byte(v >> 8))
	c.setFlag(FlagZ, v == 0)
	return v
}

func (c *CPU) add(a, b, carry byte) byte {
	sum := uint(a) + uint(b) + uint(carry)
	r := byte(sum)
	c.setFlag(FlagH, (a^b^r)&0x10 != 0)
	c.setFlag(FlagV, (a^r)&(b^r)&0x80 != 0)
	c.setFlag(FlagC, sum > 0xFF)
	return c.nz(r)
}

func (c *CPU) sub(a, b, borrow byte) byte {
	difference := int(a) - int(b) - int(borrow)
	r := byte(difference)
	c.setFlag(FlagV, (a^b)&(a^r)&0x80 != 0)
	c.setFlag(FlagC, difference < 0)
	return c.nz(r)
}

// add16 and sub16 take a cycle, since the ALU is 8 bits wide.
func (c *CPU) add16(a, b uint16) uint16 {
	r := c.test16(a + b)
	c.setFlag(FlagV, (a^r)&(b^r)&0x8000 != 0)
	c.setFlag(FlagC, r < a)
	c.Bus.Idle(1)
	return r
}

func (c *CPU) sub16(a, b uint16) uint16 {
	r := c.test16(a - b)
	c.setFlag(FlagV, (a^b)&(a^r)&0x8000 != 0)
	c.setFlag(FlagC, b > a)
	c.Bus.Idle(1)
	return r
}

// The low four bits of the one-operand opcodes that need telling apart outside modify.
const (
	columnTST = 0xD
	columnJMP = 0xE
)

// modify applies the one-operand operation in a column of the opcode map.
// Columns 1, 2, 5, B and E are undocumented.
func (c *CPU) modify(column, v byte) byte {
	switch column {
	case 0x0, 0x1: // NEG
		return c.sub(0, v, 0)
	case 0x2: // COM if the carry is set, else NEG
		return c.modify(0x3*(c.CC&FlagC), v)
	case 0x3: // COM
		c.CC |= FlagC
		return c.test(^v)
	case 0x4, 0x5: // LSR
		return c.shiftRight(v, 0)
	case 0x6: // ROR
		return c.shiftRight(v, c.CC<<7)
	case 0x7: // ASR
		return c.shiftRight(v, v&0x80)
	case 0x8: // ASL
		return c.shiftLeft(v, 0)
	case 0x9: // ROL
		return c.shiftLeft(v, c.CC&FlagC)
	case 0xA, 0xB: // DEC
		c.setFlag(FlagV, v == 0x80)
		return c.nz(v - 1)
	case 0xC: // INC
		c.setFlag(FlagV, v == 0x7F)
		return c.nz(v + 1)
	case columnTST:
		return c.test(v)
	case 0xE: // CLR that keeps the carry
		return c.test(0)
	}
	c.CC &^= FlagC // CLR
	return c.test(0)
}

func (c *CPU) shiftRight(v, top byte) byte {
	c.setFlag(FlagC, v&1 != 0)
	return c.nz(v>>1 | top)
}

func (c *CPU) shiftLeft(v, bottom byte) byte {
	c.setFlag(FlagC, v&0x80 != 0)
	c.setFlag(FlagV, (v^v<<1)&0x80 != 0)
	return c.nz(v<<1 | bottom)
}

// decimalAdjust corrects A after the addition of two BCD bytes.
func (c *CPU) decimalAdjust() {
	var correction byte
	if c.flag(FlagH) || c.A&0x0F > 9 {
		correction = 0x06
	}
	if c.flag(FlagC) || c.A > 0x99 {
		correction |= 0x60
		c.CC |= FlagC
	}
	c.A = c.test(c.A + correction)
}

func (c *CPU) multiply() {
	c.setD(uint16(c.A) * uint16(c.B))
	c.setFlag(FlagZ, c.D() == 0)
	c.setFlag(FlagC, c.B&0x80 != 0)
}

// condition reports whether the branch op is taken. Each odd opcode is the
// opposite of the one before.
func (c *CPU) condition(op byte) bool {
	less := c.flag(FlagN) != c.flag(FlagV)
	var holds bool
	switch op & 0x0E {
	case 0x2: // BLS
		holds = c.flag(FlagC | FlagZ)
	case 0x4: // BCS
		holds = c.flag(FlagC)
	case 0x6: // BEQ
		holds = c.flag(FlagZ)
	case 0x8: // BVS
		holds = c.flag(FlagV)
	case 0xA: // BMI
		holds = c.flag(FlagN)
	case 0xC: // BLT
		holds = less
	case 0xE: // BLE
		holds = less || c.flag(FlagZ)
	}
	return holds == (op&1 != 0)
}
