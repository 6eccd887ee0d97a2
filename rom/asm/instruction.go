package asm

import (
	"encoding/binary"
	"fmt"
	"strings"

	"coco/emulator/m6809/opcode"
)

// modes holds the forms of one mnemonic.
type modes map[opcode.Mode]opcode.Op

var instructions = indexInstructions()

func indexInstructions() map[string]modes {
	index := map[string]modes{}
	for _, op := range opcode.Table {
		if index[op.Mnemonic] == nil {
			index[op.Mnemonic] = modes{}
		}
		index[op.Mnemonic][op.Mode] = op
	}
	for alias, name := range map[string]string{
		"bhs": "bcc", "blo": "bcs", "lbhs": "lbcc", "lblo": "lbcs", "lsl": "asl", "lsla": "asla", "lslb": "aslb",
	} {
		index[alias] = index[name]
	}
	// A self-sizing branch has two forms, a short and a long.
	for condition := range strings.FieldsSeq("hi ls cc hs cs lo ne eq vc vs pl mi ge lt gt le") {
		index["jb"+condition] = modes{
			opcode.Relative8:  index["b"+condition][opcode.Relative8],
			opcode.Relative16: index["lb"+condition][opcode.Relative16],
		}
	}
	for branch, jump := range map[string]string{"bra": "jmp", "bsr": "jsr"} {
		index["j"+branch] = modes{
			opcode.Relative8: index[branch][opcode.Relative8],
			opcode.Extended:  index[jump][opcode.Extended],
		}
	}
	return index
}

// find returns the first of the wanted forms that the mnemonic has.
func (m modes) find(wanted ...opcode.Mode) (opcode.Op, bool) {
	for _, mode := range wanted {
		if op, ok := m[mode]; ok {
			return op, true
		}
	}
	return opcode.Op{}, false
}

// parseInstruction picks the addressing mode from the look of the operand.
func (a *assembler) parseInstruction(name string, m modes, operand string) (encoder, error) {
	if op, ok := m[opcode.Inherent]; ok {
		if operand != "" {
			return nil, fmt.Errorf("%s takes no operand", name)
		}
		return fixed(op.Bytes()), nil
	}
	if op, ok := m[opcode.RegisterPair]; ok {
		return parseRegisterPair(op, splitList(operand))
	}
	if op, ok := m[opcode.RegisterList]; ok {
		return parseRegisterList(op, splitList(operand))
	}
	if _, ok := m.find(opcode.Relative8, opcode.Relative16); ok {
		target, err := a.parseExpr(operand)
		return branch(m, target), err
	}

	kind := "a memory"
	switch {
	case strings.HasPrefix(operand, "#"):
		if op, ok := m.find(opcode.Immediate8, opcode.Immediate16); ok {
			value, err := a.parseExpr(operand[1:])
			return immediate(op, value), err
		}
		kind = "an immediate"
	case strings.HasPrefix(operand, "[") || len(splitList(operand)) > 1:
		if op, ok := m[opcode.Indexed]; ok {
			return a.parseIndexed(op, operand)
		}
		kind = "an indexed"
	default:
		if _, ok := m[opcode.Extended]; ok {
			address, width, err := a.parseSized(operand)
			return memory(m, address, width, a.page), err
		}
	}
	return nil, fmt.Errorf("%s does not take %s operand", name, kind)
}

// width is the size that the source demands for an address or offset.
type width int

const (
	anyWidth width = iota
	byteWidth
	wordWidth
)

// parseSized parses an expression that may start with < or >.
func (a *assembler) parseSized(text string) (expr, width, error) {
	w := anyWidth
	if rest, ok := strings.CutPrefix(text, "<"); ok {
		text, w = rest, byteWidth
	} else if rest, ok := strings.CutPrefix(text, ">"); ok {
		text, w = rest, wordWidth
	}
	e, err := a.parseExpr(text)
	return e, w, err
}

func fixed(code []byte) encoder { return func(*context) []byte { return code } }

func immediate(op opcode.Op, value expr) encoder {
	return func(c *context) []byte {
		if op.Mode == opcode.Immediate8 {
			return append(op.Bytes(), c.byte(value))
		}
		return binary.BigEndian.AppendUint16(op.Bytes(), c.word(value))
	}
}

func memory(m modes, address expr, w width, page expr) encoder {
	direct, extended := m[opcode.Direct], m[opcode.Extended]
	return func(c *context) []byte {
		v := c.word(address)
		onPage := int(v>>8) == page(c)
		if w == byteWidth && !onPage {
			c.fail(fmt.Errorf("$%04X is not on the direct page", v))
		}
		if w == byteWidth || w == anyWidth && onPage && direct.Size >= c.minSize {
			return append(direct.Bytes(), byte(v))
		}
		return binary.BigEndian.AppendUint16(extended.Bytes(), v)
	}
}

func fitsInt8(v int) bool { return v == int(int8(v)) }

// branch uses the short form if it reaches, or if there is no other.
func branch(m modes, target expr) encoder {
	short, hasShort := m[opcode.Relative8]
	long, hasLong := m.find(opcode.Relative16, opcode.Extended)
	return func(c *context) []byte {
		to := int(c.word(target))
		offset := to - (c.statement.address + short.Size)
		switch {
		case !hasLong || hasShort && fitsInt8(offset) && short.Size >= c.minSize:
			if !fitsInt8(offset) {
				c.fail(fmt.Errorf("branch of %d bytes is out of range; j%s would reach", offset, short.Mnemonic))
			}
			return append(short.Bytes(), byte(offset))
		case long.Mode == opcode.Relative16:
			to -= c.statement.address + long.Size
		}
		return binary.BigEndian.AppendUint16(long.Bytes(), uint16(to))
	}
}

// register holds the two ways a postbyte names a register.
type register struct {
	code byte // in EXG and TFR; bit 3 marks the 8-bit ones
	mask byte // in PSH and PUL
}

var registers = map[string]register{
	"d": {0, 0x06}, "x": {1, 0x10}, "y": {2, 0x20}, "u": {3, 0x40}, "s": {4, 0x40}, "pc": {5, 0x80},
	"a": {8, 0x02}, "b": {9, 0x04}, "cc": {10, 0x01}, "dp": {11, 0x08},
}

func parseRegisterPair(op opcode.Op, names []string) (encoder, error) {
	if len(names) == 2 {
		from, knownFrom := registers[names[0]]
		to, knownTo := registers[names[1]]
		if knownFrom && knownTo && from.code&8 == to.code&8 {
			return fixed(append(op.Bytes(), from.code<<4|to.code)), nil
		}
	}
	return nil, fmt.Errorf("%s needs two registers of the same size", op.Mnemonic)
}

func parseRegisterList(op opcode.Op, names []string) (encoder, error) {
	stack := op.Mnemonic[len(op.Mnemonic)-1:]
	var mask byte
	for _, name := range names {
		r, ok := registers[name]
		if !ok || name == stack {
			return nil, fmt.Errorf("%s cannot move %q", op.Mnemonic, name)
		}
		mask |= r.mask
	}
	if mask == 0 {
		return nil, fmt.Errorf("%s needs a list of registers", op.Mnemonic)
	}
	return fixed(append(op.Bytes(), mask)), nil
}
