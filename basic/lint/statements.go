package lint

import "coco/basic/token"

func (p *parser) statements() {
	for p.next().text != "" {
		p.statement = p.next().offset
		switch {
		case p.accept(":"):
		case p.accept("ELSE"):
			p.branch()
		case p.accept("IF"):
			p.condition()
		default:
			p.simpleStatement()
			p.endStatement()
		}
	}
}

func (p *parser) endStatement() {
	if !p.atEnd() {
		p.expected("the end of the statement")
	}
}

func (p *parser) condition() {
	p.word("n")
	if p.accept("GO") {
		p.word("TO")
	} else {
		p.word("THEN")
	}
	p.branch()
}

// branch reads the line number that may follow THEN or ELSE.
func (p *parser) branch() {
	if p.seesDigit() {
		p.jump()
		p.skipStatement()
	}
}

// skipStatement passes over what follows a jump, which the ROM never reads.
func (p *parser) skipStatement() {
	for !p.atEnd() {
		p.at++
	}
}

func (p *parser) simpleStatement() {
	keyword := p.next().token
	if p.accept("LET") || p.seesLetter() {
		target := p.variable(true)
		p.word("=")
		p.want(target, p.expression())
		return
	}
	form, known := statementForms[keyword]
	if !known && keyword != token.Print && keyword != token.Def && keyword != token.LineStatement {
		p.expected("a statement")
		return
	}
	p.at++
	first := len(p.names)
	switch {
	case keyword == token.Print:
		p.printList()
	case keyword == token.Def && p.sees("USR"):
		p.follow(defUsrForm)
	case keyword == token.Def:
		p.follow(defFnForm)
		p.reclassify(first, "FN")
	case keyword == token.LineStatement && p.sees("INPUT"):
		p.follow(lineInputForm)
	case keyword == token.LineStatement:
		p.follow(lineForm)
	case keyword == token.Get || keyword == token.Put:
		if !p.sees("(|@|-") {
			p.follow(recordForm)
		} else if p.follow(form); p.fault == "" {
			p.reclassify(len(p.names)-1, "()")
		}
	case keyword == token.Go:
		p.follow(form)
		p.skipStatement()
	default:
		p.follow(form)
	}
}

// reclassify says what a bare name, if it was read, is the name of.
func (p *parser) reclassify(index int, suffix string) {
	if index < len(p.names) {
		p.names[index].suffix = suffix
	}
}

func (p *parser) printList() {
	if p.follow(printForm); p.sees("USING") {
		p.follow(usingForm)
	}
	for !p.atEnd() {
		switch {
		case p.accept(",|;"):
		case p.sees("TAB("):
			p.follow(tabForm)
		default:
			p.expression()
		}
	}
}
