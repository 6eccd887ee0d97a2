package token

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTokenize(t *testing.T) {
	for typed, stored := range map[string]string{
		`FORI=1TO9`:          "\x80I\xb31\xa59",
		`GOTO 5:GO SUB 6`:    "\x81\xa5 5:\x81 \xa6 6",
		`?LEFT$(A$,1)`:       "\x87\xff\x8e(A$,1)",
		`IFA<BTHEN1`:         "\x85A\xb4BTHEN1",
		`SCORE=TOTAL`:        "SCORE\xb3\xa5TAL",
		`END ELSE A=1'IF`:    "\x8a :\x84 A\xb31:\x83IF",
		`DATA IF,"A:B":REM?`: "\x86 IF,\"A:B\":\x82?",
		`DATA:PRINT"IF`:      "\x86:\x87\"IF",
		`print`:              "print",
		`KILL AS`:            "KILL AS",
	} {
		assert.Equal(t, stored, string(Tokenize([]byte(typed), Extended)), typed)
	}
	assert.Equal(t, "\xd2 \xff\xa7 \xff\x8a", string(Tokenize([]byte("KILL AS ASC"), Disk)))
}

func TestNamesMatchKeywords(t *testing.T) {
	for token, spelling := range map[Token]string{
		For: "FOR", Tab: "TAB(", Less: "<", Del: "DEL", Using: "USING", Dir: "DIR", Dos: "DOS", Dos + 1: "",
		FnSgn: "SGN", FnMem: "MEM", FnAtn: "ATN", FnString: "STRING$", FnCvn: "CVN", FnAs: "AS", FnAs + 1: "",
	} {
		assert.Equal(t, spelling, token.String())
	}
	assert.False(t, Dir.In(Extended))
}

func TestListLeavesLiteralsAndUnknownTokens(t *testing.T) {
	assert.Equal(t, "PRINT\"\x87\"\xd2'\x80", string(List([]byte("\x87\"\x87\"\xd2:\x83\x80"), Extended)))
}

func TestLinkAndLines(t *testing.T) {
	lines := []Line{{10, []byte("\x9e")}, {256, []byte("AB")}}
	image := Link(lines, 0x1E01)
	assert.Equal(t, "\x1e\x07\x00\x0a\x9e\x00\x1e\x0e\x01\x00AB\x00\x00\x00", string(image))
	assert.Len(t, image, Size(lines))

	back, err := Lines(append(image, "more"...))
	require.NoError(t, err)
	assert.Equal(t, lines, back)
	for cut := range image {
		_, err := Lines(image[:cut])
		assert.ErrorContains(t, err, "cut short")
	}
}

// Listing a typed line gives it back.
func FuzzListThenTokenize(f *testing.F) {
	f.Add([]byte(`IF A THEN ?"X":DATA "1:",2:ELSE GOTO 5'Y`))
	f.Fuzz(func(t *testing.T, typed []byte) {
		for i := range typed {
			typed[i] &= first - 1
		}
		stored := Tokenize(typed, Disk)
		if !bytes.Contains(typed, []byte("?")) { // spelt out, it may run into a name
			require.Equal(t, string(typed), string(List(stored, Disk)))
		}
	})
}

func FuzzLines(f *testing.F) {
	f.Add(Link([]Line{{10, []byte("\xff\x80:\x84\xff")}}, 0x2601))
	f.Fuzz(func(t *testing.T, image []byte) {
		lines, err := Lines(image)
		if err != nil {
			return
		}
		require.LessOrEqual(t, Size(lines), len(image))
		for _, line := range lines {
			require.GreaterOrEqual(t, 8*len(line.Text), len(List(line.Text, Disk)))
		}
	})
}
