package main

import (
	"fmt"
	"strings"

	"coco/emulator/m6809/isa"
)

// A meaning is what an instruction does once it has its address, and PC has
// moved past it. The parts happen in the order of the fields.
type meaning struct {
	reads int    // bits of the operand, to be fetched into m
	peeks bool   // it reads the byte at ea and throws it away
	lead  string // bus cycles that have no effect
	// push or pull is the stack to use. list is the registers, or 0 for those in the post-byte.
	push, pull isa.Register
	list       byte
	code       string
	trail      string // more such cycles
	writes     int    // bits of r, to be stored at ea

	rare bool // it uses the bus or the processor's private parts, so only m6809 can run it
}

func idle(cycles int) string { return fmt.Sprintf("c.Bus.Idle(%d)", cycles) }

const (
	prefetch = "c.prefetch()"
	jump     = "c.PC = ea"
)

func changeCC(how string) string {
	return lines("cc := "+get(isa.CC), "cc = "+how, set(isa.CC, "cc"))
}

func call(lead int) meaning {
	return meaning{lead: idle(lead), push: isa.S, list: isa.ListPC, code: jump}
}

func softwareInterrupt(vector, masks string) meaning {
	return meaning{rare: true, code: "c.stackState(true)\nc.enter(" + vector + ", " + masks + ")"}
}

// minus sets the flags as loading a negative number does.
var minus = "m := uint8(0x80)\n" + move.apply(8, "")

// particular holds the instructions that are in no family.
var particular = map[string]meaning{
	"nop":   {},
	"abx":   {code: get(isa.X) + " += uint16(c.B)", trail: idle(1)},
	"sex":   {code: "c.NZ = int32(int8(c.B))\nc.A = uint8(c.NZ >> 8)"},
	"mul":   {code: lines("r := uint16(c.A) * uint16(c.B)", set(isa.D, "r"), setZ("r"), "c.Carry = c.B >> 7"), trail: idle(9)},
	"daa":   {code: "m := c.A\n" + decimalAdjust.apply(8, "c.A = r")},
	"andcc": {reads: 8, code: changeCC("cc & m"), trail: prefetch},
	"orcc":  {reads: 8, code: changeCC("cc | m"), trail: prefetch},

	"jmp":  {code: jump},
	"bra":  {code: jump},
	"lbra": {code: jump, trail: idle(1)},
	"brn":  {},
	"lbrn": {},
	"jsr":  {peeks: true, lead: idle(1), push: isa.S, list: isa.ListPC, code: jump},
	"bsr":  call(2),
	"lbsr": call(3),
	"rts":  {pull: isa.S, list: isa.ListPC, trail: idle(1)},

	"sync": {rare: true, code: "c.mode = inSync"},
	"cwai": {rare: true, reads: 8, code: lines(changeCC("cc & m"), prefetch, "c.stackState(true)", "c.mode = inCWAI")},
	"rti":  {rare: true, code: "c.returnFromInterrupt()"},
	"swi":  softwareInterrupt("VectorSWI", "FlagI|FlagF"),
	"swi2": softwareInterrupt("VectorSWI2", "0"),
	"swi3": softwareInterrupt("VectorSWI3", "0"),

	// Undocumented.
	"prefix":    {rare: true, code: "c.PC-- // the instruction starts afresh"},
	"hang":      {rare: true, code: "c.mode = lockedUp"},
	"shiftcc":   {rare: true, code: changeCC("(cc&c.Bus.Read(c.PC))<<1 | cc&FlagZ>>1")},
	"slowandcc": {reads: 8, code: changeCC("cc & m"), trail: lines(prefetch, idle(1))},
	"restart":   {rare: true, lead: idle(1), push: isa.S, list: isa.ListAll, code: "c.enter(VectorReset, 0)"},
	"minus":     {code: minus},
}

// meaningOf describes any instruction but TFR and EXG.
func meaningOf(mnemonic string) meaning {
	if m, ok := particular[mnemonic]; ok {
		return m
	}
	if name, long := strings.CutPrefix(mnemonic, "l"); conditions[name] != "" {
		return meaning{code: lines("if "+conditions[name]+" {", when(long, idle(1)), jump, "}")}
	}
	if o, ok := oneOperand[mnemonic]; ok && o.discard {
		return meaning{reads: 8, code: o.apply(8, ""), trail: idle(2)}
	} else if ok {
		return meaning{reads: 8, code: o.apply(8, ""), trail: idle(1), writes: 8}
	}

	name, r := split(mnemonic)
	bits, keep := r.Bits(), set(r, "r")
	if o, ok := oneOperand[name]; ok {
		return meaning{code: lines("m := "+get(r), o.apply(bits, keep))}
	}
	if o, ok := twoOperands[name]; ok { // the ALU needs a second cycle for a word
		return meaning{reads: bits, code: lines("v := "+get(r), o.apply(bits, keep)), trail: when(bits == 16, idle(1))}
	}
	switch name {
	case "ld":
		return meaning{reads: bits, code: move.apply(bits, keep)}
	case "st":
		return meaning{code: lines("m := "+get(r), move.apply(bits, "")), writes: bits}
	case "lea":
		return meaning{code: lines(set(r, "ea"), when(r == isa.X || r == isa.Y, setZ("ea"))), trail: idle(1)}
	case "psh":
		return meaning{lead: "c.Bus.Read(" + get(r) + ")", push: r}
	case "pul":
		return meaning{pull: r, trail: "c.Bus.Read(" + get(r) + ")"}
	case "spill": // undocumented: an immediate store, which writes one byte
		return meaning{rare: true, code: lines(minus, "c.Bus.Write(c.PC, uint8("+get(r)+"))", "c.PC++")}
	}
	panic("no meaning for " + mnemonic)
}

// A place is a way to get and set one of the registers of a TFR or EXG.
type place struct {
	get string
	set func(v string) string
}

// transfer describes TFR or EXG.
func transfer(mnemonic string, first, second place) meaning {
	if mnemonic == "tfr" {
		return meaning{code: lines("v := "+first.get, second.set("v")), trail: idle(4)}
	}
	return meaning{code: lines("v, w := "+first.get+", "+second.get, second.set("v"), first.set("w")), trail: idle(6)}
}
