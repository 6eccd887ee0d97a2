package lint

import (
	"strings"

	"coco/basic/token"
)

// kind is the type of an expression.
type kind int

const (
	either kind = iota // not known until it runs
	number
	text
)

func (p *parser) want(wanted, got kind) {
	if wanted != either && got != either && got != wanted {
		p.fail("type mismatch: %s", map[kind]string{number: "a string stands where a number belongs", text: "a number stands where a string belongs"}[wanted])
	}
}

func (p *parser) startsExpression() bool {
	next := p.next()
	_, isFunction := functions[next.token]
	return isFunction || next.quoted || p.seesLetter() || p.seesDigit() || p.sees("(|.|&|+|-|NOT")
}

// expression reads an expression. Only types matter here, so it needs just three levels of precedence.
func (p *parser) expression() kind {
	result := p.comparison()
	for p.accept("AND|OR") {
		p.want(number, result)
		p.want(number, p.comparison())
		result = number
	}
	return result
}

func (p *parser) comparison() kind {
	result := p.arithmetic()
	for p.sees("<|=|>") {
		for seen := ""; p.sees("<|=|>"); p.at++ {
			if strings.Contains(seen, p.next().text) {
				p.expected("an expression")
			}
			seen += p.next().text
		}
		p.want(result, p.arithmetic())
		result = number
	}
	return result
}

func (p *parser) arithmetic() kind {
	result := p.operand()
	for p.sees("+|-|*|/|^") {
		if !p.sees("+") {
			p.want(number, result)
		}
		p.at++
		p.want(result, p.operand())
	}
	return result
}

func (p *parser) operand() kind {
	if p.depth++; p.depth > maxNesting {
		p.fail("the expression is nested more than %d deep", maxNesting)
	}
	defer func() { p.depth-- }()
	next := p.next()
	if f, ok := functions[next.token]; ok {
		p.at++
		first := len(p.names)
		if p.follow(f.form); next.token == token.Fn {
			p.reclassify(first, "FN")
		}
		return f.result
	}
	switch {
	case next.quoted:
		p.at++
		return text
	case p.seesLetter():
		return p.variable(false)
	case p.accept("+"):
		return p.operand()
	case p.accept("-"):
		p.want(number, p.operand())
	case p.accept("NOT"):
		p.want(number, p.comparison())
	case p.accept("("):
		defer p.word(")")
		return p.expression()
	case p.seesDigit() || p.sees(".|&"):
		p.literal()
	default:
		p.expected("an expression")
	}
	return number
}

func (p *parser) literal() {
	if !p.accept("&") {
		if p.digits(); p.accept(".") {
			p.digits()
		}
		if p.accept("E") {
			p.accept("+|-")
			p.digits()
		}
	} else if p.accept("H") {
		for p.seesDigit() || p.seesIn('A', 'F') {
			p.at++
		}
	} else if p.accept("O"); strings.Contains(p.digits(), "9") {
		p.fail("syntax error: 9 is not an octal digit")
	}
}

func (p *parser) variable(assigned bool) kind {
	index := len(p.names)
	result := p.name(assigned)
	if p.sees("(") {
		p.names[index].suffix += "()"
		p.follow(subscripts)
	}
	return result
}

func (p *parser) name(assigned bool) kind {
	if !p.seesLetter() {
		p.expected("a name")
		return either
	}
	use, result := name{assigned: assigned, offset: p.next().offset}, number
	var spelling strings.Builder
	for ; p.seesLetter() || p.seesDigit(); p.at++ {
		spelling.WriteString(p.next().text)
	}
	if use.spelling = spelling.String(); p.accept("$") {
		use.suffix, result = "$", text
	}
	p.names = append(p.names, use)
	return result
}
