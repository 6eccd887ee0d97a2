package asm

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// expr is a parsed expression. A fault in its evaluation is left in the context.
type expr func(c *context) int

// context is what an expression or encoder sees while one statement is laid out.
type context struct {
	assembler *assembler
	statement *statement
	// minSize stops an instruction from shrinking, so that the layout settles.
	minSize int
	err     error // the first fault
}

func (c *context) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// ranged returns the value of e, which must lie between lo and hi.
func (c *context) ranged(e expr, what string, lo, hi int) int {
	v := e(c)
	if v < lo || v > hi {
		c.fail(fmt.Errorf("%s %d is outside %d to %d", what, v, lo, hi))
		return lo
	}
	return v
}

// byte returns e as one byte, signed or not.
func (c *context) byte(e expr) byte { return byte(c.ranged(e, "byte", -0x80, 0xFF)) }

// word returns e as two bytes, signed or not.
func (c *context) word(e expr) uint16 { return uint16(c.ranged(e, "word", -0x8000, 0xFFFF)) }

func constant(v int) expr { return func(*context) int { return v } }

func here(c *context) int { return c.statement.address }

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}

type binaryOperator struct {
	precedence int
	apply      func(x, y int) int
}

var binaryOperators = map[string]binaryOperator{
	"||": {1, func(x, y int) int { return truth(x != 0 || y != 0) }},
	"&&": {2, func(x, y int) int { return truth(x != 0 && y != 0) }},
	"|":  {3, func(x, y int) int { return x | y }},
	"^":  {4, func(x, y int) int { return x ^ y }},
	"&":  {5, func(x, y int) int { return x & y }},
	"==": {6, func(x, y int) int { return truth(x == y) }},
	"!=": {6, func(x, y int) int { return truth(x != y) }},
	"<":  {7, func(x, y int) int { return truth(x < y) }},
	"<=": {7, func(x, y int) int { return truth(x <= y) }},
	">":  {7, func(x, y int) int { return truth(x > y) }},
	">=": {7, func(x, y int) int { return truth(x >= y) }},
	"<<": {8, func(x, y int) int { return x << uint(y) }},
	">>": {8, func(x, y int) int { return x >> uint(y) }},
	"+":  {9, func(x, y int) int { return x + y }},
	"-":  {9, func(x, y int) int { return x - y }},
	"*":  {10, func(x, y int) int { return x * y }},
	"/":  {10, func(x, y int) int { return x / y }},
	"%":  {10, func(x, y int) int { return x % y }},
}

var unaryOperators = map[string]func(x int) int{
	"+": func(x int) int { return x },
	"-": func(x int) int { return -x },
	"~": func(x int) int { return ^x },
	"!": func(x int) int { return truth(x == 0) },
}

// exprParser reads one expression by precedence climbing.
type exprParser struct {
	assembler *assembler
	rest      string
	terms     int
}

func (a *assembler) parseExpr(text string) (expr, error) {
	p := exprParser{assembler: a, rest: text}
	e, err := p.binary(0)
	if err == nil && p.rest != "" {
		err = fmt.Errorf("unexpected %q in expression", p.rest)
	}
	return e, err
}

// binary reads terms joined by operators of more than the given precedence.
func (p *exprParser) binary(precedence int) (expr, error) {
	left, err := p.term()
	for err == nil {
		p.rest = strings.TrimSpace(p.rest)
		name := p.rest[:min(2, len(p.rest))]
		if _, ok := binaryOperators[name]; !ok {
			name = p.rest[:min(1, len(p.rest))]
		}
		op := binaryOperators[name]
		if op.precedence <= precedence {
			break
		}
		p.rest = p.rest[len(name):]
		var right expr
		right, err = p.binary(op.precedence)
		left = op.join(left, right, name == "/" || name == "%")
	}
	return left, err
}

func (op binaryOperator) join(left, right expr, divides bool) expr {
	return func(c *context) int {
		x, y := left(c), right(c)
		if divides && y == 0 {
			c.fail(errors.New("division by zero"))
			return 0
		}
		return op.apply(x, y)
	}
}

var wordPattern = regexp.MustCompile(`^[$%]?[\w.]+`)

func (p *exprParser) term() (expr, error) {
	if p.terms++; p.terms > maxDepth {
		return nil, fmt.Errorf("expression has more than %d terms", maxDepth)
	}
	text := strings.TrimSpace(p.rest)
	if text == "" {
		return nil, errors.New("missing value")
	}
	p.rest = text[1:]
	if apply := unaryOperators[text[:1]]; apply != nil {
		operand, err := p.term()
		return func(c *context) int { return apply(operand(c)) }, err
	}
	switch {
	case text[0] == '*':
		return here, nil
	case text[0] == '(':
		return p.parenthesized()
	case isCharacter(text):
		p.rest = text[3:]
		return constant(int(text[1])), nil
	}
	word := wordPattern.FindString(text)
	if word == "" {
		return nil, fmt.Errorf("unexpected %q in expression", text)
	}
	p.rest = text[len(word):]
	if strings.ContainsAny(word[:1], "$%0123456789") {
		return parseNumber(word)
	}
	return reference(p.assembler.qualify(word)), nil
}

func (p *exprParser) parenthesized() (expr, error) {
	e, err := p.binary(0)
	if err != nil {
		return nil, err
	}
	var closed bool
	if p.rest, closed = strings.CutPrefix(p.rest, ")"); !closed {
		return nil, errors.New("missing )")
	}
	return e, nil
}

func parseNumber(word string) (expr, error) {
	digits, base := word, 10
	switch word[0] {
	case '$':
		digits, base = word[1:], 16
	case '%':
		digits, base = word[1:], 2
	}
	v, err := strconv.ParseUint(digits, base, 31)
	if err != nil {
		return nil, fmt.Errorf("bad number %q", word)
	}
	return constant(int(v)), nil
}

func reference(name string) expr {
	return func(c *context) int {
		v, err := c.assembler.lookUp(name)
		c.fail(err)
		return v
	}
}
