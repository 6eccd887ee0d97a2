package listing

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"coco/basic/token"
)

// maxSpan is how many characters of an article one line of BASIC may take.
const maxSpan = 640

// article is a text in which to look for listings.
type article struct {
	text   []rune
	keys   []byte // for each character, the capital or sign that it stands for
	starts []start
	buffer []ending

	leftOut map[int]bool // offsets of the lines that a lone line might have followed
}

// start is a number that may begin a line of BASIC.
type start struct {
	at, body   int // offsets of the number and of the text after it
	number     int
	sourceLine int
	firstInRow bool
	statement  bool // the text begins like a statement
	lower      bool // and with a small letter
	inRows     bool // the statements around it each begin a row
}

func newArticle(text []rune) *article {
	a := &article{text: text, keys: make([]byte, len(text)), leftOut: map[int]bool{}}
	for i, r := range text {
		if a.keys[i] = keyFor(r); r == 0 {
			text[i] = '\f' // a line cannot hold a zero; both are breaks in the text
		}
	}
	sourceLine, firstInRow := 1, true
	for i, r := range text {
		if isDigit(r) && (i == 0 || a.keys[i-1] == ' ') {
			if s, ok := a.startAt(i); ok {
				s.sourceLine, s.firstInRow = sourceLine, firstInRow
				a.starts = append(a.starts, s)
			}
		}
		if r == '\n' || r == joinedRow {
			sourceLine++
		}
		firstInRow = r == '\n' || firstInRow && a.keys[i] == ' '
	}
	a.findRows()
	return a
}

func keyFor(r rune) byte {
	switch {
	case isBlank(r) || r < ' ':
		return ' '
	case r < utf8.RuneSelf:
		return byte(unicode.ToUpper(r))
	}
	if key := lookalikes[r] + codeLookalikes[r]; key != "" {
		return key[0]
	}
	return '~'
}

func (a *article) startAt(at int) (start, bool) {
	s := start{at: at, body: at}
	for ; s.body < len(a.text) && isDigit(a.text[s.body]) && s.number <= token.MaxLineNumber; s.body++ {
		s.number = s.number*10 + int(a.text[s.body]-'0')
	}
	digitsEnd := s.body
	s.body = a.skipSpaces(s.body)
	if s.number > token.MaxLineNumber || s.body == len(a.text) || isDigit(a.text[s.body]) {
		return s, false
	}
	const enough = 80
	head := a.keys[s.body:min(s.body+enough, len(a.keys))]
	s.statement = looksLikeStatement(head)
	if s.body == digitsEnd && (a.keys[s.body] == ':' || s.number%5 != 0 && assignment.Match(head)) {
		return s, false // the end of a statement, or such as "1ST=100"
	}
	s.lower = unicode.IsLower(a.text[s.body])
	return s, s.statement || s.body > digitsEnd && isCapital(a.keys[s.body])
}

func isCapital(c byte) bool { return 'A' <= c && c <= 'Z' }

func (a *article) skipSpaces(at int) int {
	for at < len(a.keys) && a.keys[at] == ' ' {
		at++
	}
	return at
}

// trimEnd moves an offset back over spaces.
func (a *article) trimEnd(at int) int {
	for at > 0 && a.keys[at-1] == ' ' {
		at--
	}
	return at
}

// findRows marks the parts of the article in which listings keep their line ends.
func (a *article) findRows() {
	const neighbours = 3 // on each side
	var statements []start
	for _, s := range a.starts {
		if s.statement {
			statements = append(statements, s)
		}
	}
	next := 0
	for i := range a.starts {
		for next < len(statements) && statements[next].at < a.starts[i].at {
			next++
		}
		balance := 0
		for _, s := range statements[max(next-neighbours, 0):min(next+neighbours+1, len(statements))] {
			if max(s.at-a.starts[i].at, a.starts[i].at-s.at) > maxSpan/2 {
				continue
			}
			if s.firstInRow {
				balance++
			} else {
				balance -= 2
			}
		}
		a.starts[i].inRows = balance >= 0
	}
}

// judge returns the endings of a line, up to the end of its paragraph or fenced
// block. They are valid until the next call.
func (a *article) judge(s start) []ending {
	end := min(s.body+maxSpan, len(a.text))
	newRow := false
	for i := s.body; i < end; i++ {
		if r := a.text[i]; newRow && (r == '\n' || r == '`') || r < ' ' && r != '\n' && r != '\t' {
			end = i
		} else if r == '\n' || a.keys[i] != ' ' {
			newRow = r == '\n'
		}
	}
	a.buffer = endings(a.buffer, a.keys[s.body:end])
	return a.buffer
}

// rowEnd returns the offset of the line end at or after an offset, looking no further than limit.
func (a *article) rowEnd(at, limit int) int {
	if i := slices.Index(a.text[at:limit], '\n'); i >= 0 {
		return at + i
	}
	return limit
}

// endsRow reports whether only spaces follow an offset in its row.
func (a *article) endsRow(at int) bool {
	next := a.skipSpaces(at)
	return next == len(a.text) || a.rowEnd(at, next) < next
}

// line returns the text between two offsets, with one space for each line end and the blanks around it.
func (a *article) line(from, to int) (text []rune, wrapped bool) {
	for end := a.rowEnd(from, to); end < to; end = a.rowEnd(from, to) {
		text = append(append(text, a.text[from:a.trimEnd(end)]...), ' ')
		from, wrapped = a.skipSpaces(end), true
	}
	wrapped = wrapped || to < len(a.text) && slices.Contains(a.text[to:a.skipSpaces(to)], joinedRow)
	return append(text, a.text[from:to]...), wrapped
}
