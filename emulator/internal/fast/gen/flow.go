package main

import (
	"fmt"
	"slices"
	"strings"

	"coco/emulator/internal/fast/shape"
	"coco/emulator/m6809/opcode"
)

// conditions says when each conditional branch is taken.
var conditions = map[string]string{
	"bhi": "carry == 0 && uint16(nz) != 0", "bls": "carry != 0 || uint16(nz) == 0",
	"bcc": "carry == 0", "bcs": "carry != 0",
	"bne": "uint16(nz) != 0", "beq": "uint16(nz) == 0",
	"bvc": "c.overflow >= 0", "bvs": "c.overflow < 0",
	"bpl": "nz >= 0", "bmi": "nz < 0",
	"bge": "nz^c.overflow >= 0", "blt": "nz^c.overflow < 0",
	"bgt": "nz^c.overflow >= 0 && uint16(nz) != 0", "ble": "nz^c.overflow < 0 || uint16(nz) == 0",
}

// idleCycle is what a long conditional branch spends when it is taken.
const idleCycle = `if mixed {
		clock = (clock + sam.FastCycle) | (sam.FastCycle - 1)
	} else {
		clock++
	}`

func branch(op *opcode.Op) string {
	jump := "pc = c.operand[pc]"
	name, long := strings.CutPrefix(op.Mnemonic, "l")
	switch name {
	case "bra":
		return lines(spend(op.Cycles), jump)
	case "brn":
		return lines(spend(op.Cycles), advance(op.Size))
	case "bsr":
		return call(op.Size, "c.operand[pc]", spend(op.Cycles))
	}
	if long {
		jump = lines(idleCycle, jump)
	}
	return lines(spend(op.Cycles), "if "+conditions[name]+" {", jump, "} else {", advance(op.Size), "}")
}

func call(size any, target, spend string) string {
	return lines(fmt.Sprintf("next := pc + %v", size), push("s", []string{"pc"}), spend, "pc = "+target)
}

// A pair is two registers of one size, and the post-byte that names them.
type pair struct {
	first, second string
	post          shape.Shape
}

// registerPairs returns those that TFR and EXG have handlers for.
func registerPairs() (pairs []pair) {
	codes := []string{0: "d", 1: "x", 2: "y", 3: "u", 4: "s", 8: "a", 9: "b", 10: "cc", 11: "dp"}
	for i, first := range codes {
		for j, second := range codes {
			if first != "" && second != "" && i != j && width(first) == width(second) {
				pairs = append(pairs, pair{first, second, shape.Shape(i<<4 | j)})
			}
		}
	}
	return pairs
}

func transfer(op *opcode.Op, p pair) string {
	if op.Mnemonic == "tfr" {
		return lines("v := "+get(p.first), set(p.second, "v"))
	}
	return lines("v, w := "+get(p.first)+", "+get(p.second), set(p.second, "v"), set(p.first, "w"))
}

// stackOf returns the pointer that a PSH or PUL uses, and whether it pulls.
func stackOf(op *opcode.Op) (stack string, pulls bool) {
	return op.Mnemonic[3:], strings.HasPrefix(op.Mnemonic, "pul")
}

// stackOrder returns the registers that a stack can hold, in their order in memory.
func stackOrder(stack string) []string {
	other := map[string]string{"s": "u", "u": "s"}[stack]
	return []string{"cc", "a", "b", "dp", "x", "y", other, "pc"}
}

// listed returns the registers in a post-byte.
func listed(op *opcode.Op, list byte) (registers []string) {
	stack, _ := stackOf(op)
	for i, register := range stackOrder(stack) {
		if list>>i&1 != 0 {
			registers = append(registers, register)
		}
	}
	return registers
}

func listNames(op *opcode.Op, list byte) string { return strings.Join(listed(op, list), ",") }

// commonLists returns the post-bytes that get a handler to themselves: on the S
// stack, CC alone or any of A, B, X, Y and U, which a pull may follow with PC.
func commonLists(op *opcode.Op) (lists []byte) {
	const cc, dp, pc = 0x01, 0x08, 0x80
	stack, pulls := stackOf(op)
	for list := byte(1); list != 0 && stack == "s"; list++ {
		if list == cc || list&(cc|dp) == 0 && (pulls || list&pc == 0) {
			lists = append(lists, list)
		}
	}
	return lists
}

func stackFixed(op *opcode.Op, list byte) string {
	stack, pulls := stackOf(op)
	registers := listed(op, list)
	switch {
	case !pulls:
		return lines(push(stack, registers), spend(anyCycles), advance(op.Size))
	case slices.Contains(registers, "pc"):
		return pull(stack, registers)
	}
	return lines(pull(stack, registers), advance(op.Size))
}

// stackAny is a PSH or PUL that looks at its post-byte as it runs.
func stackAny(op *opcode.Op) string {
	stack, pulls := stackOf(op)
	var steps []string
	for i, register := range stackOrder(stack) {
		bytes := width(register) / 8
		step := lines(fmt.Sprintf("sp -= %d", bytes), pushOne(register, "int(sp)"))
		if pulls {
			step = lines(pullOne(register, "int(sp)"), fmt.Sprintf("sp += %d", bytes))
		}
		steps = append(steps, fmt.Sprintf("if list&0x%02X != 0 {\n%s\n}", 1<<i, step))
	}
	start := "sp, list := " + get(stack) + ", c.operand[pc]"
	if pulls {
		return lines(start, leaveIf("sp >= c.ramEnd-stackAll"), spend(anyCycles), advance(op.Size), lines(steps...), get(stack)+" = sp")
	}
	slices.Reverse(steps)
	return lines(start, leaveIf("sp < stackAll || sp >= c.ramEnd"), spend(anyCycles), advance(op.Size), "next := pc", lines(steps...), get(stack)+" = sp")
}

// push stacks registers, of which "pc" has the value next. The processor reads
// the byte that the pointer starts at, so that must be RAM too.
func push(stack string, registers []string) string {
	bytes, steps := layOut(registers, pushOne)
	return lines(fmt.Sprintf("sp := %s - %d", get(stack), bytes),
		leaveIf(fmt.Sprintf("sp >= c.ramEnd-%d", bytes)), steps, get(stack)+" = sp")
}

// pull unstacks registers. The processor reads one byte more.
func pull(stack string, registers []string) string {
	bytes, steps := layOut(registers, pullOne)
	return lines("sp := "+get(stack), leaveIf(fmt.Sprintf("sp >= c.ramEnd-%d", bytes)),
		spend(anyCycles), steps, fmt.Sprintf("%s = sp + %d", get(stack), bytes))
}

// layOut gives each register its place upwards from sp.
func layOut(registers []string, move func(register, at string) string) (bytes int, code string) {
	for _, register := range registers {
		code = lines(code, move(register, fmt.Sprintf("int(sp)+%d", bytes)))
		bytes += width(register) / 8
	}
	return bytes, code
}

func pushOne(register, at string) string {
	if register == "pc" {
		return store(16, at, "next")
	}
	v := register + "Value"
	return lines(v+" := "+get(register), store(width(register), at, v))
}

func pullOne(register, at string) string {
	value := load(width(register), "c.ram", at)
	switch register {
	case "pc":
		return "pc = " + value
	case "cc":
		return lines("cc := "+value, set("cc", "cc"))
	case "s": // pulling S does not arm NMI
		return get(register) + " = " + value
	}
	return set(register, value)
}
