package m6809

// The bits of a PSH or PUL post-byte.
const (
	stackCC byte = 1 << iota
	stackA
	stackB
	stackDP
	stackX
	stackY
	stackOther // U on the S stack, S on the U stack
	stackPC

	stackAll = 0xFF
)

func (c *CPU) push(sp *uint16, v byte) {
	*sp--
	c.Bus.Write(*sp, v)
}

func (c *CPU) push16(sp *uint16, v uint16) {
	c.push(sp, byte(v))
	c.push(sp, byte(v>>8))
}

func (c *CPU) pushRegisters(sp *uint16, other uint16, which byte) {
	for i, v := range [...]uint16{c.PC, other, c.Y, c.X} {
		if which&(stackPC>>i) != 0 {
			c.push16(sp, v)
		}
	}
	for i, v := range [...]byte{c.DP, c.B, c.A, c.CC} {
		if which&(stackDP>>i) != 0 {
			c.push(sp, v)
		}
	}
}

func (c *CPU) pullRegisters(sp, other *uint16, which byte) {
	for i, r := range [...]*byte{&c.CC, &c.A, &c.B, &c.DP} {
		if which&(stackCC<<i) != 0 {
			*r = c.Bus.Read(*sp)
			*sp++
		}
	}
	for i, r := range [...]*uint16{&c.X, &c.Y, other, &c.PC} {
		if which&(stackX<<i) != 0 {
			*r = c.read16(*sp)
			*sp += 2
		}
	}
}

func (c *CPU) pushInstruction(sp *uint16, other uint16) {
	which := c.fetch()
	c.Bus.Idle(2)
	c.Bus.Read(*sp)
	c.pushRegisters(sp, other, which)
}

func (c *CPU) pullInstruction(sp, other *uint16) {
	which := c.fetch()
	c.Bus.Idle(2)
	c.pullRegisters(sp, other, which)
	c.Bus.Read(*sp)
}

// register reads a register by its code in TFR and EXG, as 16 bits.
func (c *CPU) register(code byte) uint16 {
	switch code {
	case 0x0:
		return c.D()
	case 0x1, 0x2, 0x3, 0x4, 0x5:
		return *c.pointer(code)
	case 0x8:
		return 0xFF00 | uint16(c.A)
	case 0x9:
		return 0xFF00 | uint16(c.B)
	case 0xA:
		return 0x0101 * uint16(c.CC)
	case 0xB:
		return 0x0101 * uint16(c.DP)
	}
	return 0xFFFF
}

func (c *CPU) setRegister(code byte, v uint16) {
	switch code {
	case 0x0:
		c.setD(v)
	case 0x1, 0x2, 0x3, 0x5:
		*c.pointer(code) = v
	case 0x4:
		c.setS(v)
	case 0x8:
		c.A = byte(v)
	case 0x9:
		c.B = byte(v)
	case 0xA:
		c.CC = byte(v)
	case 0xB:
		c.DP = byte(v)
	}
}

func (c *CPU) pointer(code byte) *uint16 {
	return [...]*uint16{&c.X, &c.Y, &c.U, &c.S, &c.PC}[code-1]
}

func (c *CPU) setS(v uint16) { c.S, c.NMIArmed = v, true }
