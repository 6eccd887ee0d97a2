package native

import (
	"coco/basic/float40"
	"coco/basic/token"
)

func total(f func(number) number) func(number) (number, error) {
	return func(x number) (number, error) { return f(x), nil }
}

var plainFunctions = map[token.Token]func(number) (number, error){
	token.FnSgn: total(number.Sgn),
	token.FnSin: total(float40.Sin),
	token.FnAtn: total(float40.Atn),
	token.FnTan: float40.Tan,
	token.FnExp: float40.Exp,
	token.FnLog: float40.Log,
	token.FnSqr: float40.Sqr,
}

// function compiles a call of a built-in function.
func (c *compiler) function(t token.Token) value {
	cost, known := functionCosts[t]
	need(known)
	c.cost += cost
	switch t {
	case token.FnLeft, token.FnRight, token.FnMid:
		return c.substring(t)
	case token.FnString:
		return c.repetition()
	case token.FnInstr:
		return c.search()
	case token.FnPoint:
		return c.point()
	case token.FnPpoint:
		return c.pixelColour()
	case token.FnVarptr:
		return c.varptr()
	}
	argument := c.parenthesized()
	if argument.text != nil {
		return c.ofString(t, argument)
	}
	return c.ofNumber(t, argument)
}

func (c *compiler) ofNumber(t token.Token, argument value) value {
	e, x := c.e, argument.number
	if f := plainFunctions[t]; f != nil {
		return c.computeBy(func() number { return e.checked(f(*x)) })
	}
	switch t {
	case token.FnAbs:
		v := c.compute(opAbs, x, nil)
		v.keepByte = argument.keepByte
		return v
	case token.FnInt:
		return c.rounding(c.emit(instruction{op: opInt, a: x}), argument, float40.Result.Int)
	case token.FnFix:
		return c.rounding(c.emit(instruction{op: opEvaluate}), argument, float40.Result.Fix)
	case token.FnCos:
		argument.withByte()
		return c.computeBy(func() number { return float40.Cos(float40.Result(*x)) })
	case token.FnRnd:
		c.changed = true
		if !argument.constant || *x > 0 {
			c.cost += costRndRange
		}
		v := c.computeKeeping(func() (float40.Result, error) { return e.seed.Rnd(*x) })
		if argument.constant && *x < wordLimit {
			v.keepByte = nil // only a huge result keeps one
		}
		return v
	case token.FnPeek:
		need(!argument.constant || !neverPlain(*x))
		c.mayGiveUp()
		return c.compute(opPeek, x, nil)
	case token.FnPos:
		need(argument.constant && *x == 0)
		return c.computeBy(func() number { return number(e.display.column()) })
	}
	return c.stringOfNumber(t, x)
}

// rounding finishes INT or FIX, which pass on the rounding byte of a huge number.
func (c *compiler) rounding(in *instruction, argument value, round func(float40.Result) float40.Result) value {
	in.evaluate = func() number { return number(round(float40.Result(*argument.number))) }
	v := value{number: in.result}
	if argument.keepByte != nil {
		v.keepByte = func() {
			argument.keepByte()
			in.op = opEvaluate
		}
	}
	return v
}

// argument compiles a number that must be from 0 up to a limit, and that is not
// the last of its statement or function. Its check is overdue until done is called.
func (c *compiler) argument(limit number) (r *number, done func()) {
	e, r := c.e, c.numeric().number
	c.cost += costArgument
	return r, c.postpone(func() { e.whole(r, limit) })
}

// blockPosition compiles the "(x,y" of SET, RESET and POINT.
func (c *compiler) blockPosition() (x, y *number, done func()) {
	c.expect('(')
	x, done = c.argument(blockColumns)
	c.expect(',')
	y, _ = c.argument(blockRows)
	return x, y, done
}

func (c *compiler) point() value {
	e := c.e
	x, y, done := c.blockPosition()
	c.expect(')')
	done()
	return c.computeBy(func() number {
		switch at, bit := e.blockAt(x, y); {
		case *at < block:
			return -1
		case *at&bit == 0:
			return 0
		default:
			return number(*at&colourBits>>4 + 1)
		}
	})
}

// varptr compiles VARPTR of something that exists, and is in RAM.
func (c *compiler) varptr() value {
	c.expect('(')
	e, n := c.e, c.name()
	if c.peek() != '(' {
		v := c.scalar(n)
		c.expect(')')
		need(v.address != 0 && v.text.host == nil)
		return constant(number(v.address))
	}
	el := c.element(n)
	c.expect(')')
	need(e.big == nil && e.exists(el.array))
	return c.computeBy(func() number {
		i := e.locate(el.array, el.subscripts)
		return number(el.array.address + i*float40.Size)
	})
}
