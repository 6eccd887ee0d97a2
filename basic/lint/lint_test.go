package lint

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic/listing"
	"coco/basic/token"
)

func findings(t *testing.T, source string) (all []string) {
	t.Helper()
	l, err := listing.Read([]byte(source))
	require.NoError(t, err)
	for _, f := range Check(l.Tokenize) {
		all = append(all, fmt.Sprintf("%d: %s", f.Line, f.Message))
	}
	return all
}

func TestFindings(t *testing.T) {
	for source, want := range map[string]string{
		"10 PRINT (1":                     "10: syntax error: expected ) at the end of the line",
		"10 FOR I=1":                      "10: syntax error: expected TO at the end of the line",
		"10 A=1:B=*2":                     "10: syntax error: expected an expression before *2",
		"10 IF A THEN 10 ELSE CIRCLE(1)":  "10: syntax error: expected , before )",
		`10 A$=LEFT$(1,2)`:                "10: type mismatch: a number stands where a string belongs",
		"10 ON A GOSUB 10,,30":            "10: jumps to line 30, which is missing",
		"10 IF A THEN 10 ELSE 15":         "10: jumps to line 15, which is missing",
		"10 SPEED=1\n20 SPIN=2:SPIN=3":    "20: SPIN collides with SPEED in line 10: only the first two letters of a name count",
		"10 IFA=BTHEN10":                  "10: syntax error: the name BTHEN10 swallows THEN: put a space before it",
		"10 A=1:IF AORB THEN 10":          "10: the name AORB swallows OR: put a space before it",
		"10 RANDOMIZE":                    "10: syntax error: RANDOMIZE belongs to another dialect of BASIC",
		"10 RANDOMIZE TIMER":              "10: syntax error: RANDOMIZE belongs to another dialect of BASIC",
		"10 DEFINT A-Z":                   "10: syntax error: DEFINT belongs to another dialect of BASIC",
		"10 WHILE A<3":                    "10: syntax error: WHILE belongs to another dialect of BASIC",
		"10 PRINT A MOD 2":                "10: MOD belongs to another dialect of BASIC",
		"10 PRINT SPACE$(2)":              "10: SPACE$ belongs to another dialect of BASIC",
		"10 HSCREEN 2":                    "10: syntax error: HSCREEN needs a CoCo 3",
		"10 TOTAL=1":                      "10: syntax error: TOTAL cannot be a name, since it starts with the keyword TO",
		"10 '" + strings.Repeat("X", 246): "10: too long to type: it has 250 characters, and a line holds 249",
	} {
		assert.Equal(t, []string{want}, findings(t, source), source)
	}
}

func TestSoundPrograms(t *testing.T) {
	for _, source := range []string{
		`10 SCORE=1:SC$="A":DIM SC(2):DEF FNSC(X)=X:PRINT SCORE;SC$SC(1)FNSC(2)TAB(3),:GO TO 10`,
		`10 IF NOT A$="" AND -B^-2<=>1E-3 THEN PRINT@5,USING"#";A; ELSE IF A GOTO 10'REMARK`,
		`10 MODE=1:HOME=2:PRINT MODE+HOME:DATA WHILE,"A:B":TIMER=0:MID$(A$,1)="X"`,
		`10 OPEN"D",#1,"F",9:FIELD#1,9 AS A$:LSET A$=MKN$(1):PUT#1,2:WRITE#1,A;B:CLOSE#1`,
		`10 DIM G(9):GET(0,0)-(1,1),G,G:LINE-(1,2),PSET,BF:CIRCLE(1,2),3,,1:PAINT(1,2),,1:PMODE,2`,
	} {
		assert.Empty(t, findings(t, source), source)
	}
}

// Wherever the genuine ROMs met a syntax error in a line, lint must find one in the program.
func TestFindsRecordedSyntaxErrors(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join("..", "testdata", "conformance", "language", "error-sn-*.json"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		source, err := os.ReadFile(strings.TrimSuffix(path, ".json") + ".bas")
		require.NoError(t, err)
		if strings.Contains(string(source), "DATA") {
			continue // whether an item is bad depends on what reads it
		}
		assert.True(t, slices.ContainsFunc(findings(t, string(source)), func(f string) bool { return strings.Contains(f, "syntax error") }), path)
	}
}

func FuzzCheck(f *testing.F) {
	f.Add([]byte(`IF A$(1)<>"" THEN GET(1,2)-(3,4),A,G ELSE DEF FN A(X)=&HFF+FN B(X)`))
	f.Add([]byte(strings.Repeat("(-", 1000)))
	f.Fuzz(func(t *testing.T, text []byte) {
		for _, finding := range Check(func(d token.Dialect) []token.Line {
			return []token.Line{{Number: 1, Text: token.Tokenize(text, d)}, {Number: 2, Text: text}}
		}) {
			require.NotEmpty(t, finding.Message)
		}
	})
}
