package native

import (
	"coco/basic/float40"
	"coco/basic/token"
)

// value is the result of a compiled expression: a number or a string.
type value struct {
	number   *number
	constant bool
	truth    bool // it is -1 or 0
	// keepByte is set if the number may have a rounding byte. Calling it makes
	// the register hold the byte, which otherwise it does not.
	keepByte func()

	text *stringRef
	open bool // the ROM holds a temporary descriptor for the string
}

func constant(x number) value {
	return value{number: &x, constant: true}
}

// level is how tightly an operator binds.
type level int

const (
	levelAll level = iota
	levelOr
	levelAnd
	levelNot
	levelCompare
	levelAdd
	levelMultiply
	levelNegate
	levelPower
)

func levelOf(t token.Token) level {
	switch t {
	case token.Or:
		return levelOr
	case token.And:
		return levelAnd
	case token.Greater, token.Equal, token.Less:
		return levelCompare
	case token.Plus, token.Minus:
		return levelAdd
	case token.Times, token.Divide:
		return levelMultiply
	case token.Power:
		return levelPower
	}
	return levelAll
}

func (c *compiler) expression() value { return c.above(levelAll) }

func (c *compiler) numeric() value {
	v := c.expression()
	need(v.number != nil)
	return v
}

// above compiles an expression whose operators bind tighter than a level.
func (c *compiler) above(floor level) value {
	c.depth++
	c.deepest = max(c.deepest, c.depth)
	need(c.depth <= maxDepth)
	c.cost += costExpression

	left := c.operand()
	for {
		operator := token.Token(c.peek())
		switch tightness := levelOf(operator); {
		case tightness == levelCompare && floor == levelNegate:
			// After a negated operand, all but the last byte of a comparison is lost.
			c.relation()
			c.at--
			fallthrough
		case tightness <= floor:
			c.depth--
			return left
		case tightness == levelCompare:
			left = c.comparison(left)
		case left.text != nil:
			c.expect(token.Plus)
			left = c.concatenation(left)
		default:
			c.at++
			right := c.above(tightness)
			need(right.number != nil)
			left = c.arithmetic(operator, left, right)
		}
	}
}

// compute adds an instruction that works out a number.
func (c *compiler) compute(op opcode, a, b *number) value {
	return value{number: c.emit(instruction{op: op, a: a, b: b}).result}
}

// computeBy is compute for a function.
func (c *compiler) computeBy(evaluate func() number) value {
	return value{number: c.emit(instruction{op: opEvaluate, evaluate: evaluate}).result}
}

// computeKeeping is computeBy for a result that may have a rounding byte.
func (c *compiler) computeKeeping(evaluate func() (float40.Result, error)) value {
	e, in := c.e, c.emit(instruction{op: opEvaluate})
	in.evaluate = func() number { return in.keeping(e.checkedResult(evaluate())) }
	return value{number: in.result, keepByte: func() { in.flag = true }}
}

// withByte returns the register of a number, with its rounding byte.
func (v value) withByte() *number {
	if v.keepByte != nil {
		v.keepByte()
	}
	return v.number
}

func (c *compiler) arithmetic(operator token.Token, left, right value) value {
	c.cost += operatorCosts[operator]
	l, r := left.number, right.number
	switch operator {
	case token.Plus:
		return c.addition(opAdd, opSum, l, right)
	case token.Minus:
		if right.constant && right.keepByte == nil {
			return c.addition(opAdd, opSum, l, constant(-*r))
		}
		return c.addition(opSubtract, opDifference, l, right)
	case token.Times:
		return c.compute(opMultiply, l, r)
	case token.Divide:
		return c.compute(opDivide, l, r)
	case token.And:
		return c.logic(opAnd, opBoth, left, right)
	case token.Or:
		return c.logic(opOr, opEither, left, right)
	}
	e := c.e
	return c.computeBy(func() number { return e.checked(float40.Pow(*l, *r)) })
}

// logic uses the simpler opcode for the results of comparisons.
func (c *compiler) logic(onIntegers, onTruths opcode, left, right value) value {
	if left.truth && right.truth {
		return value{number: c.compute(onTruths, left.number, right.number).number, truth: true}
	}
	return c.compute(onIntegers, left.number, right.number)
}

// addition uses the plain opcode unless a rounding byte comes in or is wanted.
func (c *compiler) addition(plain, withBytes opcode, left *number, right value) value {
	if right.keepByte != nil {
		plain = withBytes
	}
	v, in := c.compute(plain, left, right.withByte()), c.last
	v.keepByte = func() { in.op, in.flag = withBytes, true }
	return v
}

// relation is the set of orders for which a comparison is true.
type relation byte

const (
	greater relation = 1 << iota
	equal
	less
)

func (c *compiler) relation() (r relation) {
	for levelOf(token.Token(c.peek())) == levelCompare {
		bit := greater << (c.token() - token.Greater)
		need(r&bit == 0)
		r |= bit
	}
	return r
}

func (c *compiler) comparison(left value) value {
	holds, right := c.relation(), c.above(levelCompare)
	c.cost += costCompare
	need((left.text == nil) == (right.text == nil))
	if left.text != nil {
		left, right = c.stringOrder(left, right), constant(0)
	}
	// A relation of two orders is the opposite of the third.
	opposite := holds&(holds-1) != 0
	if opposite {
		holds ^= greater | equal | less
	}
	in := instruction{op: opLess, a: left.number, b: right.number, flag: opposite}
	switch holds {
	case 0:
		in.b = in.a
	case equal:
		in.op = opEqual
	case greater:
		in.a, in.b = in.b, in.a
	}
	return value{number: c.emit(in).result, truth: true}
}

// operand compiles a constant, a variable, a function call or a parenthesis,
// with any unary operators before it.
func (c *compiler) operand() value {
	c.operands++
	need(c.operands <= maxLength)
	switch first := c.peek(); {
	case isLetter(first):
		return c.variable()
	case isDigit(first) || first == '.' || first == '&':
		return c.literal()
	case first == '"':
		return c.stringLiteral()
	case first == '(':
		return c.parenthesized()
	}
	switch t := c.token(); t {
	case token.Plus:
		return c.operand()
	case token.Minus:
		return c.negation()
	case token.Not:
		v := c.above(levelNot)
		need(v.number != nil)
		c.cost += costNot
		// For an integer x, NOT x is -1-x. The OR converts x.
		return c.compute(opSubtract, constant(-1).number, c.compute(opOr, v.number, constant(0).number).number)
	case token.Fn:
		return c.userFunction()
	default:
		return c.function(t)
	}
}

func (c *compiler) parenthesized() value {
	c.expect('(')
	v := c.expression()
	c.expect(')')
	return v
}

func (c *compiler) literal() value {
	x, cost, err := c.number(c.cost)
	need(err == nil)
	c.cost = cost
	v := constant(x.Number())
	if number(x) != x.Number() {
		v.keepByte = func() { *v.number = number(x) }
	}
	return v
}

func (c *compiler) negation() value {
	v := c.above(levelNegate)
	need(v.number != nil)
	if v.constant && v.keepByte == nil {
		return constant(-*v.number)
	}
	negated := c.compute(opNegate, v.number, nil)
	negated.keepByte = v.keepByte
	return negated
}
