package asm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// directive parses the operands of an operation that is not an instruction.
type directive func(a *assembler, s *statement, operands []string) error

var directives = map[string]directive{
	"align":   (*assembler).align,
	"assert":  (*assembler).assert,
	"export":  (*assembler).export,
	"fcb":     (*assembler).fcb,
	"fcc":     (*assembler).fcb,
	"fcs":     (*assembler).fcs,
	"fdb":     (*assembler).fdb,
	"fill":    (*assembler).fill,
	"org":     (*assembler).org,
	"rmb":     (*assembler).rmb,
	"section": (*assembler).section,
	"setdp":   (*assembler).setdp,
}

const addressSpace = 0x10000

// parseExprs parses operands, of which there must be count.
func (a *assembler) parseExprs(operands []string, count int) ([]expr, error) {
	if len(operands) != count {
		return nil, fmt.Errorf("needs %d operand(s), not %d", count, len(operands))
	}
	exprs := make([]expr, count)
	for i, operand := range operands {
		var err error
		if exprs[i], err = a.parseExpr(operand); err != nil {
			return nil, err
		}
	}
	return exprs, nil
}

func unquote(operand string) (string, error) {
	text, err := strconv.Unquote(operand)
	if err != nil || operand[0] != '"' {
		return "", fmt.Errorf("%q is not a string in double quotes", operand)
	}
	return text, nil
}

func (a *assembler) org(s *statement, operands []string) error {
	exprs, err := a.parseExprs(operands, 1)
	if err == nil {
		a.blocks = append(a.blocks, &block{position: s.position, name: "org " + operands[0], origin: exprs[0]})
	}
	return err
}

func (a *assembler) section(s *statement, operands []string) error {
	if len(operands) == 0 || !isName(operands[0]) {
		return errors.New("section needs a name")
	}
	b := &block{position: s.position, name: "section " + operands[0]}
	a.blocks = append(a.blocks, b)
	if len(operands) == 1 {
		return nil
	}
	exprs, err := a.parseExprs(operands[1:], 1)
	if err == nil {
		b.origin = exprs[0]
	}
	return err
}

func (a *assembler) setdp(_ *statement, operands []string) error {
	exprs, err := a.parseExprs(operands, 1)
	if err == nil {
		a.page = exprs[0]
	}
	return err
}

func (a *assembler) rmb(s *statement, operands []string) error {
	s.reserve = true
	exprs, err := a.parseExprs(operands, 1)
	s.encode = func(c *context) []byte { return padding[:c.ranged(exprs[0], "count", 0, addressSpace)] }
	return err
}

func (a *assembler) fill(s *statement, operands []string) error {
	exprs, err := a.parseExprs(operands, 2)
	s.encode = func(c *context) []byte {
		return bytes.Repeat([]byte{c.byte(exprs[0])}, c.ranged(exprs[1], "count", 0, a.Size))
	}
	return err
}

func (a *assembler) align(s *statement, operands []string) error {
	if len(a.blocks) == 0 || a.blocks[len(a.blocks)-1].origin == nil {
		return errors.New("align needs a block at a fixed address")
	}
	s.reserve = true
	exprs, err := a.parseExprs(operands, 1)
	s.encode = func(c *context) []byte {
		n := c.ranged(exprs[0], "alignment", 1, addressSpace)
		return padding[:(n-s.address%n)%n]
	}
	return err
}

func (a *assembler) fcb(s *statement, operands []string) error {
	var items []expr
	for _, operand := range operands {
		if !strings.HasPrefix(operand, `"`) {
			e, err := a.parseExpr(operand)
			if err != nil {
				return err
			}
			items = append(items, e)
			continue
		}
		text, err := unquote(operand)
		if err != nil {
			return err
		}
		for _, c := range []byte(text) {
			items = append(items, constant(int(c)))
		}
	}
	if len(items) == 0 {
		return errors.New("missing value")
	}
	s.encode = func(c *context) []byte {
		data := make([]byte, len(items))
		for i, e := range items {
			data[i] = c.byte(e)
		}
		return data
	}
	return nil
}

func (a *assembler) fcs(s *statement, operands []string) error {
	err := a.fcb(s, operands)
	plain := s.encode
	s.encode = func(c *context) []byte {
		data := plain(c)
		data[len(data)-1] |= 0x80
		return data
	}
	return err
}

func (a *assembler) fdb(s *statement, operands []string) error {
	exprs, err := a.parseExprs(operands, max(1, len(operands)))
	s.encode = func(c *context) []byte {
		var data []byte
		for _, e := range exprs {
			data = binary.BigEndian.AppendUint16(data, c.word(e))
		}
		return data
	}
	return err
}

func (a *assembler) assert(s *statement, operands []string) error {
	if len(operands) != 2 {
		return errors.New("assert needs a value and a message")
	}
	condition, err := a.parseExpr(operands[0])
	if err != nil {
		return err
	}
	message, err := unquote(operands[1])
	s.encode = func(c *context) []byte {
		if condition(c) == 0 {
			c.fail(fmt.Errorf("assertion failed: %q", message))
		}
		return nil
	}
	return err
}

func (a *assembler) export(s *statement, operands []string) error {
	for _, name := range operands {
		if !isName(name) || name[0] == '.' {
			return fmt.Errorf("%q is not a global name", name)
		}
	}
	a.exports = append(a.exports, operands...)
	s.encode = func(c *context) []byte {
		for _, name := range operands {
			reference(name)(c)
		}
		return nil
	}
	return nil
}
