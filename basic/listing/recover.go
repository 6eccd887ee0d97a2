package listing

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"coco/basic/token"
)

// MaxListings is the most listings that one article may hold.
const MaxListings = 1000

// Recover finds the listings in an article, in order. They may keep their
// rows, be wrapped, or be flattened into the prose with only spaces between
// their lines. It takes the reading in which most of the text is good BASIC
// with rising line numbers, and notes where another reading was possible.
func Recover(data []byte) ([]*Listing, error) {
	decoded, err := decode(data)
	if err != nil {
		return nil, err
	}
	text := characters(unmark(decoded))
	a := newArticle(unwrap(text))
	var listings []*Listing
	runs := a.joinParts(a.withLoneLines(a.runs()))
	if len(runs) > MaxListings {
		return nil, fmt.Errorf("the text holds more than %d listings", MaxListings)
	}
	for _, run := range runs {
		listings = append(listings, a.listing(run))
	}
	if len(listings) > 0 {
		return listings, nil
	}
	// What is too short or faulty to tell from prose may still be a whole file.
	if l, err := Read(data); err == nil && (len(l.Notes) == 0 || len(splitRows(text)) == 1) {
		return []*Listing{l}, nil
	}
	return nil, ErrNoProgram
}

// runs returns the runs of lines that are programs, with their ends found.
func (a *article) runs() [][]span {
	var runs [][]span
	found := a.search()
	for i, run := range found {
		limit := len(a.text)
		if i+1 < len(found) {
			limit = found[i+1][0].at
		}
		for len(run) > 1 && a.isProse(run[0]) {
			run = run[1:]
		}
		a.finish(run, limit)
		whole := len(run)
		for len(run) > 1 && a.isProse(run[len(run)-1]) {
			run = run[:len(run)-1]
		}
		if len(run) < whole {
			a.finish(run, limit)
		}
		if run = slices.DeleteFunc(run, a.isPageHeading); a.isCode(run) {
			runs = append(runs, run)
		}
	}
	return runs
}

// isProse tells a numbered heading or step from a line that is only mistyped.
func (a *article) isProse(line span) bool { return line.cost >= costFault && a.hasSmallLetters(line) }

// isPageHeading reports whether a line is a page's number and title, within a listing.
func (a *article) isPageHeading(line span) bool {
	return !line.statement && line.firstInRow && a.isProse(line) && titleCase.MatchString(string(a.text[line.body:line.end]))
}

// isCode reports whether most of a run is good BASIC. Phrases such as "4 data
// points" are good BASIC too, so some line must be in capitals, have a
// row to itself, or use signs that prose does not.
func (a *article) isCode(run []span) bool {
	good, telling := 0, false
	for _, line := range run {
		if line.cost < costFault {
			good++
			telling = telling || !line.lower || line.firstInRow && line.inRows && a.endsRow(line.end) ||
				line.in == token.Other && bytes.ContainsAny(a.keys[line.body:line.end], `"=($`)
		}
	}
	return telling && good >= 2 && 2*good > len(run)
}

// listing enters a run's lines, and notes each doubt.
func (a *article) listing(run []span) *Listing {
	e := newEditor()
	step, numbers := usualStep(run), numbersOf(run)
	for i, line := range run {
		text, wrapped := a.line(line.body, line.end)
		e.enter(uint16(line.number), text, line.sourceLine)
		note := func(kind string, applies bool) {
			if applies {
				e.notes.add(kind, line.number)
			}
		}
		note(noteBegin, i == 0 && a.mayBeginEarlier(line))
		note(noteWrapped, wrapped)
		note(noteFaulty, line.cost >= costFault)
		note(noteNoTarget, slices.ContainsFunc(a.targets(line), func(n int) bool { return !numbers[n] }))
		next := start{at: len(a.text), number: token.MaxLineNumber}
		if i+1 < len(run) {
			next = run[i+1].start
		}
		note(noteUnsplit, a.holdsLine(line, next.number))
		if i+1 < len(run) && a.trimEnd(next.at) == line.end {
			note(noteSplit, (!next.firstInRow || !next.inRows) && a.couldGoOn(line, next.number-line.number == step))
		} else {
			note(noteEnd, a.mayEndLater(line))
			note(noteJoined, i+1 < len(run))
			note(noteLeftOut, a.leftOut[line.at])
		}
	}
	return e.listing()
}

// invitesNumber matches the end of a remark that a line number could complete.
var invitesNumber = regexp.MustCompile(`\b(LINES?|GO ?TO|GOSUB|THEN|TO|AT|IN|OF|SEE|FROM|TYPE|TRY)$`)

// couldGoOn reports whether the next line might be more of this one's remark, DATA or string.
func (a *article) couldGoOn(line span, inStep bool) bool {
	return line.in == token.Quoted || line.in != token.Other && (!inStep || invitesNumber.Match(a.keys[line.body:line.end]))
}

// holdsLine reports whether a line has within it what could be a line of its own.
func (a *article) holdsLine(line span, nextNumber int) bool {
	return slices.ContainsFunc(a.startsIn(line.body, line.end), func(s start) bool {
		return s.statement && !s.inRows && line.number < s.number && s.number <= nextNumber
	})
}

// mayBeginEarlier reports whether a lower number comes before a listing's first line, with no prose between.
func (a *article) mayBeginEarlier(first span) bool {
	before := a.startsIn(first.at-maxSpan, first.at)
	if len(before) == 0 {
		return false
	}
	s := before[len(before)-1]
	return s.number < first.number && !a.hasSmallLetters(span{start: s, end: first.at})
}

// mayEndLater reports whether a listing's last line is followed by a higher
// number, or ends in mid-row where its statement could go on.
func (a *article) mayEndLater(last span) bool {
	next := a.skipSpaces(last.end)
	if following := a.startsIn(next, next+1); len(following) > 0 && following[0].number > last.number {
		return true
	}
	return !a.endsRow(last.end) && !slices.Contains(bareVerbs, a.lastKeyword(last))
}

func (a *article) startsIn(from, to int) []start {
	index := func(at int) int {
		i, _ := slices.BinarySearchFunc(a.starts, at, func(s start, at int) int { return cmp.Compare(s.at, at) })
		return i
	}
	return a.starts[index(from):index(to)]
}

// lastKeyword returns the keyword that ends a line, if one does.
func (a *article) lastKeyword(line span) (last token.Token) {
	for p := range token.Scan(a.keys[line.body:line.end], token.Disk) {
		last = p.Token
	}
	return last
}
