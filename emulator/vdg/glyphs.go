package vdg

import (
	_ "embed"
	"strings"
	"sync"
)

// glyphArt draws the 64 characters in the order of their codes: bands of eight,
// each a caption and then rows of '#' and '.', with a blank line between bands.
//
//go:embed glyphs.txt
var glyphArt string

// Where a glyph's top left dot lies in its cell.
const (
	glyphLeft = 2
	glyphTop  = 3
)

// glyphs holds each character's rows of dots, the leftmost in bit 7.
var glyphs = sync.OnceValue(func() *[64][cellHeight]byte {
	const perBand = 8
	font := new([64][cellHeight]byte)
	for band, art := range strings.Split(strings.ReplaceAll(glyphArt, "\r", ""), "\n\n") {
		for y, row := range strings.Split(art, "\n")[1:] {
			for i, dots := range strings.Fields(row) {
				for x, dot := range dots {
					if dot == '#' {
						font[band*perBand+i][glyphTop+y] |= 0x80 >> (glyphLeft + x)
					}
				}
			}
		}
	}
	return font
})
