package listing

import (
	"slices"
	"unicode"

	"coco/basic/token"
)

// finish finds where the last line of a run ends and prose takes over, no
// further on than limit.
func (a *article) finish(run []span, limit int) {
	line := &run[len(run)-1]
	all := a.judge(line.start)
	limit = max(min(limit, line.body+len(all)-1), line.body+1)
	inRows := !slices.ContainsFunc(run, func(s span) bool { return !s.firstInRow })
	from := line.body
	if inRows {
		from = a.rowEnd(from, limit)
	}
	limit = a.proseStart(run, all, from, limit)
	width := a.width(run)

	line.end, line.ending = 0, ending{cost: 2 * costLimit}
	for end := line.body + 1; end <= limit; end++ {
		e := all[end-line.body]
		stop := e.in == token.Other && a.keys[end-1] == '.' // it ends the sentence, not a number
		if !a.endsWord(end) || stop || inRows && !a.endsRow(end) || e.cost > line.cost {
			continue
		}
		line.end, line.ending = end, e
		if inRows && e.cost == 0 && !a.isFull(end, width) {
			break
		}
	}
	if line.end == 0 {
		line.end, line.cost = max(a.trimEnd(a.rowEnd(line.body, limit)), line.body+1), costFault
	}
}

// proseStart returns the offset of the first word after from that reads as
// prose: one that starts a sentence, or any in lower case after code in capitals.
func (a *article) proseStart(run []span, all []ending, from, limit int) int {
	line := run[len(run)-1]
	lower := line.lower || slices.ContainsFunc(a.text[line.body:from], unicode.IsLower)
	writesProse := slices.ContainsFunc(run[:len(run)-1], a.hasSmallLetters)
	wordsInText := 0 // of the remark or DATA
	for at := line.body + 1; at < limit; at++ {
		if a.keys[at-1] != ' ' || a.keys[at] == ' ' || all[at-line.body].in == token.Quoted {
			continue
		}
		if all[at-line.body].in != token.Other {
			wordsInText++
		}
		word := a.word(at, limit)
		small := slices.ContainsFunc(word, unicode.IsLower)
		if len(word) == 1 && (word[0] == 'A' || word[0] == 'I') {
			next := a.word(min(a.skipSpaces(at+1), limit), limit)
			small = len(next) > 0 && unicode.IsLower(next[0])
		}
		switch {
		case at < from || !small:
		case wordsInText == 1 && (writesProse || unicode.IsLower(word[0]) || all[at-line.body].in == token.DataText):
			lower = true
		case !lower || unicode.IsUpper(word[0]):
			return at
		}
	}
	return limit
}

// word returns the letters and apostrophes at an offset.
func (a *article) word(at, limit int) []rune {
	end := at
	for end < limit && (isCapital(a.keys[end]) || end > at && a.keys[end] == '\'') {
		end++
	}
	return a.text[at:end]
}

// hasSmallLetters reports whether a line has any outside its strings.
func (a *article) hasSmallLetters(line span) bool {
	for p := range token.Scan(a.keys[line.body:line.end], token.Disk) {
		if p.Kind != token.Quoted && slices.ContainsFunc(a.text[line.body+p.Start:][:len(p.Text)], unicode.IsLower) {
			return true
		}
	}
	return false
}

// width returns the length of the longest row among a run's lines.
func (a *article) width(run []span) int {
	width := screenWidths[0]
	for row := range splitLines(a.text[run[0].at:run[len(run)-1].at]) {
		width = max(width, len(trimBlanks(row)))
	}
	return width
}

// isFull reports whether the word after a row's end would not have fitted in it.
func (a *article) isFull(end, width int) bool {
	from, next := end, a.skipSpaces(end)
	for from > 0 && a.text[from-1] != '\n' {
		from--
	}
	length := end - a.skipSpaces(from)
	for ; next < len(a.keys) && a.keys[next] != ' ' && length < width; next++ {
		length++
	}
	return length >= width
}
