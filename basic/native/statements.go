package native

import (
	"coco/basic/screen"
	"coco/basic/token"
	"coco/rom"
)

// command compiles a statement, from its first character on.
func (c *compiler) command() {
	if c.atEnd() {
		return
	}
	if isLetter(c.peek()) {
		c.assignment()
		return
	}
	switch c.token() {
	case token.Let:
		c.assignment()
	case token.FnMid:
		c.overwrite()
	case token.Rem, token.Apostrophe, token.Else:
		c.skipTo(c.ram.lineEnd(c.at), costRemarkByte)
	case token.Data:
		end, _ := c.ram.statementEnd(c.at)
		c.skipTo(end, costSkipByte)
	case token.Read:
		c.read()
	case token.Restore:
		c.call(c.e.restore)
	case token.For:
		c.forLoop()
	case token.Next:
		c.next()
	case token.If:
		c.condition()
	case token.Go:
		c.jump()
	case token.On:
		c.choice()
	case token.Return:
		need(c.atEnd())
		c.cost += costReturn
		c.emit(instruction{op: opReturn})
	case token.Print:
		c.print()
	case token.Cls:
		c.clearScreen()
	case token.Set:
		c.set()
	case token.Reset:
		c.reset()
	case token.Pset:
		c.plot(rom.Foreground)
	case token.Preset:
		c.plot(rom.Background)
	case token.Poke:
		c.poke()
	default:
		need(false)
	}
}

func (c *compiler) skipTo(end int, perByte cycles) {
	c.cost += cycles(end-c.at) * perByte
	c.at = end
}

// stringTarget compiles the string variable that a statement begins by finding.
func (c *compiler) stringTarget(n name) *stringRef {
	need(n.isString())
	if c.peek() == '(' {
		return c.stringElement(c.element(n))
	}
	c.target = c.creating(n)
	return &c.target.text
}

func (c *compiler) assignment() {
	e, n := c.e, c.name()
	switch {
	case n.isString():
		target := c.stringTarget(n)
		c.expect(token.Equal)
		source := c.consume(c.expression())
		if source.temporary && e.big == nil {
			c.last.text = target
		} else {
			c.call(func() { e.assign(target, source) })
		}
	case c.peek() == '(':
		el := c.element(n)
		done := c.postpone(func() { e.locate(el.array, el.subscripts) })
		c.expect(token.Equal)
		from := c.numeric().number
		done()
		c.store(el, from)
	default:
		c.assignNumber(n)
	}
}

// assignNumber compiles an assignment to a simple variable, after its name.
func (c *compiler) assignNumber(n name) {
	c.target = c.creating(n)
	c.expect(token.Equal)
	c.move(c.e.value(c.target), c.numeric().number)
}

func (c *compiler) read() {
	for more := true; more; more = c.accept(',') {
		c.readInto(c.name())
		c.cost += costRead
		c.irreversible = true
	}
	need(c.atEnd())
}

func (c *compiler) readInto(n name) {
	e := c.e
	switch {
	case c.peek() == '(' && n.isString():
		target := c.stringElement(c.element(n))
		c.call(func() { e.readInto(target) })
	case c.peek() == '(':
		el := c.element(n)
		c.call(func() {
			target, it := el.array.element(e.locate(el.array, el.subscripts)), e.readNumber()
			it.number.Pack(target)
			e.finishItem(it)
		})
	case n.isString():
		v := c.creating(n)
		c.call(func() {
			e.create(v)
			e.readInto(&v.text)
		})
	default:
		v := c.creating(n)
		target := e.value(v)
		c.call(func() {
			e.create(v)
			it := e.readNumber()
			*target = it.number
			e.finishItem(it)
		})
	}
}

func (c *compiler) print() {
	e := c.e
	if c.accept('@') {
		cell := c.numeric().number
		need(c.atEnd() || c.accept(',') && !c.atEnd())
		c.cost += costArgument
		c.call(func() { e.moveCursor(rom.Screen + e.whole(cell, screen.Cells)) })
	}
	endsLine := true
	for !c.atEnd() {
		endsLine = c.printItem()
		c.changed, c.effects.prints = true, true
	}
	if endsLine {
		c.call(func() { e.print(newLine) })
	}
}

var newLine = []byte{'\r'}

// printItem compiles one item of PRINT, and reports whether it is a value.
func (c *compiler) printItem() bool {
	e, d := c.e, &c.e.display
	switch {
	case c.accept(';'):
		c.cost += costSeparator
		return false
	case c.accept(','):
		c.call(func() {
			if d.column() < zoneWidth {
				e.print(spaces[d.column():zoneWidth])
			} else {
				e.print(newLine)
			}
		})
		return false
	case c.accept(token.Tab):
		column := c.numeric().number
		c.expect(')')
		c.cost += costArgument
		c.call(func() { e.print(spaces[:max(e.whole(column, byteLimit)-d.column(), 0)]) })
		return false
	}
	if v := c.expression(); v.text != nil {
		text := c.consume(v)
		c.call(func() { e.print(e.take(text)) })
	} else {
		spaced := c.peek() != ',' // a comma takes the place of the space
		c.call(func() {
			x, start := *v.number, len(d.printed)
			if d.printed = x.Append(d.printed); spaced {
				d.printed = append(d.printed, ' ')
			}
			e.show(start)
			e.budget -= formatCost(x)
		})
	}
	return true
}

func (c *compiler) clearScreen() {
	e := c.e
	c.cost += costClearScreen
	if c.atEnd() {
		c.call(func() { e.fillScreen(blankScreen) })
		return
	}
	colour := c.numeric().number
	c.mayGiveUp()
	c.call(func() {
		if n := e.whole(colour, byteLimit); n <= maxColour {
			e.fillScreen(colourScreens[n])
		} else {
			e.giveUp()
		}
	})
}

func (c *compiler) set() {
	x, y, done := c.blockPosition()
	c.expect(',')
	e, colour := c.e, c.numeric().number
	c.expect(')')
	done()
	c.cost += costSet
	c.call(func() {
		at, bit := e.blockAt(x, y)
		code := asBlock(*at)
		if n := e.whole(colour, maxColour+1); n > 0 { // colour 0 leaves the cell's own
			code = code&^colourBits | byte(n-1)<<4
		}
		*at = code | bit
	})
}

func (c *compiler) reset() {
	e := c.e
	x, y, done := c.blockPosition()
	c.expect(')')
	done()
	c.cost += costReset
	c.call(func() {
		at, bit := e.blockAt(x, y)
		*at = asBlock(*at) &^ bit
	})
}

func (c *compiler) poke() {
	e, address := c.e, c.numeric()
	need(!address.constant || !neverPlain(*address.number))
	done := c.postpone(func() { e.whole(address.number, wordLimit) })
	c.expect(',')
	b := c.numeric().number
	done()
	c.mayGiveUp()
	c.cost += costPoke
	c.emit(instruction{op: opPoke, a: address.number, b: b})
}
