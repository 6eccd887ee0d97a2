package lint

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coco/basic/screen"
	"coco/basic/token"
)

// maxNesting is deeper than the machine's stack allows in any expression that can be typed.
const maxNesting = 300

// symbol is a keyword, a literal string or one other character of a line.
type symbol struct {
	token  token.Token
	quoted bool
	text   string // as listed
	offset int    // in the listed line
}

// name is one use of a variable, an array or an FN.
type name struct {
	spelling string // without its $
	suffix   string // "", "$", "()", "$()" or "FN"
	assigned bool
	offset   int
}

// parser checks one line as the ROM would read it, and notes its names and jumps.
// After the first fault it acts as at the end of the line, so that every loop stops.
type parser struct {
	listed    string
	symbols   []symbol
	at        int
	depth     int
	statement int // offset of the current statement

	fault       string
	faultOffset int
	names       []name
	jumps       []int
}

func parse(stored []byte, dialect token.Dialect) *parser {
	p := &parser{}
	var listed strings.Builder
	for piece := range token.ScanStored(stored) {
		s := symbol{token: piece.Token, quoted: piece.Kind == token.Quoted, text: string(piece.Text), offset: listed.Len()}
		if piece.Kind == token.Keyword {
			s.text = string(token.List(piece.Text, dialect))
		}
		listed.WriteString(s.text)
		if piece.Kind != token.Remark && piece.Kind != token.DataText && s.text != " " {
			p.symbols = append(p.symbols, s)
		}
	}
	p.listed = listed.String()
	p.statements()
	return p
}

// next returns the symbol to be read, which is empty at the end of the line.
func (p *parser) next() symbol {
	if p.fault != "" || p.at >= len(p.symbols) {
		return symbol{offset: len(p.listed)}
	}
	return p.symbols[p.at]
}

func (p *parser) atEnd() bool {
	next := p.next()
	return next.text == "" || next.text == ":" || next.token == token.Else || next.token == token.Apostrophe
}

// sees reports whether one of the |-separated words is next.
func (p *parser) sees(words string) bool {
	next := p.next()
	return !next.quoted && next.text != "" && slices.Contains(strings.Split(words, "|"), next.text)
}

func (p *parser) accept(words string) bool {
	seen := p.sees(words)
	if seen {
		p.at++
	}
	return seen
}

func (p *parser) seesIn(low, high byte) bool {
	next := p.next()
	return len(next.text) == 1 && next.text[0] >= low && next.text[0] <= high
}

func (p *parser) seesLetter() bool { return p.seesIn('A', 'Z') }
func (p *parser) seesDigit() bool  { return p.seesIn('0', '9') }

func (p *parser) fail(format string, args ...any) {
	if p.fault == "" {
		p.faultOffset = p.next().offset
		p.fault = fmt.Sprintf(format, args...)
	}
}

func (p *parser) expected(what string) {
	const shown = 16
	if rest := p.listed[p.next().offset:]; rest == "" {
		p.fail("syntax error: expected %s at the end of the line", what)
	} else {
		p.fail("syntax error: expected %s before %s", what, screen.Readable([]byte(rest[:min(len(rest), shown)])))
	}
}

// follow reads what a form describes.
func (p *parser) follow(form string) { p.sequence(compile(form)) }

func (p *parser) sequence(elements []element) {
	for _, e := range elements {
		if e.group == nil {
			p.word(e.word)
			continue
		}
		for p.starts(e.group[0].word) {
			if p.sequence(e.group); !e.repeats {
				break
			}
		}
	}
}

// starts reports whether the next symbol can begin a word of a form.
func (p *parser) starts(word string) bool {
	switch word {
	case "n", "s", "e":
		return p.startsExpression()
	case "v", "a":
		return p.seesLetter()
	case "l":
		return p.seesDigit()
	case "q":
		return p.next().quoted
	}
	return p.sees(word)
}

func (p *parser) word(word string) {
	switch word {
	case "n":
		p.want(number, p.expression())
	case "s":
		p.want(text, p.expression())
	case "e":
		p.expression()
	case "v":
		p.variable(true)
	case "a":
		p.name(true)
	case "l":
		p.jump()
	case "d":
		p.digits()
	case "q":
		p.at++
	default:
		if !p.accept(word) {
			p.expected(strings.ReplaceAll(word, "|", " or "))
		}
	}
}

func (p *parser) digits() string {
	var digits strings.Builder
	for ; p.seesDigit(); p.at++ {
		digits.WriteString(p.next().text)
	}
	return digits.String()
}

// jump reads a line number. As in the ROM, a missing one is 0.
func (p *parser) jump() {
	if target, err := strconv.Atoi("0" + p.digits()); err != nil || target > token.MaxLineNumber {
		p.fail("syntax error: a line number is at most %d", token.MaxLineNumber)
	} else if p.fault == "" {
		p.jumps = append(p.jumps, target)
	}
}
