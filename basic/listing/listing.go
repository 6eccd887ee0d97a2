// Package listing reads BASIC programs from text: files as people save them
// (Read), and listings set in the prose of an article (Recover).
//
// Whatever is skipped, changed or guessed on the way is told in Listing.Notes.
package listing

import (
	"fmt"
	"maps"
	"slices"

	"coco/basic/token"
)

// MaxSize is the size in bytes of the largest text that is read. The machine
// holds 32K, so this leaves room for much that is not program.
const MaxSize = 4 << 20

// Listing is a program as text.
type Listing struct {
	Lines []Line   // in rising order of number
	Notes []string // for the user; printable ASCII
}

// Line is one line of a program.
type Line struct {
	Number     uint16
	Text       []byte // as it would be typed after the number, in the machine's character set
	SourceLine int    // where it starts in the file, counting from 1
}

// Tokenize returns the lines as the machine stores them.
func (l *Listing) Tokenize(d token.Dialect) []token.Line {
	lines := make([]token.Line, len(l.Lines))
	for i, line := range l.Lines {
		lines[i] = token.Line{Number: line.Number, Text: token.Tokenize(line.Text, d)}
	}
	return lines
}

// FromTokens lists stored lines.
func FromTokens(lines []token.Line, d token.Dialect) *Listing {
	l := &Listing{Lines: make([]Line, len(lines))}
	for i, line := range lines {
		l.Lines[i] = Line{Number: line.Number, Text: token.List(line.Text, d), SourceLine: i + 1}
	}
	return l
}

// Text returns the program as a clean file: a number, a space, the text and LF for each line.
func (l *Listing) Text() []byte {
	var text []byte
	for _, line := range l.Lines {
		text = fmt.Appendf(text, "%d %s\n", line.Number, line.Text)
	}
	return text
}

// editor collects lines the way BASIC's editor does: in order of number, the
// last one typed winning, and a bare number deleting its line.
type editor struct {
	lines   map[uint16]Line
	highest uint16
	notes   notes
}

func newEditor() *editor { return &editor{lines: map[uint16]Line{}} }

// enter types a line, given as it stands in the decoded file.
func (e *editor) enter(number uint16, raw []rune, sourceLine int) {
	text := e.typed(number, raw)
	_, exists := e.lines[number]
	switch {
	case len(text) == 0:
		e.notes.add(noteBareNumber, int(number))
		delete(e.lines, number)
		return
	case exists:
		e.notes.add(noteReplaced, int(number))
	case number < e.highest:
		e.notes.add(noteSorted, int(number))
	}
	e.highest = max(e.highest, number)
	e.lines[number] = Line{Number: number, Text: text, SourceLine: sourceLine}
}

func (e *editor) listing() *Listing {
	l := &Listing{Notes: e.notes.sentences()}
	for _, number := range slices.Sorted(maps.Keys(e.lines)) {
		l.Lines = append(l.Lines, e.lines[number])
	}
	return l
}
