package native

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"coco/basic/float40"
	"coco/basic/token"
	"coco/rom"
)

// Strings are reserved and released in the ROM's order, since that decides
// their addresses. How many are open at once is known from the text alone.

// openString counts a temporary descriptor of the ROM's.
func (c *compiler) openString() {
	c.temporaries++
	need(c.temporaries <= len(temporaries{}))
}

// consume returns a string that the next instruction is the last to use.
func (c *compiler) consume(v value) *stringRef {
	need(v.text != nil)
	if v.open {
		c.temporaries--
	}
	return v.text
}

// newString adds an instruction that makes a string, once its operands are
// consumed. The caller gives it a function that sets in.text, which is a
// temporary unless an assignment takes the result directly.
func (c *compiler) newString() (v value, in *instruction) {
	c.openString()
	c.changed = true
	v = value{text: &stringRef{descriptor: &c.e.heap.temporaries[c.temporaries-1], temporary: true}, open: true}
	return v, c.emit(instruction{op: opCall, text: v.text})
}

func (c *compiler) stringLiteral() value {
	d := c.quoted()
	c.openString()
	c.cost += costLiteral + cycles(d.length())*costLiteralByte
	return value{text: &stringRef{descriptor: &d}, open: true}
}

func (c *compiler) concatenation(left value) value {
	e, r, l := c.e, c.consume(c.operand()), c.consume(left)
	v, in := c.newString()
	c.cost += costConcatenate
	in.do = func() {
		length := l.length() + r.length()
		if length > maxStringLength {
			e.raise(rom.ErrorLs)
		}
		address := e.reserve(length)
		e.ram.put(e.ram.put(address, e.text(l)), e.text(r))
		e.release(r)
		e.release(l)
		in.text.set(length, address)
		e.budget -= cycles(length) * costCopyByte
	}
	return v
}

// stringOrder compiles a number whose sign says how two strings compare.
func (c *compiler) stringOrder(left, right value) value {
	e, r, l := c.e, c.consume(right), c.consume(left)
	c.cost += costCompareStrings
	return c.computeBy(func() number {
		second, first := e.take(r), e.take(l)
		if len(first) > 0 && len(second) > 0 && first[0] != second[0] {
			return number(first[0]) - number(second[0])
		}
		return number(bytes.Compare(first, second))
	})
}

// position converts a position in a string, which counts from 1.
func (e *Engine) position(r *number) int {
	n := e.whole(r, byteLimit)
	if n == 0 {
		e.raise(rom.ErrorFc)
	}
	return n
}

// optionalLength compiles the end of MID$: any length, and the parenthesis.
func (c *compiler) optionalLength() *number {
	length := constant(maxStringLength)
	if c.accept(',') {
		length = c.numeric()
		c.cost += costArgument
	}
	c.expect(')')
	return length.number
}

// substring compiles LEFT$, RIGHT$ or MID$.
func (c *compiler) substring(t token.Token) value {
	c.expect('(')
	e, whole := c.e, c.expression()
	c.expect(',')
	n, done := c.argument(byteLimit)
	count := n
	if t == token.FnMid {
		count = c.optionalLength()
	} else {
		c.expect(')')
	}
	done()
	source := c.consume(whole)
	v, in := c.newString()
	in.do = func() {
		skip, length := 0, e.whole(count, byteLimit)
		switch t {
		case token.FnRight:
			skip = max(source.length()-length, 0)
		case token.FnMid:
			skip = min(e.position(n)-1, source.length())
		}
		length = min(length, source.length()-skip)
		address := e.reserve(length)
		e.ram.put(address, e.take(source)[skip:skip+length])
		in.text.set(length, address)
		e.budget -= cycles(length) * costCopyByte
	}
	return v
}

// firstCharacter is ASC.
func (e *Engine) firstCharacter(s *stringRef) byte {
	text := e.take(s)
	if len(text) == 0 {
		e.raise(rom.ErrorFc)
	}
	return text[0]
}

// repetition compiles STRING$.
func (c *compiler) repetition() value {
	c.expect('(')
	count, done := c.argument(byteLimit)
	c.expect(',')
	e, pattern := c.e, c.expression()
	c.expect(')')
	if done(); pattern.text != nil {
		c.consume(pattern)
	}
	v, in := c.newString()
	in.do = func() {
		var character byte
		length := e.whole(count, byteLimit)
		if pattern.text != nil {
			character = e.firstCharacter(pattern.text)
		} else {
			character = byte(e.whole(pattern.number, byteLimit))
		}
		address := e.reserve(length)
		fill(e.ram[address:address+length], character)
		in.text.set(length, address)
		e.budget -= cycles(length) * costFillByte
	}
	return v
}

// search compiles INSTR.
func (c *compiler) search() value {
	c.expect('(')
	e, within, start, done := c.e, c.expression(), constant(1).number, func() {}
	if within.number != nil {
		start, done = within.number, c.postpone(func() { e.position(start) })
		c.expect(',')
		within = c.expression()
	}
	c.expect(',')
	pattern, source := c.consume(c.expression()), c.consume(within)
	c.expect(')')
	done()
	return c.computeBy(func() number {
		from, wanted, text := e.position(start), e.take(pattern), e.take(source)
		found, tried := 0, max(len(text)-from+1, 0)
		if tried > 0 {
			if i := bytes.Index(text[from-1:], wanted); i >= 0 {
				found, tried = from+i, i+1
			}
		}
		e.budget -= cycles(tried) * costSearchByte
		return number(found)
	})
}

// ofString compiles LEN, ASC or VAL.
func (c *compiler) ofString(t token.Token, argument value) value {
	e, s := c.e, c.consume(argument)
	switch t {
	case token.FnLen:
		return c.computeBy(func() number {
			length := s.length()
			e.release(s)
			return number(length)
		})
	case token.FnAsc:
		return c.computeBy(func() number { return number(e.firstCharacter(s)) })
	}
	need(t == token.FnVal)
	return c.computeKeeping(func() (float40.Result, error) {
		text := e.take(s)
		x, used, err := float40.Parse(text)
		e.budget -= parseCost(text[:used])
		return x, err
	})
}

// stringOfNumber compiles CHR$, STR$ or HEX$.
func (c *compiler) stringOfNumber(t token.Token, x *number) value {
	e := c.e
	v, in := c.newString()
	switch t {
	case token.FnChr:
		in.do = func() {
			character, address := e.whole(x, byteLimit), e.reserve(1)
			e.ram[address] = byte(character)
			in.text.set(1, address)
		}
	case token.FnStr:
		in.do = func() {
			var buffer [16]byte
			e.makeString(in.text, x.Append(buffer[:0]))
			e.budget -= formatCost(*x)
		}
	default:
		need(t == token.FnHex)
		in.do = func() {
			n := uint(e.whole(x, wordLimit))
			length := max((bits.Len(n)+3)/4, 1)
			address := e.reserve(length)
			for i := length - 1; i >= 0; i, n = i-1, n/16 {
				e.ram[address+i] = "0123456789ABCDEF"[n%16]
			}
			in.text.set(length, address)
		}
	}
	return v
}

// overwrite compiles the MID$ statement.
func (c *compiler) overwrite() {
	c.expect('(')
	e, target := c.e, c.stringTarget(c.name())
	c.cost += costOverwrite
	c.call(func() { // the variable first gets text of its own
		switch {
		case target.host != nil:
			e.keepInHost(target, e.text(target))
		case target.address() <= e.stackBase:
			e.assignCopy(target, target)
		}
	})
	c.irreversible = true
	c.expect(',')
	position := c.numeric().number
	done := c.postpone(func() { e.position(position) })
	count := c.optionalLength()
	c.postpone(func() { e.whole(count, byteLimit) })
	c.expect(token.Equal)
	source := c.consume(c.expression())
	done()
	c.call(func() {
		skip, length := e.position(position)-1, e.whole(count, byteLimit)
		from, to := e.take(source), e.text(target)
		if skip >= len(to) {
			e.raise(rom.ErrorFc)
		}
		length = min(length, len(to)-skip, len(from))
		for i := range length { // forwards, so that an overlap repeats
			to[skip+i] = from[i]
		}
		e.budget -= cycles(length) * costCopyByte
	})
}

// fill sets every byte of b to c.
func fill(b []byte, c byte) {
	for word := uint64(c) * 0x0101010101010101; len(b) >= 8; b = b[8:] {
		binary.LittleEndian.PutUint64(b, word)
	}
	for i := range b {
		b[i] = c
	}
}
