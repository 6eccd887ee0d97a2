package m6809

// Bits 5 and 4 of an opcode from $80 up give its addressing mode.
const (
	modeMask      = 0x30
	modeImmediate = 0x00
	modeDirect    = 0x10
	modeIndexed   = 0x20
)

func (c *CPU) fetch() byte {
	c.PC++
	return c.Bus.Read(c.PC - 1)
}

func (c *CPU) fetch16() uint16 {
	c.PC += 2
	return c.read16(c.PC - 2)
}

// prefetch reads the byte at PC and throws it away.
func (c *CPU) prefetch() { c.Bus.Read(c.PC) }

func (c *CPU) read16(addr uint16) uint16 {
	high := c.Bus.Read(addr)
	return uint16(high)<<8 | uint16(c.Bus.Read(addr+1))
}

func signExtend(v byte) uint16 { return uint16(int8(v)) }

// address returns where the operand of op lies. An immediate one has size bytes.
func (c *CPU) address(op byte, size uint16) uint16 {
	switch op & modeMask {
	case modeImmediate:
		c.PC += size
		return c.PC - size
	case modeDirect:
		return c.direct()
	case modeIndexed:
		return c.indexed()
	}
	return c.extended()
}

func (c *CPU) operand8(op byte) byte    { return c.Bus.Read(c.address(op, 1)) }
func (c *CPU) operand16(op byte) uint16 { return c.read16(c.address(op, 2)) }

func (c *CPU) direct() uint16 {
	addr := uint16(c.DP)<<8 | uint16(c.fetch())
	c.Bus.Idle(1)
	return addr
}

func (c *CPU) extended() uint16 {
	addr := c.fetch16()
	c.Bus.Idle(1)
	return addr
}

// indexed decodes a post-byte: 0RRnnnnn for a 5-bit offset from register RR,
// or else 1RRImmmm, where I asks for indirection and mmmm is the mode.
func (c *CPU) indexed() uint16 {
	post := c.fetch()
	r := [...]*uint16{&c.X, &c.Y, &c.U, &c.S}[post>>5&3]
	if post&0x80 == 0 {
		c.delay(1)
		return *r + uint16(int8(post<<3)>>3)
	}
	addr := c.indexedMode(post&0x0F, r)
	if post&0x10 != 0 {
		addr = c.read16(addr)
		c.Bus.Idle(1)
	}
	return addr
}

func (c *CPU) indexedMode(mode byte, r *uint16) (addr uint16) {
	switch mode {
	case 0x0, 0x1: // ,R+ and ,R++
		addr = *r
		*r += uint16(mode) + 1
		c.delay(int(mode) + 2)
	case 0x2, 0x3: // ,-R and ,--R
		*r -= uint16(mode) - 1
		addr = *r
		c.delay(int(mode))
	case 0x4: // ,R
		addr = *r
		c.prefetch()
	case 0x5: // B,R
		addr = *r + signExtend(c.B)
		c.delay(1)
	case 0x6, 0x7: // A,R; 7 is undocumented
		addr = *r + signExtend(c.A)
		c.delay(1)
	case 0x8: // n8,R
		addr = *r + signExtend(c.fetch())
		c.Bus.Idle(1)
	case 0x9: // n16,R
		addr = *r + c.fetch16()
		c.delay(2)
	case 0xA: // undocumented
		addr = c.PC | 0xFF
		c.delay(3)
	case 0xB: // D,R
		addr = *r + c.D()
		c.read16(c.PC)
		c.Bus.Idle(3)
	case 0xC: // n8,PC
		addr = signExtend(c.fetch())
		addr += c.PC
		c.Bus.Idle(1)
	case 0xD: // n16,PC
		addr = c.fetch16()
		addr += c.PC
		c.delay(3)
	case 0xE: // undocumented
		addr = 0xFFFF
		c.delay(4)
	case 0xF: // [n16]
		addr = c.fetch16()
		c.prefetch()
	}
	return addr
}

// delay spends a cycle on a prefetch and n more inside the chip.
func (c *CPU) delay(n int) {
	c.prefetch()
	c.Bus.Idle(n)
}
