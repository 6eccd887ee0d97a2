package fast

import (
	"bytes"

	"coco/emulator/m6809/isa"
	"coco/emulator/sam"
)

// countdowns are the delay loops whose passes are skipped, however many they are.
var countdowns = [...]struct {
	counter isa.Register
	code    []byte
}{
	{isa.A, []byte{0x4A, 0x26, 0xFD}},       // DECA, BNE
	{isa.B, []byte{0x5A, 0x26, 0xFD}},       // DECB, BNE
	{isa.X, []byte{0x30, 0x1F, 0x26, 0xFC}}, // LEAX -1,X, BNE
	{isa.Y, []byte{0x31, 0x3F, 0x26, 0xFC}}, // LEAY -1,Y, BNE
}

// branchSize is the size of the BNE that closes a countdown. No counting
// instruction is longer.
const branchSize = 2

// decodeCountdown fills in the entries for pc, as if one pass of the loop were
// one instruction, and returns its size. That is 0 if there is no such loop.
func (c *Core) decodeCountdown(pc uint16, code []byte, inROM bool) (size int) {
	for _, loop := range &countdowns {
		if bytes.HasPrefix(code, loop.code) && !c.Breakpoint(pc+uint16(len(loop.code)-branchSize)) {
			f := c.measure(loop.code, 2, inROM)
			f.handler = countdown
			c.setForm(pc, f)
			c.base[pc], c.patchable[pc] = loop.counter, false
			return len(loop.code)
		}
	}
	return 0
}

// countDown skips the passes of the loop at PC that end before until, except
// the last. It then executes the counting instruction, which sets the flags.
func (c *Core) countDown(rate sam.Rate, now *sam.Ticks, until sam.Ticks) {
	pass, cycles := c.timings[c.timing[c.PC]][0], c.cycles[c.PC]
	if first := after(*now, rate, pass, cycles); first < until {
		period := after(first, rate, pass, cycles) - first
		most := uint16(min((until-1-first)/period+1, 0xFFFF))
		var passes uint16
		switch counter := c.base[c.PC]; counter {
		case isa.A:
			passes = skip(&c.A, most)
		case isa.B:
			passes = skip(&c.B, most)
		default:
			passes = skip(&c.Pointer[counter], most)
		}
		if passes > 0 {
			*now = first + sam.Ticks(passes-1)*period
		}
	}
	c.Execute()
}

// skip takes up to most from a counter, leaving at least 1, and returns how much.
func skip[T uint8 | uint16](counter *T, most uint16) uint16 {
	passes := min(uint16(*counter-1), most)
	*counter -= T(passes)
	return passes
}
