package main

import (
	"fmt"

	"coco/emulator/internal/fast/shape"
	"coco/emulator/m6809/opcode"
)

// A mode is a way to find an operand.
type mode struct {
	shape   shape.Shape
	name    string
	size    any    // of the instruction: a number or an expression
	address string // declares ea; empty if the operand is not in memory
	commit  string // changes a register, once the instruction is sure to finish
	pointer bool   // address also declares variant, for the pointer that it may have read
}

const indexRegister = "c.index[c.register[pc]%bases]"

// generalAddress serves the indexed modes that have no handler of their own.
var generalAddress = `ea, post := c.operand[pc], c.post[pc]
	switch base := ` + indexRegister + `; post & shape.ModeMask {
	case shape.OffsetA:
		ea = base + uint16(int8(a))
	case shape.OffsetB:
		ea = base + uint16(int8(b))
	case shape.OffsetD:
		ea = base + ` + get("d") + `
	case shape.NoOffset, shape.Offset8, shape.Offset16:
		ea += base
	}
	variant := 0
	if post&shape.Indirect != 0 {
		` + read(16, "ea", "", "variant = pointerInROM") + `
	}`

func modes(op *opcode.Op) []mode {
	const offset = "ea := " + indexRegister + " + c.operand[pc]"
	const step = indexRegister + " += uint16(c.step[pc])"
	switch op.Mode {
	case opcode.Direct:
		return []mode{{shape: shape.General, name: "<n", size: op.Size, address: "ea := c.index[regDP] | c.operand[pc]"}}
	case opcode.Extended:
		return []mode{{shape: shape.General, name: ">n", size: op.Size, address: "ea := c.operand[pc]"}}
	case opcode.Indexed:
		return []mode{
			{shape: shape.Short, name: "n5,r", size: op.Size, address: offset},
			{shape: shape.Byte, name: "n8,r", size: op.Size + 1, address: offset},
			{shape: shape.Stepped, name: ",r+ or ,-r", size: op.Size, address: offset, commit: step},
			{shape: shape.General, name: "indexed", size: "uint16(c.size[pc])", address: generalAddress, pointer: true},
		}
	case opcode.Inherent:
		return []mode{{shape: shape.General, size: op.Size}}
	}
	return []mode{{shape: shape.General, name: "#n", size: op.Size}}
}

// spend moves the clock past an instruction whose data is all in RAM. Its cycles
// are a number or an expression.
func spend(cycles any) string {
	return fmt.Sprintf(`if mixed {
		clock = (clock + sam.Ticks(c.lead[pc])) | sam.Ticks(c.round[pc]) + sam.Ticks(c.tail[pc])
	} else {
		clock += %v
	}`, cycles)
}

// spendVariant is spend for the given timing variant.
func spendVariant(variant string) string {
	return `if mixed {
		d := &c.timings[c.timing[pc]%maxTimings][` + variant + `]
		clock = (clock + sam.Ticks(d.lead)) | sam.Ticks(d.round) + sam.Ticks(d.tail)
	} else {
		clock += ` + anyCycles + `
	}`
}

const anyCycles = "sam.Ticks(c.cycles[pc])"

// spend moves the clock past an instruction in this mode, whose operand may be in ROM.
func (m mode) spend(inROM bool) string {
	switch {
	case m.pointer && inROM:
		return spendVariant("variant|operandInROM")
	case m.pointer:
		return spendVariant("variant")
	case inROM:
		return spendVariant("operandInROM")
	}
	return spend(anyCycles)
}

// ramLimit names the first address at which a value of this width is not all in RAM.
func ramLimit(bits int) string {
	if bits == 8 {
		return "c.ramEnd"
	}
	return "c.lastRAM"
}

// load is the value of this width at the int expression at in an array.
func load(bits int, array, at string) string {
	if bits == 8 {
		return fmt.Sprintf("%s[%s]", array, at)
	}
	return fmt.Sprintf("uint16(%[1]s[%[2]s])<<8 | uint16(%[1]s[%[2]s+1])", array, at)
}

// store writes the variable v to RAM at the int expression at.
func store(bits int, at, v string) string {
	if bits == 8 {
		return fmt.Sprintf("c.ram[%s] = %s", at, v)
	}
	return fmt.Sprintf("c.ram[%[1]s], c.ram[%[1]s+1] = uint8(%[2]s>>8), uint8(%[2]s)", at, v)
}

// read sets target from RAM or ROM at ea, and then runs inRAM or inROM.
func read(bits int, target, inRAM, inROM string) string {
	return fmt.Sprintf(`if ea < %s {
			%s = %s
			%[6]s
		} else if ea-sam.ROMStart < c.romWords {
			%[2]s = %[4]s
			%[5]s
		} else {
			goto leave
		}`, ramLimit(bits), target, load(bits, "c.ram", "int(ea)"), load(bits, "c.rom", "int(ea%sam.ROMStart)"), inROM, inRAM)
}

func leaveIf(condition string) string { return "if " + condition + " {\ngoto leave\n}" }

// operand declares m, of the given width, for an instruction that only reads it.
func (m mode) operand(bits int) string {
	if m.address == "" {
		return lines(fmt.Sprintf("m := uint%d(c.operand[pc])", bits), m.spend(false))
	}
	return lines(m.address, fmt.Sprintf("var m uint%d", bits), read(bits, "m", m.spend(false), m.spend(true)), m.commit)
}

// target declares ea for an instruction that writes there.
func (m mode) target(bits int) string {
	return lines(m.address, leaveIf("ea >= "+ramLimit(bits)), m.spend(false), m.commit)
}
