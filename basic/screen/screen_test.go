package screen

import (
	"bytes"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	_ "coco/internal/seeded"
)

func TestText(t *testing.T) {
	cells := bytes.Repeat([]byte{Blank}, Cells)
	copy(cells[Columns:], []byte{'H', 'I' - '@', '!' + '@', 0x80 + 0x0C, 0xF5})
	assert.Equal(t, "\nHi!▀▐\n", Text(cells))
	assert.Equal(t, " i 18", string([]rune{Mark('H'), Mark(9), Mark(Blank), Mark(0x8C), Mark(0xF5)}))
}

func TestWriter(t *testing.T) {
	var out strings.Builder
	w := NewWriter(&out, false)
	w.Print([]byte("AX\bB"), 0)
	w.Print([]byte("C"), 4)                                 // PRINT@ further along the row
	w.Print([]byte("D\r"), 64)                              // and on another
	w.Print([]byte(strings.Repeat("E", Columns)), Cells-32) // scrolls
	w.Print([]byte("F\x8f"), Cells-32)
	w.Print([]byte("G"), 0) // after CLS
	require.NoError(t, w.Close())
	assert.Equal(t, "AB  C\nD\n"+strings.Repeat("E", Columns)+"F█\nG", out.String())
}

func TestTerminalRubsOutWhatIsShown(t *testing.T) {
	var out strings.Builder
	w := NewWriter(&out, true)
	w.Print([]byte("ABC"), 0)
	require.NoError(t, w.Flush())
	w.Print([]byte("\b\bX"), 3)
	require.NoError(t, w.Close())
	assert.Equal(t, "ABC\b \b\b \bX\n", out.String())
}

func TestNoControlCodeGetsOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		printed := rapid.SliceOf(rapid.Byte()).Draw(t, "printed")
		var out strings.Builder
		w := NewWriter(&out, false)
		w.Print(printed, rapid.IntRange(0, Cells-1).Draw(t, "cell"))
		require.NoError(t, w.Close())
		for _, r := range out.String() + Text(printed) + Readable(printed) + Plain(string(printed)) {
			require.True(t, r == '\n' || unicode.IsGraphic(r), "%q", r)
		}
	})
}
