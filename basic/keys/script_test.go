package keys

import (
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	_ "coco/internal/seeded"
)

func TestParse(t *testing.T) {
	script, err := Parse("a{wait 5}{WAIT 2}{HOLD 3}{up}{FIRE 1, 63}\n")
	require.NoError(t, err)
	assert.Equal(t, Script{
		{Char: 'a'}, {Char: Up, Timed: true, Wait: 7, Hold: 3}, {Stick: Stick{1, 63, true}}, {Char: Enter},
	}, script)
}

func TestScriptsAsPeopleSaveThem(t *testing.T) {
	want, err := Parse("A\"\n\n{WAIT 9}B\n")
	require.NoError(t, err)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("A\"\r\n\r\n{WAIT 9}B\r\n")
	require.NoError(t, err)
	for _, text := range []string{"A\"\r\n\r\n{WAIT 9}B\r\n", "A\"\r\r{WAIT 9}B\r", "\ufeffA”\n\n{WAIT 9}B\n\x1a", utf16} {
		got, err := Parse(text)
		require.NoError(t, err)
		assert.Equal(t, want, got, "%q", text)

		got = nil
		stream := NewStream(iotest.OneByteReader(strings.NewReader(text)))
		for line, err := stream.Next(); err == nil; line, err = stream.Next() {
			got = append(got, line...)
		}
		assert.Equal(t, want, got, "%q, a byte at a time", text)
	}
}

func TestBadScripts(t *testing.T) {
	for text, want := range map[string]string{
		"A\n{ESCAPE}":        `line 2: unknown key name "{ESCAPE}"`,
		"{WAIT}":             "line 1: WAIT needs a whole number",
		"{WAIT -1}":          "line 1: WAIT needs a whole number",
		"{HOLD 99999999999}": "line 1: HOLD needs a whole number",
		"{STICK 64,0}":       "line 1: STICK needs a position",
		"{UP 3}":             "line 1: unknown key name",
		"{UP\n}":             "line 1: a { has no closing }",
		"CAFÉ":               `line 1: the CoCo's keyboard cannot type 'É'`,
		"\u0141":             "cannot type",
	} {
		_, err := Parse(text)
		assert.ErrorContains(t, err, want)
	}
}

func TestStringReadsBack(t *testing.T) {
	var chars []Char
	for c := range 128 {
		if _, ok := chords[Char(c)]; ok {
			chars = append(chars, Char(c))
		}
	}
	stroke := rapid.Custom(func(t *rapid.T) (s Stroke) {
		if s.Timed = rapid.Bool().Draw(t, "timed"); s.Timed {
			s.Wait = rapid.Int32Range(0, MaxTicks).Draw(t, "wait")
		}
		if rapid.Bool().Draw(t, "stick") {
			axis := rapid.Uint8Max(maxAxis)
			s.Stick = Stick{axis.Draw(t, "x"), axis.Draw(t, "y"), rapid.Bool().Draw(t, "fire")}
		} else {
			s.Char, s.Hold = rapid.SampledFrom(chars).Draw(t, "char"), rapid.Int32Range(0, 9).Draw(t, "hold")
		}
		return s
	})
	rapid.Check(t, func(t *rapid.T) {
		script := Script(rapid.SliceOfN(stroke, 1, 30).Draw(t, "script"))
		back, err := Parse(script.String())
		require.NoError(t, err)
		require.Equal(t, script, back)
	})
}

func FuzzParse(f *testing.F) {
	f.Add("RUN\r\n{WAIT 10}{HOLD 2}a{BREAK}{FIRE 1,2}")
	f.Add("\xff\xfeA\x00")
	f.Fuzz(func(t *testing.T, text string) {
		if script, err := Parse(text); err == nil {
			back, err := Parse(script.String())
			require.NoError(t, err)
			require.Equal(t, script, back)
		}
	})
}
