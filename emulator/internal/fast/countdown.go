package fast

import (
	"bytes"

	"coco/emulator/sam"
)

// A countdown is a delay loop: an instruction that takes 1 from a counter, and
// a BNE back to it. Its handler skips all the passes but the last, or as many as
// surely end in time, and goes on to the counting instruction's own handler.
type countdown struct {
	counting      uint16 // that handler
	cycles, ticks uint8  // of a pass, at a steady and at the address-dependent rate
}

// No pass is as long as 1 shifted left by these.
const (
	passCyclesShift = 4
	passTicksShift  = 8
)

// countdowns gives the handler for a loop by how its counting instruction starts.
var countdowns = [...]struct {
	handler uint16
	start   []byte
}{
	{countA, []byte{0x4A}},             // DECA
	{countB, []byte{0x5A}},             // DECB
	{countPointer, []byte{0x30, 0x1F}}, // LEAX -1,X
	{countPointer, []byte{0x31, 0x3F}}, // LEAY -1,Y
	{countMemory, []byte{0x0A}},        // DEC <n
}

const (
	opcodeBNE  = 0x26
	branchSize = 2 // no counting instruction is longer
)

// decodeCountdown is given a decoded instruction of some size. If that starts a
// countdown, it changes the handler. It returns how many bytes the entries depend on.
func (c *Core) decodeCountdown(pc uint16, code []byte, size int, inROM bool) int {
	loopSize := size + branchSize
	if code[size] != opcodeBNE || int(int8(code[size+1])) != -loopSize || c.Breakpoint(pc+uint16(size)) {
		return size
	}
	for _, loop := range &countdowns {
		// In RAM, a counter in memory might be the loop itself.
		if bytes.HasPrefix(code, loop.start) && (inROM || loop.handler != countMemory) {
			f := c.measure(code[:loopSize], 2, inROM)
			pass := c.timings[f.timing][0]
			first := after(0, sam.AddressDependent, pass, 0)
			c.loop[pc] = countdown{c.handler[pc], f.cycles, uint8(after(first, sam.AddressDependent, pass, 0) - first)}
			c.handler[pc], c.patchable[pc] = loop.handler, false
			return loopSize
		}
	}
	return size
}
