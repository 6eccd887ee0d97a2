package native

import (
	"coco/basic/float40"
	"coco/basic/token"
	"coco/rom"
)

// dataReader is READ's place in the program. It parses each item once.
type dataReader struct {
	next  *datum
	first *datum // where RESTORE goes
	known map[int]*datum
}

// datum is a value of the data pointer, and what READ finds there.
type datum struct {
	address            int
	asNumber, asString *item
}

// item is the result of one READ.
type item struct {
	number number
	err    error // from reading the number
	text   descriptor
	rest   *datum // nil if the DATA has run out
	bad    bool   // the item is followed by something other than a separator
	line   int    // the last line that the search for DATA entered, or noLine
	cost   cycles
}

const noLine = -1

func (d *dataReader) at(address int) *datum {
	found := d.known[address]
	if found == nil {
		if d.known == nil {
			d.known = map[int]*datum{}
		}
		found = &datum{address: address}
		d.known[address] = found
	}
	return found
}

func (d *dataReader) seek(address int) {
	if d.next == nil || d.next.address != address {
		d.next = d.at(address)
	}
}

func (e *Engine) restore() {
	if e.data.first == nil {
		e.data.first = e.data.at(e.programStart - 1)
	}
	e.data.next = e.data.first
}

// readNumber is READ for one numeric variable. The caller assigns the number,
// and then calls finishItem.
func (e *Engine) readNumber() *item {
	d := e.data.next
	if d.asNumber == nil {
		d.asNumber = e.parseItem(d.address, func(it *item, s *scanner) {
			var x float40.Result
			x, it.cost, it.err = s.number(it.cost)
			it.number = x.Number()
		})
	}
	return e.startItem(d.asNumber)
}

// readString is readNumber for a string.
func (e *Engine) readString() *item {
	d := e.data.next
	if d.asString == nil {
		d.asString = e.parseItem(d.address, func(it *item, s *scanner) {
			if s.peek() == '"' {
				it.text = s.quoted()
			} else {
				it.text = s.upTo(':', ',')
			}
			it.cost += costLiteral + cycles(it.text.length())*costLiteralByte
		})
	}
	return e.startItem(d.asString)
}

func (e *Engine) startItem(it *item) *item {
	e.budget -= it.cost
	if it.line != noLine {
		e.ram.setWord(rom.DataLine, it.line)
	}
	if it.rest == nil {
		e.raise(rom.ErrorOd)
	}
	e.check(it.err)
	return it
}

func (e *Engine) finishItem(it *item) {
	if it.bad {
		panic(basicError{rom.ErrorSn, uint16(e.ram.word(rom.DataLine))})
	}
	e.data.next = it.rest
}

// parseItem finds the item after the comma, colon or line end at address, and
// has parse read it.
func (e *Engine) parseItem(address int, parse func(*item, *scanner)) *item {
	it, s := &item{line: noLine}, &scanner{ram: e.ram, at: address}
	for searching := s.byte() == 0; searching; {
		if s.at >= e.variablesStart || s.byte() == 0 && e.ram.word(s.at+1) == 0 {
			return it
		}
		if s.byte() == 0 {
			it.line = e.ram.word(s.at + 1 + rom.LineNumber)
			s.at += rom.LineText
		}
		s.at++
		if searching = s.byte() != byte(token.Data); searching { // a space hides DATA
			end, _ := e.ram.statementEnd(s.at)
			it.cost += costSkipStatement + cycles(end-s.at)*costSkipByte
			s.at = end
		}
	}
	s.at++
	parse(it, s)
	it.bad, it.rest = !s.atEnd() && s.peek() != ',', e.data.at(s.at)
	return it
}

// readInto is READ for one string variable, whose text stays in the program.
func (e *Engine) readInto(target *stringRef) {
	it := e.readString()
	target.set(it.text.length(), it.text.address())
	e.finishItem(it)
}
