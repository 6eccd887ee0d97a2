package main

import (
	"fmt"

	"coco/emulator/internal/fast/shape"
	"coco/emulator/m6809/opcode"
)

// A mode is a handler's way to find its operand.
type mode struct {
	shape   shape.Shape
	name    string
	size    string // of the instruction
	address string // declares ea
	guard   string // leaves if the handler does not fit
	commit  string // changes a register, once the instruction is sure to finish
	pointer bool   // address also declares variant, for the pointer that it may have read
}

// plain is the mode of an instruction whose address was settled in decoding it.
func plain(op opcode.Op, s shape.Shape, name string) mode {
	return mode{shape: s, name: name, size: fmt.Sprint(op.Size), address: "ea := c.operand[at]"}
}

func modes(op opcode.Op) []mode {
	size, offset := fmt.Sprint(op.Size), baseAddress("c.base[at]", "c.operand[at]")
	switch op.Mode {
	case opcode.Direct:
		return []mode{{shape: shape.General, name: "<n", size: size, address: baseAddress("isa.DP", "c.operand[at]")}}
	case opcode.Indexed:
		general := lines(offset, addAccumulator("c.accumulator[at]"),
			"variant := 0", "if c.indirect[at] {", read(16, "ea", "", "variant = pointerInROM"), "}")
		return []mode{
			{shape: shape.Short, name: "n5,r", size: size, address: offset},
			{shape: shape.Byte, name: "n8,r", size: fmt.Sprint(op.Size + 1), address: offset},
			{shape: shape.Stepped, name: ",r+ or ,-r", size: size, address: offset, commit: stepBase("c.base[at]", "c.step[at]")},
			{shape: shape.General, name: "indexed", size: "uint16(c.size[at])", address: general, pointer: true},
		}
	}
	return []mode{plain(op, shape.General, when(isImmediate(op), "#n"))}
}

// spend moves the clock past an instruction in this mode, whose operand may be in ROM.
func (m mode) spend(inROM bool) string {
	mixed := "clock = (clock + sam.Ticks(c.lead[at])) | sam.Ticks(c.round[at]) + sam.Ticks(c.tail[at])"
	if m.pointer || inROM {
		variant := when(m.pointer, "variant") + when(m.pointer && inROM, "|") + when(inROM, "operandInROM")
		mixed = `d := &c.timings[c.timing[at]%maxTimings][` + variant + `]
			clock = (clock + sam.Ticks(d.lead)) | sam.Ticks(d.round) + sam.Ticks(d.tail)`
	}
	return lines("if mixed {", mixed, "} else {", "clock += sam.Ticks(c.cycles[at])", "}")
}

// idleCycle spends one that the decoder could not foresee.
const idleCycle = `if mixed {
		clock = (clock + sam.FastCycle) | (sam.FastCycle - 1)
	} else {
		clock++
	}`

// ramLimit names the first address at which a value of this width is not all in RAM.
func ramLimit(bits int) string {
	if bits == 8 {
		return "c.ramEnd"
	}
	return "c.lastRAM"
}

// load is the value of this width at an int index of an array.
func load(bits int, array, index string) string {
	if bits == 8 {
		return fmt.Sprintf("%s[%s]", array, index)
	}
	return fmt.Sprintf("uint16(%[1]s[%[2]s])<<8 | uint16(%[1]s[%[2]s+1])", array, index)
}

// store writes the variable v to RAM at an int index.
func store(bits int, index, v string) string {
	if bits == 8 {
		return fmt.Sprintf("c.ram[%s] = %s", index, v)
	}
	return fmt.Sprintf("c.ram[%[1]s], c.ram[%[1]s+1] = uint8(%[2]s>>8), uint8(%[2]s)", index, v)
}

// read sets target from RAM or ROM at ea, and then runs inRAM or inROM.
func read(bits int, target, inRAM, inROM string) string {
	return lines("if ea < "+ramLimit(bits)+" {",
		target+" = "+load(bits, "c.ram", "int(ea)"), inRAM,
		"} else if ea-sam.ROMStart < c.romWords {",
		target+" = "+load(bits, "c.rom", "int(ea%sam.ROMStart)"), inROM,
		"} else {\ngoto leave\n}")
}

func leaveIf(condition string) string { return "if " + condition + " {\ngoto leave\n}" }
