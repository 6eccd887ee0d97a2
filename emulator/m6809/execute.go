package m6809

// The prefixes that select the second and third pages of the opcode map.
const (
	page1 = 0x00
	page2 = 0x10
	page3 = 0x11
)

// Execute runs the instruction at PC, whatever the interrupt lines say.
// A prefix that means nothing before an opcode is ignored.
func (c *CPU) Execute() {
	page, op := byte(page1), c.fetch()
	if op == page2 || op == page3 {
		page, op = op, c.fetch()
	}
	switch op >> 4 {
	case 0x0:
		c.modifyMemory(op, c.direct())
	case 0x1, 0x3:
		c.miscellaneous(page, op)
	case 0x2:
		c.branch(page, op)
	case 0x4:
		c.prefetch()
		c.A = c.modify(op&0x0F, c.A)
	case 0x5:
		c.prefetch()
		c.B = c.modify(op&0x0F, c.B)
	case 0x6:
		c.modifyMemory(op, c.indexed())
	case 0x7:
		c.modifyMemory(op, c.extended())
	case 0x8, 0x9, 0xA, 0xB:
		c.twoOperands(page, op, &c.A)
	default:
		c.twoOperands(page, op, &c.B)
	}
}

// modifyMemory runs rows 0, 6 and 7 of the opcode map.
func (c *CPU) modifyMemory(op byte, addr uint16) {
	switch column := op & 0x0F; column {
	case columnJMP:
		c.PC = addr
	case columnTST:
		c.test(c.Bus.Read(addr))
		c.Bus.Idle(2)
	default:
		v := c.modify(column, c.Bus.Read(addr))
		c.Bus.Idle(1)
		c.Bus.Write(addr, v)
	}
}

// branch runs row 2.
func (c *CPU) branch(page, op byte) {
	var offset uint16
	if page == page2 {
		offset = c.fetch16()
	} else {
		offset = signExtend(c.fetch())
	}
	c.Bus.Idle(1)
	if c.condition(op) {
		c.PC += offset
		if page == page2 {
			c.Bus.Idle(1)
		}
	}
}

// miscellaneous runs rows 1 and 3.
func (c *CPU) miscellaneous(page, op byte) {
	switch op {
	case page2, page3: // a second prefix starts the instruction afresh
		c.PC--
	case 0x12, 0x1B: // NOP; $1B is undocumented
		c.prefetch()
	case 0x13: // SYNC
		c.prefetch()
		c.mode = inSync
	case 0x14, 0x15:
		c.mode = lockedUp
	case 0x16: // LBRA
		offset := c.fetch16()
		c.Bus.Idle(2)
		c.PC += offset
	case 0x17: // LBSR
		offset := c.fetch16()
		c.Bus.Idle(4)
		c.call(c.PC + offset)
	case 0x18: // undocumented: shifts the flags
		c.CC = (c.CC&c.Bus.Read(c.PC))<<1 | c.CC&FlagZ>>1
		c.Bus.Idle(1)
	case 0x19: // DAA
		c.prefetch()
		c.decimalAdjust()
	case 0x1A: // ORCC
		c.CC |= c.fetch()
		c.prefetch()
	case 0x1C: // ANDCC
		c.CC &= c.fetch()
		c.prefetch()
	case 0x1D: // SEX
		c.prefetch()
		c.setD(signExtend(c.nz(c.B)))
	case 0x1E: // EXG
		pair := c.fetch()
		first, second := c.register(pair>>4), c.register(pair&0x0F)
		if pair&0x88 == 0x08 { // undocumented: a word exchanged with a byte
			second |= 0xFF00
		}
		c.setRegister(pair&0x0F, first)
		c.setRegister(pair>>4, second)
		c.Bus.Idle(6)
	case 0x1F: // TFR
		pair := c.fetch()
		c.setRegister(pair&0x0F, c.register(pair>>4))
		c.Bus.Idle(4)
	case 0x30: // LEAX
		c.X = c.effectiveAddress()
		c.setFlag(FlagZ, c.X == 0)
	case 0x31: // LEAY
		c.Y = c.effectiveAddress()
		c.setFlag(FlagZ, c.Y == 0)
	case 0x32: // LEAS
		c.setS(c.effectiveAddress())
	case 0x33: // LEAU
		c.U = c.effectiveAddress()
	case 0x34: // PSHS
		c.pushInstruction(&c.S, c.U)
	case 0x35: // PULS
		c.pullInstruction(&c.S, &c.U)
	case 0x36: // PSHU
		c.pushInstruction(&c.U, c.S)
	case 0x37: // PULU
		c.pullInstruction(&c.U, &c.S)
	case 0x38: // undocumented: a slower ANDCC
		c.CC &= c.fetch()
		c.delay(1)
	case 0x39: // RTS
		c.prefetch()
		c.pullRegisters(&c.S, &c.U, stackPC)
		c.Bus.Idle(1)
	case 0x3A: // ABX
		c.X += uint16(c.B)
		c.delay(1)
	case 0x3B: // RTI
		c.returnFromInterrupt()
	case 0x3C: // CWAI
		c.CC &= c.fetch()
		c.stackState(true)
		c.mode = inCWAI
	case 0x3D: // MUL
		c.multiply()
		c.delay(9)
	case 0x3E: // undocumented: a software interrupt through the reset vector
		c.delay(1)
		c.pushRegisters(&c.S, c.U, stackAll)
		c.vector(VectorReset)
	case 0x3F:
		c.softwareInterrupt(page)
	}
}

func (c *CPU) effectiveAddress() uint16 {
	addr := c.indexed()
	c.Bus.Idle(1)
	return addr
}

func (c *CPU) call(addr uint16) {
	c.push16(&c.S, c.PC)
	c.PC = addr
}

func (c *CPU) softwareInterrupt(page byte) {
	c.stackState(true)
	switch page {
	case page2:
		c.vector(VectorSWI2)
	case page3:
		c.vector(VectorSWI3)
	default:
		c.CC |= FlagI | FlagF
		c.vector(VectorSWI)
	}
}

func (c *CPU) returnFromInterrupt() {
	c.prefetch()
	c.pullRegisters(&c.S, &c.U, stackCC)
	if c.flag(FlagE) {
		c.pullRegisters(&c.S, &c.U, stackAll&^stackCC)
	} else {
		c.pullRegisters(&c.S, &c.U, stackPC)
	}
	c.Bus.Read(c.S)
}

// twoOperands runs rows 8 to F, whose 8-bit columns work on the accumulator r.
func (c *CPU) twoOperands(page, op byte, r *byte) {
	switch op & 0x0F {
	case 0x0: // SUB
		*r = c.sub(*r, c.operand8(op), 0)
	case 0x1: // CMP
		c.sub(*r, c.operand8(op), 0)
	case 0x2: // SBC
		*r = c.sub(*r, c.operand8(op), c.CC&FlagC)
	case 0x4: // AND
		*r = c.test(*r & c.operand8(op))
	case 0x5: // BIT
		c.test(*r & c.operand8(op))
	case 0x6: // LD
		*r = c.test(c.operand8(op))
	case 0x7: // ST
		c.store8(op, r)
	case 0x8: // EOR
		*r = c.test(*r ^ c.operand8(op))
	case 0x9: // ADC
		*r = c.add(*r, c.operand8(op), c.CC&FlagC)
	case 0xA: // OR
		*r = c.test(*r | c.operand8(op))
	case 0xB: // ADD
		*r = c.add(*r, c.operand8(op), 0)
	default:
		c.wordOperation(page, op)
	}
}

// wordOperation runs the 16-bit columns of rows 8 to F. The operand is read
// before the register, which an auto-increment may change.
func (c *CPU) wordOperation(page, op byte) {
	switch op &^ modeMask {
	case 0x83:
		switch v := c.operand16(op); page {
		case page2: // CMPD
			c.sub16(c.D(), v)
		case page3: // CMPU
			c.sub16(c.U, v)
		default: // SUBD
			c.setD(c.sub16(c.D(), v))
		}
	case 0x8C: // CMPX, CMPY, CMPS
		v := c.operand16(op)
		c.sub16(*onPage(page, &c.X, &c.Y, &c.S), v)
	case 0x8D:
		c.callInstruction(op)
	case 0x8E: // LDX, LDY
		*onPage(page, &c.X, &c.Y, &c.X) = c.test16(c.operand16(op))
	case 0x8F: // STX, STY
		c.store16(op, onPage(page, &c.X, &c.Y, &c.X))
	case 0xC3: // ADDD
		c.setD(c.add16(c.D(), c.operand16(op)))
	case 0xCC: // LDD
		c.setD(c.test16(c.operand16(op)))
	case 0xCD: // STD, which has no immediate form
		if op&modeMask == modeImmediate {
			c.mode = lockedUp
			return
		}
		d := c.D()
		c.store16(op, &d)
	case 0xCE: // LDU, LDS
		if v := c.test16(c.operand16(op)); page == page2 {
			c.setS(v)
		} else {
			c.U = v
		}
	case 0xCF: // STU, STS
		c.store16(op, onPage(page, &c.U, &c.S, &c.U))
	}
}

// onPage picks the register that an opcode works on in the given page.
func onPage(page byte, first, second, third *uint16) *uint16 {
	switch page {
	case page2:
		return second
	case page3:
		return third
	}
	return first
}

// callInstruction runs BSR, which takes the place of an immediate JSR, or JSR.
func (c *CPU) callInstruction(op byte) {
	if op&modeMask == modeImmediate {
		offset := signExtend(c.fetch())
		c.Bus.Idle(3)
		c.call(c.PC + offset)
		return
	}
	addr := c.address(op, 0)
	c.Bus.Read(addr)
	c.Bus.Idle(1)
	c.call(addr)
}

// store8 runs STA or STB. The undocumented immediate forms only set flags.
func (c *CPU) store8(op byte, r *byte) {
	addr := c.address(op, 1)
	if op&modeMask == modeImmediate {
		c.Bus.Read(addr)
		c.test(0x80)
		return
	}
	c.Bus.Write(addr, c.test(*r))
}

// store16 stores a register. The undocumented immediate forms store its low byte.
func (c *CPU) store16(op byte, r *uint16) {
	addr := c.address(op, 2)
	if op&modeMask == modeImmediate {
		c.Bus.Read(addr)
		c.test(0x80)
	} else {
		c.Bus.Write(addr, byte(c.test16(*r)>>8))
	}
	c.Bus.Write(addr+1, byte(*r))
}
