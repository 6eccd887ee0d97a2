package fast

import (
	"bytes"

	"coco/emulator/sam"
)

// countdowns are the delay loops that are run in one step, however long they are.
var countdowns = [...]struct {
	code []byte
	// count takes up to most from the counter, and returns how much and whether it is now 0.
	count func(c *Core, most int) (passes int, done bool)
}{
	{[]byte{0x4A, 0x26, 0xFD}, func(c *Core, most int) (int, bool) { return c.countByte(&c.a, most) }},       // DECA, BNE
	{[]byte{0x5A, 0x26, 0xFD}, func(c *Core, most int) (int, bool) { return c.countByte(&c.b, most) }},       // DECB, BNE
	{[]byte{0x30, 0x1F, 0x26, 0xFC}, func(c *Core, most int) (int, bool) { return c.countWord(regX, most) }}, // LEAX -1,X, BNE
	{[]byte{0x31, 0x3F, 0x26, 0xFC}, func(c *Core, most int) (int, bool) { return c.countWord(regY, most) }}, // LEAY -1,Y, BNE
}

// branchSize is the size of the BNE that closes a countdown. No counting
// instruction is longer.
const branchSize = 2

// decodeCountdown fills in the entries for pc, as if one pass of the loop were
// one instruction, and returns its size. That is 0 if there is no such loop.
func (c *Core) decodeCountdown(pc uint16, code []byte, inROM bool) (size int) {
	for i := range countdowns {
		loop := countdowns[i].code
		if bytes.HasPrefix(code, loop) && !c.Breakpoint(pc+uint16(len(loop)-branchSize)) {
			cycles, t := measure(loop, 2, false, inROM)
			c.setForm(pc, form{handler: countdown, cycles: cycles, timing: c.number(t)})
			c.size[pc], c.operand[pc], c.patchable[pc] = uint8(len(loop)), uint16(i), false
			return len(loop)
		}
	}
	return 0
}

// countDown makes as many passes of the loop at PC as end by until, and
// reports whether there was time for any.
func (c *Core) countDown(rate sam.Rate, now *sam.Ticks, until sam.Ticks) bool {
	pass, cycles := c.timings[c.timing[c.pc]][0], c.cycles[c.pc]
	first := after(*now, rate, pass, cycles)
	if first > until {
		return false
	}
	period := after(first, rate, pass, cycles) - first
	passes, done := countdowns[c.operand[c.pc]].count(c, int(min((until-first)/period+1, addresses)))
	*now = first + sam.Ticks(passes-1)*period
	if done {
		c.pc += uint16(c.size[c.pc])
	}
	return true
}

func (c *Core) countByte(r *uint8, most int) (passes int, done bool) {
	passes = min(int(*r-1)+1, most)
	*r -= uint8(passes)
	c.nz, c.overflow = int32(int8(*r)), -int32(bit(*r == 0x7F))
	return passes, *r == 0
}

func (c *Core) countWord(register, most int) (passes int, done bool) {
	r := &c.index[register]
	passes = min(int(*r-1)+1, most)
	*r -= uint16(passes)
	c.nz = c.nz&^0xFFFF | int32(*r)
	return passes, *r == 0
}
