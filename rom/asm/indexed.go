package asm

import (
	"encoding/binary"
	"fmt"
	"strings"

	"coco/emulator/m6809/opcode"
)

// Postbytes of the indexed modes, before the register's bits are added.
const (
	postIncrement1 = 0x80
	postIncrement2 = 0x81
	postDecrement1 = 0x82
	postDecrement2 = 0x83
	postNoOffset   = 0x84
	postOffsetB    = 0x85
	postOffsetA    = 0x86
	postOffset8    = 0x88
	postOffset16   = 0x89
	postOffsetD    = 0x8B
	postRelative8  = 0x8C
	postRelative16 = 0x8D
	postAddress    = 0x8F
	postIndirect   = 0x10 // added to any of those but the single steps
)

// indexForms gives the postbyte of each operand that holds no expression.
var indexForms = func() map[string]byte {
	forms := map[string]byte{}
	for name, bits := range indexRegisters {
		for form, post := range map[string]byte{
			",r": postNoOffset, "a,r": postOffsetA, "b,r": postOffsetB, "d,r": postOffsetD,
			",r+": postIncrement1, ",r++": postIncrement2, ",-r": postDecrement1, ",--r": postDecrement2,
		} {
			form = strings.Replace(form, "r", name, 1)
			forms[form] = post | bits
			if post != postIncrement1 && post != postDecrement1 {
				forms["["+form+"]"] = post | bits | postIndirect
			}
		}
	}
	return forms
}()

var indexRegisters = map[string]byte{"x": 0x00, "y": 0x20, "u": 0x40, "s": 0x60}

func (a *assembler) parseIndexed(op opcode.Op, operand string) (encoder, error) {
	if post, ok := indexForms[strings.ReplaceAll(operand, " ", "")]; ok {
		return fixed(append(op.Bytes(), post)), nil
	}
	inner, indirect := operand, byte(0)
	if strings.HasPrefix(operand, "[") && strings.HasSuffix(operand, "]") {
		inner, indirect = operand[1:len(operand)-1], postIndirect
	}
	parts := splitList(inner)
	if len(parts) > 0 && parts[0] != "" {
		value, w, err := a.parseSized(parts[0])
		base := strings.Join(parts[1:], ",")
		if bits, ok := indexRegisters[base]; ok {
			return offsetFromRegister(op, bits|indirect, value, w), err
		}
		if base == "pcr" {
			return offsetFromHere(op, indirect, value, w), err
		}
		if len(parts) == 1 && indirect != 0 {
			return func(c *context) []byte { return withWord(op, postAddress|indirect, c.word(value)) }, err
		}
	}
	return nil, fmt.Errorf("%q is not an indexed operand", operand)
}

func offsetFromRegister(op opcode.Op, bits byte, value expr, w width) encoder {
	return func(c *context) []byte {
		offset := int(int16(c.word(value)))
		if w == anyWidth && op.Size >= c.minSize {
			if offset == 0 {
				return append(op.Bytes(), postNoOffset|bits)
			}
			if offset >= -16 && offset < 16 && bits&postIndirect == 0 {
				return append(op.Bytes(), bits|byte(offset)&0x1F)
			}
		}
		if c.takesByte(op, offset, w) {
			return append(op.Bytes(), postOffset8|bits, byte(offset))
		}
		return withWord(op, postOffset16|bits, uint16(offset))
	}
}

func offsetFromHere(op opcode.Op, bits byte, target expr, w width) encoder {
	return func(c *context) []byte {
		distance := int(c.word(target)) - (c.statement.address + op.Size)
		if c.takesByte(op, distance-1, w) {
			return append(op.Bytes(), postRelative8|bits, byte(distance-1))
		}
		return withWord(op, postRelative16|bits, uint16(distance-2))
	}
}

// takesByte decides between an offset of one byte and one of two.
func (c *context) takesByte(op opcode.Op, offset int, w width) bool {
	if w == byteWidth && !fitsInt8(offset) {
		c.fail(fmt.Errorf("offset %d does not fit in a byte", offset))
	}
	return w == byteWidth || w == anyWidth && fitsInt8(offset) && op.Size+1 >= c.minSize
}

func withWord(op opcode.Op, post byte, word uint16) []byte {
	return binary.BigEndian.AppendUint16(append(op.Bytes(), post), word)
}
