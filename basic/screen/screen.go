// Package screen turns the CoCo's text screen, and the bytes printed to it,
// into readable Unicode. What it returns never holds a terminal control code.
package screen

import (
	"strings"
	"unicode"
)

// The size of the text screen, in cells.
const (
	Columns = 32
	Rows    = 16
	Cells   = Columns * Rows
)

// Blank is the screen code of a space.
const Blank = 0x60

const (
	normalVideo = 0x40
	block       = 0x80
)

// blocks is indexed by the quadrant bits: 8 top left, 4 top right, 2 bottom left, 1 bottom right.
var blocks = []rune(" ▗▖▄▝▐▞▟▘▚▌▙▀▜▛█")

// Glyph returns the shape that a screen code shows, without its colour or inverse video.
func Glyph(code byte) rune {
	switch shape := code & 0x3F; {
	case code >= block:
		return blocks[code&0x0F]
	case shape < ' ':
		return rune(shape) + '@'
	default:
		return rune(shape)
	}
}

// Mark returns what Glyph leaves out: a block's colour from 1 to 8, i for inverse video, or a space.
func Mark(code byte) rune {
	switch {
	case code >= block:
		return '1' + rune(code-block)>>4
	case code < normalVideo:
		return 'i'
	}
	return ' '
}

// Text returns the rows of a screen without their trailing spaces or the blank
// rows at the bottom. Inverse letters, the CoCo's lower case, come out as such.
func Text(cells []byte) string {
	var text strings.Builder
	for ; len(cells) >= Columns; cells = cells[Columns:] {
		var row [Columns]rune
		for i, code := range cells[:Columns] {
			row[i] = Glyph(code)
			if code < normalVideo && row[i] >= 'A' && row[i] <= 'Z' {
				row[i] += 'a' - 'A'
			}
		}
		text.WriteString(strings.TrimRight(string(row[:]), " "))
		text.WriteByte('\n')
	}
	if trimmed := strings.TrimRight(text.String(), "\n"); trimmed != "" {
		return trimmed + "\n"
	}
	return ""
}

// Readable returns a line of BASIC text with blocks as Unicode and without control codes.
func Readable(text []byte) string {
	var out []byte
	for _, c := range text {
		out = appendPrinted(out, c)
	}
	return string(out)
}

// appendPrinted adds the UTF-8 form of a printed character to out.
func appendPrinted(out []byte, c byte) []byte {
	switch {
	case c < ' ':
		return out
	case c < 0x7F:
		return append(out, c)
	case c == 0x7F:
		return append(out, '_')
	}
	return append(out, string(Glyph(c))...)
}

// Plain returns one line of any text, such as a file's name, with each control
// code replaced, so that it cannot act on a terminal.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}
