package main

import (
	"fmt"
	"slices"

	"coco/emulator/m6809/isa"
	"coco/emulator/m6809/opcode"
)

// exactParts fills in exact.tmpl.
func exactParts() any {
	var gets, sets []clause
	for _, r := range registers() {
		word, value := get(r), "v"
		if r.Bits() == 8 {
			word, value = "0xFF00 | uint16("+word+")", "uint8(v)"
		}
		if r == isa.CC || r == isa.DP {
			word = "0x0101 * uint16(" + get(r) + ")"
		}
		gets = append(gets, clause{Cases: "isa." + r.String(), Code: "return " + word})
		sets = append(sets, clause{Cases: "isa." + r.String(), Code: set(r, value)})
	}
	return map[string]any{
		"Address":      lines(baseAddress("in.Base", "in.Operand"), addAccumulator("in.Accumulator"), stepBase("in.Base", "in.Step")),
		"Instructions": exactInstructions(),
		"Gets":         gets,
		"Sets":         sets,
	}
}

// exactInstructions returns a clause for each piece of code, with the opcodes that share it.
func exactInstructions() (all []clause) {
	for n, op := range isa.Ops {
		code := exact(op)
		if i := slices.IndexFunc(all, func(c clause) bool { return c.Code == code && c.Name == op.Mnemonic }); i >= 0 {
			all[i].Cases += fmt.Sprint(", ", n)
		} else {
			all = append(all, clause{fmt.Sprint(n), op.Mnemonic, code})
		}
	}
	return all
}

func isImmediate(op opcode.Op) bool {
	return op.Mode == opcode.Immediate8 || op.Mode == opcode.Immediate16
}

// exact is an instruction's meaning, made on the bus.
func exact(op opcode.Op) string {
	if op.Mode == opcode.RegisterPair {
		named := func(variable, get string) place {
			return place{get, func(v string) string { return "c.setRegister(" + variable + ", " + v + ")" }}
		}
		m := transfer(op.Mnemonic, named("first", "c.register(first)"), named("second", "c.exchanged(first, second)"))
		return lines("first, second := isa.Pair(uint8(ea))", m.code, m.trail)
	}
	m := meaningOf(op.Mnemonic)
	operand := map[int]string{8: "m := c.Bus.Read(ea)", 16: "m := c.read16(ea)"}[m.reads]
	if isImmediate(op) {
		operand = when(m.reads != 0, fmt.Sprintf("m := uint%d(ea)", m.reads))
	}
	list := "uint8(ea)"
	if m.list != 0 {
		list = fmt.Sprintf("0x%02X", m.list)
	}
	return lines(operand, when(m.peeks, "c.Bus.Read(ea)"), m.lead,
		when(m.push != 0, fmt.Sprintf("c.push(isa.%v, %s)", m.push, list)),
		when(m.pull != 0, fmt.Sprintf("c.pull(isa.%v, %s)", m.pull, list)),
		m.code, m.trail, map[int]string{8: "c.Bus.Write(ea, r)", 16: "c.write16(ea, r)"}[m.writes])
}
