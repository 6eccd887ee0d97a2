package opcode

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTableIsOrderedAndUnambiguous(t *testing.T) {
	type form struct {
		mnemonic string
		mode     Mode
	}
	seen := map[form]bool{}
	for i, op := range Table {
		if i > 0 {
			assert.Less(t, Table[i-1].Code, op.Code)
		}
		assert.False(t, seen[form{op.Mnemonic, op.Mode}], "%s is listed twice in one mode", op.Mnemonic)
		seen[form{op.Mnemonic, op.Mode}] = true
	}
}

func TestSizesFollowFromModes(t *testing.T) {
	operand := map[Mode]int{
		Immediate8: 1, Immediate16: 2, Direct: 1, Indexed: 1, Extended: 2,
		Relative8: 1, Relative16: 2, RegisterPair: 1, RegisterList: 1,
	}
	for _, op := range Table {
		assert.Equal(t, len(op.Bytes())+operand[op.Mode], op.Size, "%04X %s", op.Code, op.Mnemonic)
	}
}
