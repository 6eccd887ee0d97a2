package m6809

import (
	"coco/emulator/m6809/isa"
	"coco/emulator/m6809/opcode"
)

// An Instruction is what Fetch finds. Its address is Operand, plus the registers
// Base and Accumulator. With neither, Operand may also be a value or a post-byte.
type Instruction struct {
	Number      isa.Number
	Operand     uint16
	Base        isa.Register // X, Y, U, S, DP or None
	Accumulator isa.Register // A, B, D or None
	Step        int8         // added to Base afterwards
	Indirect    bool         // the sum is where to find the address
}

// Execute runs the instruction at PC, whatever the interrupt lines say.
func (c *CPU) Execute() {
	var in Instruction
	c.Fetch(&in)
	c.Perform(&in)
}

// Fetch reads the instruction at PC, and makes its cycles up to the point where
// it needs its address. It changes no register but PC.
func (c *CPU) Fetch(in *Instruction) {
	prefix, code := byte(0), c.fetch()
	if code == isa.Page2 || code == isa.Page3 {
		prefix, code = code, c.fetch()
	}
	*in = Instruction{Number: isa.LookUp(prefix, code), Base: isa.None, Accumulator: isa.None}
	switch isa.Ops[in.Number].Mode {
	case opcode.Inherent:
		c.prefetch()
	case opcode.Immediate8, opcode.RegisterPair:
		in.Operand = uint16(c.fetch())
	case opcode.Immediate16:
		in.Operand = c.fetchOffset(2)
	case opcode.RegisterList:
		in.Operand = uint16(c.fetch())
		c.Bus.Idle(2)
	case opcode.Direct:
		in.Base, in.Operand = isa.DP, uint16(c.fetch())
		c.Bus.Idle(1)
	case opcode.Extended:
		in.Operand = c.fetchOffset(2)
		c.Bus.Idle(1)
	case opcode.Relative8:
		c.fetchTarget(in, 1)
	case opcode.Relative16:
		c.fetchTarget(in, 2)
	case opcode.Indexed:
		c.fetchIndexed(in, &isa.Indexes[c.fetch()])
	}
}

func (c *CPU) fetchTarget(in *Instruction, bytes uint8) {
	in.Operand = c.fetchOffset(bytes)
	in.Operand += c.PC
	c.Bus.Idle(1)
}

func (c *CPU) fetchIndexed(in *Instruction, index *isa.Index) {
	in.Base, in.Accumulator, in.Step, in.Indirect = index.Base, index.Accumulator, index.Step, index.Indirect
	in.Operand = uint16(index.Offset) + c.fetchOffset(index.OffsetBytes)
	if in.Base == isa.PC {
		in.Base, in.Operand = isa.None, in.Operand+c.PC
	}
	in.Operand |= index.Ones
	for ahead := range uint16(index.Prefetches) {
		c.Bus.Read(c.PC + ahead)
	}
	if index.Idles > 0 {
		c.Bus.Idle(int(index.Idles))
	}
}

func (c *CPU) fetch() byte {
	c.PC++
	return c.Bus.Read(c.PC - 1)
}

// fetchOffset fetches a signed number of 0, 1 or 2 bytes.
func (c *CPU) fetchOffset(bytes uint8) uint16 {
	switch bytes {
	case 1:
		return uint16(int8(c.fetch()))
	case 2:
		c.PC += 2
		return c.read16(c.PC - 2)
	}
	return 0
}

// prefetch reads the byte at PC and throws it away.
func (c *CPU) prefetch() { c.Bus.Read(c.PC) }

func (c *CPU) read16(addr uint16) uint16 {
	high := c.Bus.Read(addr)
	return uint16(high)<<8 | uint16(c.Bus.Read(addr+1))
}

func (c *CPU) write16(addr, v uint16) {
	c.Bus.Write(addr, byte(v>>8))
	c.Bus.Write(addr+1, byte(v))
}

// push stacks the registers in a list, from the last byte in memory to the first.
func (c *CPU) push(stack isa.Register, list byte) {
	sp, order := &c.Pointer[stack], isa.Stacked(stack)
	for bit := len(order) - 1; bit >= 0; bit-- {
		if list>>bit&1 != 0 {
			v := c.register(order[bit])
			for shift := 0; shift < order[bit].Bits(); shift += 8 {
				*sp--
				c.Bus.Write(*sp, byte(v>>shift))
			}
		}
	}
}

// pull unstacks the registers in a list.
func (c *CPU) pull(stack isa.Register, list byte) {
	sp := &c.Pointer[stack]
	for bit, r := range isa.Stacked(stack) {
		if list>>bit&1 != 0 {
			var v uint16
			for range r.Bits() / 8 {
				v = v<<8 | uint16(c.Bus.Read(*sp))
				*sp++
			}
			c.setRegister(r, v)
		}
	}
}
