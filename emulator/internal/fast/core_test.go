package fast

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"coco/emulator/m6809"
	"coco/emulator/m6809/opcode"
	"coco/emulator/sam"
)

// That the results are right is tested in package emulator, against m6809.

func TestEveryTimingFitsTheTable(t *testing.T) {
	c := new(Core)
	for _, op := range opcode.Table {
		for post := range 256 {
			for _, inROM := range []bool{false, true} {
				c.decodeBytes(0, append(append(op.Bytes(), byte(post)), make([]byte, codeWindow)...), inROM)
			}
		}
	}
	assert.Less(t, len(c.timingNumbers), maxTimings-2*len(countdowns))
}

func TestOnlyRareInstructionsAreLeftToTheProcessor(t *testing.T) {
	var left []string
	for _, op := range opcode.Table {
		c := new(Core)
		post := map[opcode.Mode]byte{opcode.RegisterPair: 0x12, opcode.RegisterList: 0x06}[op.Mode]
		copy(c.RAM()[:], append(op.Bytes(), post))
		c.RAM()[0x1000] = m6809.FlagE
		var now sam.Ticks
		for range 2 { // the first execution of a jump is always left
			c.SetRegisters(m6809.Registers{S: 0x1000, U: 0x2000})
			c.Run(0, &now, 1)
		}
		if now == 0 {
			left = append(left, op.Mnemonic)
		}
	}
	assert.ElementsMatch(t, []string{"sync", "cwai", "swi", "swi2", "swi3"}, left)
}
