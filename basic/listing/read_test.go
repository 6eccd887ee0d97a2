package listing

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

const clean = `10 PRINT "Hello, World";2^3
20 READ A$:IF A$="x" THEN 40 ELSE B=-1 'Keep This
30 DATA x,"Two:Words":GOTO 10
40 REM The End
`

func utf16(t testing.TB, order unicode.Endianness, text string) string {
	encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	return encoded
}

func TestReadAsPeopleSaveIt(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	lines := strings.SplitAfter(clean, "\n")
	for name, c := range map[string]struct{ file, note string }{
		"clean":                   {clean, ""},
		"CR":                      {"\r" + swap("\n", "\r"), ""},
		"CRLF":                    {swap("\n", "\r\n"), ""},
		"no final newline":        {strings.TrimSpace(clean), ""},
		"UTF-8 mark":              {"\uFEFF" + clean, ""},
		"UTF-16 little":           {utf16(t, unicode.LittleEndian, swap("\n", "\r\n")), ""},
		"UTF-16 big":              {utf16(t, unicode.BigEndian, clean), ""},
		"Ctrl-Z":                  {clean + "\x1a\x1a\r\n", ""},
		"stale text after Ctrl-Z": {clean + "\x1aD\x00\n10 OLD", "follows a Ctrl-Z (line 5 of the file)"},
		"title like a statement":  {"1984 Edition\n" + clean, "line 1 of the file"},
		"zero padding":            {clean + "\x00\x00\n", ""},
		"blanks and tabs":         {"\n\t" + swap("\n", "\n \n\f  ", "0 R", "0\tR", "IF A", "IF\tA"), ""},
		"lower case":              {swap("PRINT", "print", "A$", "a$", "DATA", "Data", "GOTO", "goto", "REM", "rem"), "capitals (lines 10, 20, 30, 40)"},
		"web page":                {swap(`"Hello, World"`, "“Hello,\u00a0World”", "^", "↑", "'", "’", "-", "–", " THEN", "\u00a0THEN", `"x"`, "”x″"), "typographic"},
		"Windows quotes":          {swap(`"Hello, World"`, "\x93Hello, World\x94", "'", "\x92", " THEN", "\xa0THEN"), "typographic"},
		"title":                   {"My Program\n==========\n" + clean, "lines 1, 2 of the file"},
		"title with digit":        {"3D MAZE\n" + clean, "line 1 of the file"},
		"title with a year":       {"1984 OLYMPICS\n" + clean, "line 1 of the file"},
		"title in words":          {"4 in a Row\n" + clean, "line 1 of the file"},
		"command at end":          {clean + "RUN\n", "line 5 of the file"},
		"out of order":            {lines[2] + lines[0] + lines[1] + lines[3], "sorted (lines 10, 20)"},
		"typed twice":             {"20 STOP\n" + clean, "several lines with one number is kept (line 20)"},
		"deleted":                 {clean + "50 STOP\n50\n", "deletes its line (line 50)"},
		"odd numbers":             {swap("10 P", "0010P", "40 R", "4 0 R"), ""},
	} {
		t.Run(name, func(t *testing.T) {
			l, err := Read([]byte(c.file))
			require.NoError(t, err)
			assert.Equal(t, clean, string(l.Text()))
			assert.Equal(t, c.note == "", len(l.Notes) == 0, l.Notes)
			assert.Contains(t, strings.Join(l.Notes, "\n"), c.note)
		})
	}
}

func TestReadKeepsWhatMatters(t *testing.T) {
	long := `PRINT "` + strings.Repeat("X", 2000) + `"`
	for typed, want := range map[string]string{
		long:                               long,
		"A$=\"\x8f\xa0\x93\x94\xff\"":      "A$=\"\x8f\xa0\x93\x94\xff\"",
		"A$=\"\xcf\x8f\"":                  "A$=\"\xcf\x8f\"", // also happens to be UTF-8
		`A$="é█▚"`:                         "A$=\"\xe9\x8f\x89\"",
		`PRINT "SAY “HI”"`:                 `PRINT "SAY 'HI'"`,
		`PRINT "HI”:end`:                   `PRINT "HI":END`,
		"DATA A  ":                         "DATA A  ",
		"PRINT \"\x1b[0m\"":                "PRINT \"\x1b[0m\"",
		"THIS IS WRONG":                    "THIS IS WRONG",
		"PRNT 5":                           "PRNT 5",
		`premium=1:print "open to the end`: `PREMIUM=1:PRINT "open to the end`,
	} {
		l, err := Read([]byte("10 " + typed + "\n\n20 END"))
		require.NoError(t, err)
		assert.Equal(t, Line{10, []byte(want), 1}, l.Lines[0])
	}
}

func TestReadRefuses(t *testing.T) {
	for file, cause := range map[string]string{
		"":                                "empty",
		" \n\n":                           "no numbered lines",
		"Dear Sir,\n2 things went wrong.": "no numbered lines",
		"1,2,3\n4,5,6\n":                  "no numbered lines",
		"10 END\x00\n20 END":              "not a text file",
		"10 END\n64000 END":               "line 2 of the file has line number 64000",
		strings.Repeat("9", 50) + " END":  "nine digits",
		strings.Repeat("\n", MaxSize+1):   "4 MB",
	} {
		_, err := Read([]byte(file))
		assert.ErrorContains(t, err, cause)
	}
}

func TestReadRefusesNoise(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for range 200 {
		noise := make([]byte, 4096)
		_, _ = random.Read(noise)
		_, err := Read(noise)
		require.Error(t, err)
	}
}

func TestNotesStayShort(t *testing.T) {
	var file bytes.Buffer
	for i := range 1000 {
		fmt.Fprintf(&file, "%d end\n", i)
	}
	l, err := Read(file.Bytes())
	require.NoError(t, err)
	assert.Equal(t, []string{"lower-case keywords and names are read as capitals (lines 0, 1, 2, 3, 4, 5, 6, 7 and 992 more)"}, l.Notes)
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{clean, "3D\n\n1 ?“a”\r1\r2 '\x8f\x1a", utf16(f, unicode.BigEndian, clean)} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		l, err := Read(data)
		if err == nil {
			requireWellFormed(t, l)
		}
	})
}

func requireWellFormed(t *testing.T, l *Listing) {
	require.NotEmpty(t, l.Lines)
	for i, line := range l.Lines {
		require.True(t, i == 0 || l.Lines[i-1].Number < line.Number)
		require.NotEmpty(t, line.Text)
		require.False(t, bytes.ContainsAny(line.Text, "\x00\r\n"))
	}
}
