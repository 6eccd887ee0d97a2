package listing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The kinds of note. Each is completed by the lines that it concerns.
const (
	noteSkipped    = "skipped text that is not a numbered line (%s of the file)"
	noteAfterEnd   = "skipped what follows a Ctrl-Z (%s of the file)"
	noteBareNumber = "a number with no text deletes its line (%s)"
	noteReplaced   = "the last of several lines with one number is kept (%s)"
	noteSorted     = "lines out of order are sorted (%s)"
	noteFolded     = "lower-case keywords and names are read as capitals (%s)"
	noteTypeset    = "typographic quotes, spaces and signs are read as plain ones (%s)"
	noteForeign    = "characters that the machine lacks are kept as their UTF-8 bytes (%s)"

	noteSplit    = "guessed that a number starts the next line, and is not more of a remark, DATA or string (%s)"
	noteUnsplit  = "guessed that a number within the line does not start another (%s)"
	noteBegin    = "guessed that the listing starts here, and not at the number before (%s)"
	noteEnd      = "guessed where the code ends and the prose begins (%s)"
	noteWrapped  = "guessed that the next row continues the line (%s)"
	noteJoined   = "guessed that the listing goes on after the text that follows (%s)"
	noteLeftOut  = "guessed that a single line further on in the text is not the next of the listing (%s)"
	noteFaulty   = "not Color BASIC as it stands, so check it against the article (%s)"
	noteNoTarget = "jumps to a line that was not found (%s)"
)

// linesNamed is how many lines a note names before it only counts the rest.
const linesNamed = 8

// notes gathers the lines that each kind of note concerns, so that any input
// yields a few short sentences.
type notes []note

type note struct {
	kind  string
	lines []int
}

func (n *notes) add(kind string, line int) {
	i := slices.IndexFunc(*n, func(x note) bool { return x.kind == kind })
	if i < 0 {
		*n = append(*n, note{kind, []int{line}})
	} else if x := &(*n)[i]; x.lines[len(x.lines)-1] != line {
		x.lines = append(x.lines, line)
	}
}

func (n notes) sentences() []string {
	var all []string
	for _, x := range n {
		all = append(all, fmt.Sprintf(x.kind, nameLines(x.lines)))
	}
	return all
}

func nameLines(lines []int) string {
	if len(lines) == 1 {
		return fmt.Sprintf("line %d", lines[0])
	}
	var names []string
	for _, line := range lines[:min(len(lines), linesNamed)] {
		names = append(names, strconv.Itoa(line))
	}
	text := "lines " + strings.Join(names, ", ")
	if more := len(lines) - linesNamed; more > 0 {
		text += fmt.Sprintf(" and %d more", more)
	}
	return text
}
