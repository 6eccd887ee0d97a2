package main

import (
	"fmt"
	"slices"

	"coco/emulator/m6809/isa"
)

// isCommonList reports whether a PSH or PUL with a fixed list gets a handler to
// itself: on the S stack, CC alone or any of A, B, X, Y and U, which a pull may
// follow with PC.
func isCommonList(m meaning) bool {
	usual := m.list&(isa.ListCC|isa.ListDP) == 0 && (m.pull != 0 || m.list&isa.ListPC == 0)
	return max(m.push, m.pull) == isa.S && m.list != 0 && (usual || m.list == isa.ListCC)
}

// listed returns the registers that are pushed or pulled, in their order in memory.
func listed(m meaning) (registers []isa.Register) {
	for bit, r := range isa.Stacked(max(m.push, m.pull)) {
		if m.list>>bit&1 != 0 {
			registers = append(registers, r)
		}
	}
	return registers
}

// stack returns the code that moves registers to or from a stack, and the check
// that must pass first. The processor also reads the byte above those that it
// moves, so that must be RAM too.
func stack(m meaning) (check, move string) {
	if m.push == 0 && m.pull == 0 {
		return "", ""
	}
	pointer, one := get(max(m.push, m.pull)), pushOne
	if m.pull != 0 {
		one = pullOne
	}
	if m.list == 0 {
		return anyList(m, pointer, one)
	}
	bytes := 0
	for _, r := range listed(m) {
		move = lines(move, one(r, fmt.Sprintf("int(sp)+%d", bytes)))
		bytes += r.Bits() / 8
	}
	inRAM := leaveIf(fmt.Sprint("sp >= c.ramEnd-", bytes))
	if m.pull != 0 {
		return lines("sp := "+pointer, inRAM), lines(move, fmt.Sprint(pointer, " = sp + ", bytes))
	}
	return lines(fmt.Sprint("sp := ", pointer, " - ", bytes), inRAM), lines(move, pointer+" = sp")
}

// anyList is stack for a handler that looks at its post-byte as it runs.
func anyList(m meaning, pointer string, one func(isa.Register, string) string) (check, move string) {
	var steps []string
	for bit, r := range isa.Stacked(max(m.push, m.pull)) {
		bytes := fmt.Sprint(r.Bits() / 8)
		steps = append(steps, lines(fmt.Sprintf("if ea&0x%02X != 0 {", 1<<bit),
			when(m.push != 0, "sp -= "+bytes), one(r, "int(sp)"), when(m.pull != 0, "sp += "+bytes), "}"))
	}
	outside := "sp >= c.ramEnd-stackAll"
	if m.push != 0 {
		slices.Reverse(steps)
		outside = "sp < stackAll || sp >= c.ramEnd"
	}
	return lines("sp := "+pointer, leaveIf(outside)), lines(lines(steps...), pointer+" = sp")
}

func pushOne(r isa.Register, index string) string {
	v := "v" + r.String()
	return lines(v+" := "+get(r), store(r.Bits(), index, v))
}

func pullOne(r isa.Register, index string) string {
	v := "v" + r.String()
	return lines(v+" := "+load(r.Bits(), "c.ram", index), set(r, v))
}
