// Package isa holds the facts about the 6809's instructions that package opcode
// leaves out: register codes, post-bytes and undocumented opcodes.
package isa

// Register is a register's code in the post-byte of TFR and EXG.
type Register uint8

// The registers.
const (
	D Register = iota
	X
	Y
	U
	S
	PC
	_
	None // no register has this code
	A
	B
	CC
	DP

	Codes = 16 // how many codes there are
)

var names = [Codes]string{D: "D", X: "X", Y: "Y", U: "U", S: "S", PC: "PC", A: "A", B: "B", CC: "CC", DP: "DP"}

// String returns the register's name, which is empty if the code is not in use.
func (r Register) String() string { return names[r] }

// Bits returns the register's width.
func (r Register) Bits() int {
	if r >= A {
		return 8
	}
	return 16
}

// Pair returns the registers that the post-byte of TFR or EXG names.
func Pair(post byte) (first, second Register) { return Register(post >> 4), Register(post & 0x0F) }

// Some post-bytes of PSH and PUL.
const (
	ListCC  = 0x01
	ListDP  = 0x08
	ListPC  = 0x80
	ListAll = 0xFF
)

// Stacked returns the register that each bit of a PSH or PUL post-byte stands
// for on the S or U stack. That is also their order in memory.
func Stacked(stack Register) [8]Register {
	return [...]Register{CC, A, B, DP, X, Y, S + U - stack, PC}
}
