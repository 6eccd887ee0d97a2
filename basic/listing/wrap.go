package listing

import (
	"slices"
	"strings"
)

// screenWidths are where screens and printers break a line in mid-word.
var screenWidths = []int{32, 40, 42, 64, 80}

// unwrap joins rows that were broken at a fixed column, wherever in a word that
// fell. It keeps the number of line ends, by moving them after the joined row.
// Rows broken between words are left to the search for lines.
func unwrap(text []rune) (joined []rune) {
	rows := slices.Collect(splitLines(text))
	width, flattened := foldWidth(rows)
	if !flattened {
		width = listingWidth(rows)
	}
	if width == 0 {
		return text
	}
	inLine, indent, owed := false, 0, 0
	for i, line := range rows {
		if owed > 0 {
			line = line[min(indent, indentOf(line)):]
		} else if inLine = flattened || startsLine(line); !flattened {
			indent = indentOf(line)
		}
		joined = append(joined, line...)
		owed++
		full := inLine && len(rows[i])-indent == width && i+1 < len(rows)
		if full && (flattened || continues(rows[i+1])) {
			continue
		}
		joined = append(append(joined, []rune(strings.Repeat(string(joinedRow), owed-1))...), '\n')
		owed = 0
	}
	return joined
}

// joinedRow stands, at the end of a row, for each line end taken out of it. It is a blank.
const joinedRow = '\u2028'

func indentOf(line []rune) int { return len(line) - len(trimBlanks(line)) }

// startsLine reports whether a row starts as LIST starts one: a number, a space and a statement.
func startsLine(line []rune) bool {
	if line = trimBlanks(line); len(line) == 0 {
		return false
	}
	r := newRow(0, line)
	return r.isStatement() && isBlank(r.text[0])
}

func continues(line []rune) bool { return len(trimBlanks(line)) > 0 && !startsLine(line) }

// foldWidth reports whether nearly all rows, prose included, have one length.
func foldWidth(rows [][]rune) (width int, folded bool) {
	full, starts := 0, 0
	for _, line := range rows {
		if len(line) > width {
			width, full, starts = len(line), 0, 0
		}
		if len(line) == width {
			full++
			if startsLine(line) {
				starts++
			}
		}
	}
	return width, full >= 3 && full >= len(rows)*3/4 && 3*starts <= 2*full
}

// listingWidth returns the column at which the lines of BASIC are broken, or 0
// if they are whole or are broken between words.
func listingWidth(rows [][]rune) int {
	width := 0
	for _, line := range rows {
		if startsLine(line) {
			width = max(width, len(trimBlanks(line)))
		}
	}
	full, early := 0, 0 // rows broken at the width, and before a word that would pass it
	for i, line := range rows[:max(len(rows)-1, 0)] {
		if !startsLine(line) || !continues(rows[i+1]) {
			continue
		}
		length, next := len(trimBlanks(line)), trimBlanks(rows[i+1])
		word := slices.IndexFunc(next, isBlank)
		if length == width {
			full++
		} else if word < 0 && length+len(next) >= width || length+word >= width {
			early++
		}
	}
	if full > 3*early && (full >= 3 || slices.Contains(screenWidths, width)) {
		return width
	}
	return 0
}
