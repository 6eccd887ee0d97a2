package native

import (
	"coco/basic/float40"
	"coco/rom"
)

// The operands that have names: variables, elements and FNs.

// variable compiles the reading of a simple variable or an element.
func (c *compiler) variable() value {
	n := c.name()
	c.cost += costLoad
	switch {
	case c.peek() == '(' && n.isString():
		return value{text: c.stringElement(c.element(n))}
	case c.peek() == '(':
		return c.load(c.element(n))
	case n.isString():
		return value{text: &c.scalar(n).text}
	}
	return value{number: c.e.value(c.scalar(n))}
}

// element is an array and its subscripts.
type element struct {
	array      *array
	subscripts []*number
}

// element compiles the subscripts of an array.
func (c *compiler) element(n name) element {
	e, overdue := c.e, c.overdue
	el := element{array: e.array(n)}
	for c.expect('('); ; {
		subscript := c.numeric().number
		el.subscripts = append(el.subscripts, subscript)
		if !c.accept(',') {
			break
		}
		c.postpone(func() { e.whole(subscript, e.subscriptLimit()) })
	}
	c.expect(')')
	c.overdue = overdue

	rank := len(el.subscripts)
	c.cost += costElement + cycles(rank-1)*costSubscript
	if e.big == nil {
		for header := range e.headers {
			if name(e.ram.word(header)) == n {
				return el
			}
			c.cost += costPassArray
		}
		c.creates += headerSize(rank) + arrayBytes(defaultLengths(rank), wordLimit)
	}
	return el
}

func (c *compiler) load(el element) value {
	switch e, s := c.e, el.subscripts; len(s) {
	case 1:
		if c.last != nil && c.last.op == opAdd && s[0] == &c.last.own {
			c.last.op = opLoadAt
		}
		return value{number: c.emit(instruction{op: opLoad1, array: el.array, a: s[0]}).result}
	case 2:
		return value{number: c.emit(instruction{op: opLoad2, array: el.array, a: s[0], b: s[1]}).result}
	default:
		return c.computeBy(func() number { return float40.Unpack(el.array.element(e.locate(el.array, s))) })
	}
}

func (c *compiler) store(el element, from *number) {
	switch e, s := c.e, el.subscripts; len(s) {
	case 1:
		c.emit(instruction{op: opStore1, array: el.array, a: s[0], c: from})
	case 2:
		c.emit(instruction{op: opStore2, array: el.array, a: s[0], b: s[1], c: from})
	default:
		c.call(func() { from.Pack(el.array.element(e.locate(el.array, s))) })
	}
}

func (c *compiler) stringElement(el element) *stringRef {
	e, text := c.e, new(stringRef)
	if len(el.subscripts) == 1 {
		c.emit(instruction{op: opString1, array: el.array, a: el.subscripts[0], text: text})
	} else {
		c.call(func() { text.point(el.array, e.locate(el.array, el.subscripts)) })
	}
	return text
}

// move sets a variable, if possible by having the last instruction put its
// result there.
func (c *compiler) move(variable, from *number) {
	if c.last == nil || from != &c.last.own {
		c.compute(opMove, from, nil)
	}
	c.last.result = variable
}

// userFunction compiles a call of an FN, with its body as it is now defined.
func (c *compiler) userFunction() value {
	e, n := c.e, c.name()
	need(!n.isString())
	definition := c.scalar(n | functionName)
	definition.inlined = true
	argument := c.parenthesized().number
	need(argument != nil && definition.address != 0)
	body, variable := e.ram.word(definition.address+rom.FnBody), e.numberAt(e.ram.word(definition.address+rom.FnParameter))
	need(variable != nil && body >= e.programStart)

	// An overdue check may be of the parameter, so cannot wait until that changes.
	overdue := c.overdue
	if overdue != nil {
		c.call(func() {})
	}
	c.overdue = nil
	parameter := e.value(variable)
	saved := c.compute(opMove, parameter, nil).number
	c.move(parameter, argument)
	c.changes(parameter)

	after := c.at
	c.at = body
	result := c.numeric()
	need(c.atEnd() && c.at < e.variablesStart)
	c.at, c.overdue = after, overdue
	if result.number == parameter {
		result = c.compute(opMove, parameter, nil)
	}
	c.compute(opMove, saved, nil)
	c.last.result = parameter
	c.cost += costUserFunction
	return result
}
