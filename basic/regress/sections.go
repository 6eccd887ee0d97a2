package regress

import (
	"strings"

	"coco/basic"
	"coco/basic/screen"
	"coco/rom"
)

// observe returns a recording with the settings of want, and with the sections
// that it pins as this run gave them. One that pins nothing gets the usual ones.
func observe(want *recording, session *basic.Session, pictureName string) *recording {
	report := session.Report()
	pinned := want.sections
	if len(pinned) == 0 {
		pinned = []section{{name: endingSection}, {name: transcriptSection}, {name: screenSection}, {name: printerSection}}
		if _, _, text := session.Machine().TextScreen(); !text {
			pinned = append(pinned, section{name: pictureSection})
		}
	} else if want.section(endingSection) == nil && report.Error != nil {
		// An error is expected only where the recording says so.
		pinned = append([]section{{name: endingSection}}, pinned...)
	}
	got := &recording{header: want.header, settings: want.settings}
	for _, s := range pinned {
		var lines []string
		switch s.name {
		case endingSection:
			lines = []string{string(report.Ended)}
			if report.Error != nil {
				lines = []string{report.Error.Error()}
			}
		case transcriptSection:
			lines = textLines(report.Transcript)
		case printerSection:
			lines = textLines(report.Printer)
		case screenSection:
			lines = screenLines(session.Machine().RAM()[rom.Screen:rom.ScreenEnd])
		case variablesSection:
			lines = variableLines(s.lines, session.Variables())
		case pictureSection:
			lines = []string{pictureName}
		}
		got.sections = append(got.sections, section{s.name, lines})
	}
	return got
}

// textLines puts each line between bars, so that its spaces show and no editor
// trims them. A last line that was not finished ends in > instead.
func textLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		line, finished := strings.CutSuffix(line, "\n")
		codes := make([]byte, 0, len(line))
		for _, r := range line {
			codes = append(codes, byte(r))
		}
		end := ">"
		if finished {
			end = "|"
		}
		lines = append(lines, "|"+basic.Escape(string(codes))+end)
	}
	return lines
}

// screenLines returns the rows down to the last that is not blank. Under a row
// with blocks or inverse video goes a row of marks, so that every code is pinned.
func screenLines(cells []byte) (lines []string) {
	used := 0
	for ; len(cells) > 0; cells = cells[screen.Columns:] {
		var shapes, marks [screen.Columns]rune
		for i, code := range cells[:screen.Columns] {
			shapes[i], marks[i] = screen.Glyph(code), screen.Mark(code)
		}
		blank := func(row [screen.Columns]rune) bool { return strings.TrimSpace(string(row[:])) == "" }
		if lines = append(lines, "|"+string(shapes[:])+"|"); !blank(marks) {
			lines = append(lines, ":"+string(marks[:])+":")
		}
		if !blank(shapes) || !blank(marks) {
			used = len(lines)
		}
	}
	return lines[:used]
}
