package native

import (
	"coco/basic/token"
	"coco/rom"
)

func (c *compiler) line() int { return int(c.statement.line) }

func (c *compiler) forLoop() {
	e, n := c.e, c.name()
	need(!n.isString())
	c.assignNumber(n)
	c.changes(e.value(c.target))
	c.expect(token.To)
	limit, step := c.numeric().number, constant(1).number
	if c.accept(token.Step) {
		step = c.numeric().number
	}
	c.peek()
	c.cost += costFor
	o := e.loopOpener(c.target, c.line(), c.at)
	c.call(func() { e.openLoop(o, *limit, *step) })
}

func (c *compiler) next() {
	c.cost += costNext
	if c.atEnd() {
		c.emit(instruction{op: opNext})
		return
	}
	for more := true; more; more = c.accept(',') {
		before, n := c.cost, c.name()
		v := c.scalar(n)
		need(!n.isString() && v.address != 0 && c.peek() != '(')
		if c.last != nil { // a later variable costs nothing until this loop ends
			c.last.extra, c.cost = c.cost-before+costNext, before
		}
		c.emit(instruction{op: opNext, a: c.e.value(v)})
	}
}

// destination compiles a line number. It returns the line's first statement,
// and what the ROM spends on getting there.
func (c *compiler) destination() (first *instruction, cost cycles) {
	wanted := 0
	for ; isDigit(c.peek()); c.at++ {
		need(wanted <= rom.MaxLineNumber/10)
		wanted = 10*wanted + int(c.peek()-'0')
		cost += costLineDigit
	}
	e, end := c.e, c.ram.lineEnd(c.at)
	cost += costGoto + cycles(end-c.at)*costRemarkByte
	at := e.programStart
	if wanted > c.line() {
		at = end + 1
	}
	for {
		link, found := c.ram.word(at), c.ram.word(at+rom.LineNumber)
		need(link > at && link < e.variablesStart && found <= wanted)
		if found == wanted {
			return e.follow(at-1, c.line()), cost
		}
		at, cost = link, cost+costPassLine
	}
}

// jumpKind reads the TO or SUB after GO, and reports whether it is SUB.
func (c *compiler) jumpKind() (gosub bool) {
	t := c.token()
	need(t == token.To || t == token.Sub)
	return t == token.Sub
}

// transfer compiles one line number of a GOTO or a GOSUB into an instruction
// that is not yet part of the statement.
func (c *compiler) transfer(gosub bool) instruction {
	in := instruction{op: opPass, statement: c.statement}
	if c.peek(); gosub {
		end, _ := c.ram.statementEnd(c.at)
		in.op, in.opener = opGosub, c.e.gosubOpener(c.line(), c.at)
		in.extra = costGosub + cycles(end-c.at)*costSkipByte
	}
	first, cost := c.destination()
	in.next, in.extra = first, in.extra+cost
	return in
}

func (c *compiler) jump() {
	in := c.transfer(c.jumpKind())
	c.cost += in.extra
	c.emit(in)
}

// choice compiles ON.
func (c *compiler) choice() {
	e, selector := c.e, c.numeric().number
	c.expect(token.Go)
	c.cost += costArgument
	var choices []instruction
	for gosub, more := c.jumpKind(), true; more; more = c.accept(',') {
		in := c.transfer(gosub)
		in.extra += cycles(len(choices)) * costPassChoice
		choices = append(choices, in)
	}
	need(len(choices) < byteLimit)
	c.call(func() {
		if n := e.whole(selector, byteLimit); n >= 1 && n <= len(choices) {
			e.next = &choices[n-1]
			e.budget -= e.next.extra
		} else {
			e.budget -= cycles(len(choices)) * costPassChoice
		}
	})
}

// condition compiles IF.
func (c *compiler) condition() {
	test := c.numeric().number
	if c.peek() != byte(token.Go) {
		c.expect(token.Then)
	}
	then := c.at
	yes, yesCost := c.branch()
	c.at = then
	no, noCost := c.alternative()

	in := c.last
	switch {
	case in != nil && test == &in.own && in.op == opLess:
		in.op = opIfLess
	case in != nil && test == &in.own && in.op == opEqual:
		in.op = opIfEqual
	default:
		in = c.emit(instruction{op: opIfEqual, a: test, b: constant(0).number, flag: true})
	}
	if in.flag {
		yes, no, yesCost, noCost = no, yes, noCost, yesCost
	}
	in.other, in.next, in.extra = yes, no, yesCost-noCost
	c.cost += noCost
}

// branch compiles what follows THEN or ELSE.
func (c *compiler) branch() (*instruction, cycles) {
	if isDigit(c.peek()) {
		return c.destination()
	}
	at := c.statement.place
	at.text = uint16(c.at - 1)
	return &c.e.statementAt(at).head, 0
}

// alternative finds the ELSE of an IF, counting nested ones, or the line's end.
func (c *compiler) alternative() (*instruction, cycles) {
	var cost cycles
	for open := 0; ; {
		end, ifs := c.ram.statementEnd(c.at)
		cost += costSkipStatement + cycles(end-c.at)*costSkipByte
		if c.at, open = end, open+ifs; c.byte() == 0 {
			return c.e.follow(end, c.line()), cost
		}
		if c.at++; !c.accept(token.Else) {
			continue
		}
		if open--; open < 0 {
			first, rest := c.branch()
			return first, cost + rest
		}
	}
}
