package main

import (
	"fmt"
	"strings"

	"coco/emulator/m6809/isa"
)

// registers returns those that exist, in the order of their codes.
func registers() (all []isa.Register) {
	for r := range isa.Register(isa.Codes) {
		if r.String() != "" {
			all = append(all, r)
		}
	}
	return all
}

// split parts a mnemonic from the register that its last letter names, if any.
func split(mnemonic string) (name string, r isa.Register) {
	for _, r := range registers() {
		if name, ok := strings.CutSuffix(mnemonic, strings.ToLower(r.String())); ok && len(r.String()) == 1 {
			return name, r
		}
	}
	return mnemonic, isa.None
}

// get is the value of a register.
func get(r isa.Register) string {
	switch r {
	case isa.A, isa.B, isa.PC:
		return "c." + r.String()
	case isa.D:
		return "(uint16(c.A)<<8 | uint16(c.B))"
	case isa.DP:
		return "uint8(c.Pointer[isa.DP] >> 8)"
	case isa.CC:
		return `(c.Masks | c.Half<<1&FlagH | uint8(c.NZ>>31)&FlagN |
			uint8((int32(uint16(c.NZ))-1)>>31)&FlagZ | uint8(c.Overflow>>31)&FlagV | c.Carry)`
	}
	return "c.Pointer[isa." + r.String() + "]"
}

// set gives a register the value v, which it may evaluate more than once.
func set(r isa.Register, v string) string {
	switch r {
	case isa.D:
		return fmt.Sprintf("c.A, c.B = uint8(%[1]s>>8), uint8(%[1]s)", v)
	case isa.DP:
		return "c.Pointer[isa.DP] = uint16(" + v + ") << 8"
	case isa.S:
		return get(r) + ", c.NMIArmed = " + v + ", true"
	case isa.CC:
		return fmt.Sprintf(setsMasks+`%[1]s & (FlagE | FlagF | FlagI)
			c.NZ, c.Overflow = int32(%[1]s&FlagN)<<28|int32(^%[1]s&FlagZ), int32(%[1]s)<<30
			c.Carry, c.Half = %[1]s&FlagC, %[1]s>>1`, v)
	}
	return get(r) + " = " + v
}

// setsMasks is found in any snippet that may unmask an interrupt.
const setsMasks = "c.Masks = "

// The steps of finding an address, for an instruction whose fields are the
// expressions given. See m6809.Instruction.

func baseAddress(base, operand string) string {
	return "ea := c.Pointer[" + base + "%isa.Codes] + " + operand
}

func addAccumulator(accumulator string) string {
	return `switch ` + accumulator + ` {
		case isa.A:
			ea += uint16(int8(c.A))
		case isa.B:
			ea += uint16(int8(c.B))
		case isa.D:
			ea += ` + get(isa.D) + `
		}`
}

func stepBase(base, step string) string {
	return "c.Pointer[" + base + "%isa.Codes] += uint16(" + step + ")"
}
