package main

import (
	"fmt"
	"strings"

	"coco/emulator/internal/fast/shape"
)

func width(register string) int {
	if strings.Contains(" a b cc dp ", " "+register+" ") {
		return 8
	}
	return 16
}

// get is the value of a register.
func get(register string) string {
	switch register {
	case "a", "b":
		return register
	case "d":
		return "(uint16(a)<<8 | uint16(b))"
	case "dp":
		return "uint8(c.index[regDP] >> 8)"
	case "cc":
		return `(c.masks | c.half<<1&m6809.FlagH | uint8(nz>>31)&m6809.FlagN |
			uint8((int32(uint16(nz))-1)>>31)&m6809.FlagZ | uint8(c.overflow>>31)&m6809.FlagV | carry)`
	}
	return "c.index[reg" + strings.ToUpper(register) + "]"
}

// set gives a register the value of the variable v.
func set(register, v string) string {
	switch register {
	case "d":
		return fmt.Sprintf("a, b = uint8(%[1]s>>8), uint8(%[1]s)", v)
	case "dp":
		return "c.index[regDP] = uint16(" + v + ") << 8"
	case "s":
		return get(register) + ", c.nmiArmed = " + v + ", true"
	case "cc":
		return fmt.Sprintf(`c.masks, c.half, nz = %[1]s&maskBits, %[1]s>>1, nzValues[%[1]s>>2&3]
			c.overflow, carry = int32(%[1]s)<<30, %[1]s&m6809.FlagC
			if c.pending&^%[1]s != 0 {
				c.limit = 0
			}`, v)
	}
	return get(register) + " = " + v
}

// An operation turns the operand m, and for some a register's value v, into a
// result r, and sets V and C. N and Z are then set from r. In its code, $ stands
// for the width in bits.
type operation struct {
	code    string
	discard bool // r is not kept
}

const (
	logical  = "\nc.overflow = 0"
	addition = `r := uint$(sum)
		c.overflow, carry = int32(int$((v^r)&(m^r))), uint8(sum>>$)`
	subtraction = `r := uint$(difference)
		c.overflow, carry = int32(int$((v^m)&(v^r))), uint8(difference>>31)`
	subtract   = "difference := uint32(v) - uint32(m)\n" + subtraction
	shiftLeft  = "\nc.overflow, carry = int32(int8(m^r)), m>>7"
	shiftRight = "\ncarry = m & 1"
)

var twoOperands = map[string]operation{
	"add": {code: "sum := uint32(v) + uint32(m)\n" + addition},
	"adc": {code: "sum := uint32(v) + uint32(m) + uint32(carry)\n" + addition},
	"sub": {code: subtract},
	"cmp": {code: subtract, discard: true},
	"sbc": {code: "difference := uint32(v) - uint32(m) - uint32(carry)\n" + subtraction},
	"and": {code: "r := v & m" + logical},
	"bit": {code: "r := v & m" + logical, discard: true},
	"eor": {code: "r := v ^ m" + logical},
	"or":  {code: "r := v | m" + logical},
}

var oneOperand = map[string]operation{
	"neg": {code: "r := -m\nc.overflow, carry = int32(int8(m&r)), (m|r)>>7"},
	"com": {code: "r := ^m\nc.overflow, carry = 0, 1"},
	"lsr": {code: "r := m >> 1" + shiftRight},
	"ror": {code: "r := m>>1 | carry<<7" + shiftRight},
	"asr": {code: "r := uint8(int8(m) >> 1)" + shiftRight},
	"asl": {code: "r := m << 1" + shiftLeft},
	"rol": {code: "r := m<<1 | carry" + shiftLeft},
	"dec": {code: "r := m - 1\nc.overflow = int32(int8(m &^ r))"},
	"inc": {code: "r := m + 1\nc.overflow = int32(int8(r &^ m))"},
	"tst": {code: "r := m" + logical, discard: true},
	"clr": {code: "r := m &^ m\nc.overflow, carry = 0, 0"},
}

var move = operation{code: "r := m" + logical}

// apply is the operation at a width, followed by keep unless r is discarded.
func (o operation) apply(bits int, keep string) string {
	if o.discard {
		keep = ""
	}
	return lines(strings.ReplaceAll(o.code+"\nnz = int32(int$(r))", "$", fmt.Sprint(bits)), keep)
}

var miscellaneous = map[string]string{
	"nop":   "// nothing",
	"abx":   "c.index[regX] += uint16(b)",
	"sex":   "nz = int32(int8(b))\na = uint8(nz >> 8)",
	"mul":   "r := uint16(a) * uint16(b)\n" + set("d", "r") + "\nnz, carry = nz&^0xFFFF|int32(r), b>>7",
	"andcc": "cc := " + get("cc") + " & uint8(c.operand[pc])\n" + set("cc", "cc"),
	"orcc":  "cc := " + get("cc") + " | uint8(c.operand[pc])\n" + set("cc", "cc"),
}

// instruction returns the handler for a mnemonic in a mode, or "" if there is none.
func instruction(mnemonic string, m mode) string {
	switch {
	case mnemonic == "rts":
		return pull("s", []string{"pc"})
	case mnemonic == "rti": // only from a frame that holds the entire state
		return lines(leaveIf("c.ram[c.index[regS]]&m6809.FlagE == 0"), pull("s", stackOrder("s")))
	case mnemonic == "jmp":
		return lines(m.address, m.spend(false), m.commit, "pc = ea")
	case mnemonic == "jsr" && m.shape != shape.Stepped:
		// JSR reads the byte that it jumps to.
		return lines(m.address, leaveIf("ea >= sam.IOStart"),
			call(m.size, "ea", lines("if mixed && ea >= c.ramEnd {", m.spend(true), "} else {", m.spend(false), "}")))
	}
	if code := straight(mnemonic, m); code != "" {
		return lines(code, advance(m.size))
	}
	return ""
}

// straight returns the work of an instruction that goes on to the next.
func straight(mnemonic string, m mode) string {
	if code, ok := miscellaneous[mnemonic]; ok {
		return lines(code, m.spend(false))
	}
	name, register := split(mnemonic)
	if w, ok := memoryWork(mnemonic, func(bits int) string { return store(bits, "int(ea)", "r") }); ok {
		switch w.access {
		case "stores":
			return lines(m.target(w.bits), w.code)
		case "modifies":
			return lines(m.target(w.bits), "m := c.ram[ea]", w.code)
		}
		return lines(m.operand(w.bits), w.code)
	}
	if o, ok := oneOperand[name]; ok {
		return lines("m := "+register, o.apply(8, set(register, "r")), m.spend(false))
	}
	if name != "lea" {
		return ""
	}
	code := lines(m.address, m.spend(false), m.commit, set(register, "ea"))
	if register == "x" || register == "y" {
		code = lines(code, "nz = nz&^0xFFFF | int32(ea)")
	}
	return code
}

// split parts a mnemonic from the register that it ends in.
func split(mnemonic string) (name, register string) {
	return mnemonic[:len(mnemonic)-1], mnemonic[len(mnemonic)-1:]
}

// work is what an instruction does with an operand, wherever that is.
type work struct {
	bits   int
	access string // the name of one of package fast's constants
	code   string
}

// memoryWork returns the work of an instruction that has an operand. write
// gives the snippet that puts r in the operand's place.
func memoryWork(mnemonic string, write func(bits int) string) (w work, ok bool) {
	if o, ok := oneOperand[mnemonic]; ok && o.discard {
		return work{8, "tests", o.apply(8, "")}, true
	} else if ok {
		return work{8, "modifies", o.apply(8, write(8))}, true
	}
	name, register := split(mnemonic)
	bits, keep := width(register), set(register, "r")
	if o, ok := twoOperands[name]; ok {
		if bits == 8 && (name == "add" || name == "adc") {
			keep = lines("c.half = v ^ m ^ r", keep)
		}
		return work{bits, "loads", lines("v := "+get(register), o.apply(bits, keep))}, true
	}
	switch name {
	case "ld":
		return work{bits, "loads", move.apply(bits, keep)}, true
	case "st":
		return work{bits, "stores", lines("m := "+get(register), move.apply(bits, write(bits)))}, true
	}
	return work{}, false
}
