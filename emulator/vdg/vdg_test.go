package vdg

import (
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// letters stands for each Colour in a test's picture.
const letters = "GYBRWCMO.gonbr"

// show draws a screen full of one byte, and returns the top left of the
// picture, with one letter for each of xStep by yStep pixels.
func show(mode Mode, artifacts Artifacts, data byte, columns, xStep, rows, yStep int) string {
	var p Picture
	for y := range p {
		p[y].Mode = mode
		for i := range p[y].Data {
			p[y].Data[i] = data
		}
	}
	frame := image.NewRGBA(image.Rect(0, 0, FrameWidth, FrameHeight))
	p.Draw(frame, artifacts)
	var lines []string
	for y := range rows {
		line := ""
		for x := range columns {
			line += letter(frame, BorderWidth+x*xStep, BorderHeight+y*yStep)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, " ")
}

func letter(frame *image.RGBA, x, y int) string {
	for c, rgba := range palette {
		if frame.RGBAAt(x, y) == rgba {
			return letters[c : c+1]
		}
	}
	return "?"
}

func TestCharacters(t *testing.T) {
	const l = "GGGGGGGG GGGGGGGG GGGGGGGG " +
		"GGgGGGGG GGgGGGGG GGgGGGGG GGgGGGGG GGgGGGGG GGgGGGGG GGgggggG " +
		"GGGGGGGG GGGGGGGG"
	assert.Equal(t, l, show(0, NoArtifacts, 'L', 8, 1, 12, 1))
	assert.Equal(t, strings.NewReplacer("G", "g", "g", "G").Replace(l), show(0, NoArtifacts, 'L'-0x40, 8, 1, 12, 1))
	assert.Equal(t, strings.NewReplacer("G", "n", "g", "o").Replace(l), show(CSS, NoArtifacts, 'L', 8, 1, 12, 1))
}

func TestGlyphsAllDiffer(t *testing.T) {
	seen := map[[cellHeight]byte]int{}
	for code, glyph := range glyphs() {
		assert.NotContains(t, seen, glyph, "code %d", code)
		seen[glyph] = code
	}
	assert.EqualValues(t, ' ', seen[[cellHeight]byte{}])
}

func TestBlocks(t *testing.T) {
	assert.Equal(t, "R. R. R. .R .R .R", show(0, NoArtifacts, 0b1_011_1001, 2, 4, 6, 2))
	assert.Equal(t, "B. B. .B .B BB BB", show(GM0, NoArtifacts, 0b10_100111, 2, 4, 6, 2))
	assert.Equal(t, "O. .O OO", show(GM0|CSS, NoArtifacts, 0b11_100111, 2, 4, 3, 4))
}

func TestGraphicsModes(t *testing.T) {
	second := strings.NewReplacer("G", "W", "Y", "C", "B", "M", "R", "O")
	for gm, want := range []string{
		"GGGGYYYYBBBBRRRR", "......GGGG..GGGG", "GGYYBBRRGGYYBBRR", "......GGGG..GGGG",
		"GGYYBBRRGGYYBBRR", "......GGGG..GGGG", "GGYYBBRRGGYYBBRR", "...GG.GG...GG.GG",
	} {
		mode := Graphics | Mode(gm)*GM0
		assert.Equal(t, want, show(mode, NoArtifacts, 0b00011011, 16, 1, 1, 1), "GM %d", gm)
		assert.Equal(t, second.Replace(want), show(mode|CSS, NoArtifacts, 0b00011011, 16, 1, 1, 1), "GM %d", gm)
	}
}

func TestArtifacts(t *testing.T) {
	assert.Equal(t, "..bbrrWW", show(Graphics|gm|CSS, BlueFirst, 0b00011011, 8, 1, 1, 1))
	assert.Equal(t, "..rrbbWW", show(Graphics|gm|CSS, OrangeFirst, 0b00011011, 8, 1, 1, 1))
	assert.Equal(t, "...GG.GG", show(Graphics|gm, BlueFirst, 0b00011011, 8, 1, 1, 1))
}

func TestBorderFollowsEachLine(t *testing.T) {
	var p Picture
	p[1].Mode, p[Height-1].Mode = Graphics, Graphics|CSS
	frame := image.NewRGBA(image.Rect(0, 0, FrameWidth, FrameHeight))
	p.Draw(frame, NoArtifacts)
	for _, x := range []int{0, BorderWidth - 1, BorderWidth + Width, FrameWidth - 1} {
		assert.Equal(t, "..GW", letter(frame, x, 0)+letter(frame, x, BorderHeight)+
			letter(frame, x, BorderHeight+1)+letter(frame, x, FrameHeight-1))
	}
}
