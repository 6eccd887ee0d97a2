package main

import (
	"fmt"
	"strings"
)

// An operation turns the operand m, and for some a register's value v, into a
// result r, and sets V and C. N and Z are then set from r. In its code, $ stands
// for the width in bits.
type operation struct {
	code    string
	discard bool // r is not kept
	half    bool // at 8 bits it sets H
}

const (
	logical  = "\nc.Overflow = 0"
	addition = `
		r := uint$(sum)
		c.Overflow, c.Carry = int32(int$((v^r)&(m^r))), uint8(sum>>$)`
	subtraction = `
		r := uint$(difference)
		c.Overflow, c.Carry = int32(int$((v^m)&(v^r))), uint8(difference>>31)`
	subtract   = "difference := uint32(v) - uint32(m)" + subtraction
	borrow     = "difference := uint32(v) - uint32(m) - uint32(c.Carry)" + subtraction
	shiftLeft  = "\nc.Overflow, c.Carry = int32(int8(m^r)), m>>7"
	shiftRight = "\nc.Carry = m & 1"
	fromZero   = "var v uint8\n"
	zero       = "r := m &^ m" + logical
)

var twoOperands = map[string]operation{
	"add": {code: "sum := uint32(v) + uint32(m)" + addition, half: true},
	"adc": {code: "sum := uint32(v) + uint32(m) + uint32(c.Carry)" + addition, half: true},
	"sub": {code: subtract},
	"cmp": {code: subtract, discard: true},
	"sbc": {code: borrow},
	"and": {code: "r := v & m" + logical},
	"bit": {code: "r := v & m" + logical, discard: true},
	"eor": {code: "r := v ^ m" + logical},
	"or":  {code: "r := v | m" + logical},
}

var oneOperand = map[string]operation{
	"neg":  {code: fromZero + subtract},
	"com":  {code: "r := ^m" + logical + "\nc.Carry = 1"},
	"lsr":  {code: "r := m >> 1" + shiftRight},
	"ror":  {code: "r := m>>1 | c.Carry<<7" + shiftRight},
	"asr":  {code: "r := uint8(int8(m) >> 1)" + shiftRight},
	"asl":  {code: "r := m << 1" + shiftLeft},
	"rol":  {code: "r := m<<1 | c.Carry" + shiftLeft},
	"dec":  {code: "r := m - 1\nc.Overflow = int32(int8(m &^ r))"},
	"inc":  {code: "r := m + 1\nc.Overflow = int32(int8(r &^ m))"},
	"tst":  {code: move.code, discard: true},
	"clr":  {code: zero + "\nc.Carry = 0"},
	"ngc":  {code: fromZero + borrow}, // undocumented
	"zero": {code: zero},              // undocumented
}

var move = operation{code: "r := m" + logical}

// decimalAdjust corrects m after the addition of two BCD bytes.
var decimalAdjust = operation{code: `r := m
	if c.Half<<1&FlagH != 0 || m&0x0F > 9 {
		r += 0x06
	}
	if c.Carry != 0 || m > 0x99 {
		r, c.Carry = r+0x60, 1
	}` + logical}

// apply is the operation at a width, followed by keep unless r is discarded.
func (o operation) apply(bits int, keep string) string {
	return lines(strings.ReplaceAll(o.code+"\nc.NZ = int32(int$(r))", "$", fmt.Sprint(bits)),
		when(o.half && bits == 8, "c.Half = v ^ m ^ r"), when(!o.discard, keep))
}

// setZ sets Z from a 16-bit value, and keeps N.
func setZ(v string) string { return "c.NZ = c.NZ&^0xFFFF | int32(" + v + ")" }

// conditions says when each conditional branch is taken.
var conditions = map[string]string{
	"bhi": "c.Carry == 0 && uint16(c.NZ) != 0", "bls": "c.Carry != 0 || uint16(c.NZ) == 0",
	"bcc": "c.Carry == 0", "bcs": "c.Carry != 0",
	"bne": "uint16(c.NZ) != 0", "beq": "uint16(c.NZ) == 0",
	"bvc": "c.Overflow >= 0", "bvs": "c.Overflow < 0",
	"bpl": "c.NZ >= 0", "bmi": "c.NZ < 0",
	"bge": "c.NZ^c.Overflow >= 0", "blt": "c.NZ^c.Overflow < 0",
	"bgt": "c.NZ^c.Overflow >= 0 && uint16(c.NZ) != 0", "ble": "c.NZ^c.Overflow < 0 || uint16(c.NZ) == 0",
}
