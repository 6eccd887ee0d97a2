package listing

import (
	"html"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/internal/shared"
)

func recovered(t *testing.T, article string) (texts []string, notes string) {
	t.Helper()
	listings, err := Recover([]byte(article))
	require.NoError(t, err)
	for _, l := range listings {
		texts = append(texts, string(l.Text()))
		notes += strings.Join(l.Notes, "\n") + "\n"
	}
	return texts, notes
}

// The programs set traps: numbers that end statements, and code in strings and remarks.
var programs = []string{`1 REM GUESS 1 OF 100 NUMBERS IN 7 TRIES
2 CLS 3
5 N=RND(100):T=0
17 PRINT "TYPE 20 END OR 25 PRINT X TO SEE NOTHING HAPPEN AT ALL":INPUT G
30 T=T+1:IF G = 40 GOTO 17
31 IF G<N THEN PRINT "HIGHER THAN THAT, SO HAVE ANOTHER GO":GOTO 17
45 IF G>N THEN 200 ELSE 100
100 ON T GOSUB 210,210, 210
110 FOR I=1 TO 120
120 NEXT
130 PRINT 140
140 END
200 PRINT"LOWER":GOTO 17
210 RETURN
`, `10 DIM A(50):READ N
20 FOR I=1 TO N STEP 1:READ A(I),A$:S=S+A(I):PRINT A$;" COUNTS FOR";A(I):NEXT I
30 IF S>100 THEN 50
40 LINE(0,0)-(S,191),PSET,BF
50 'SHOW THE 3 RESULTS
60 PRINT USING "###.#";S/N
70 DATA 3,80,ELM ROAD,90,"95 END",100,OAK
80 DATA 1,2,3
`}

const (
	opening = "In 1983 the 2 of us had 4 data points and 16 lines to print. Listing 1 is for 1 or 2 players:"
	middle  = "I ran it 3 times. Line 30 counts, and 45 if you like can be changed to 45 GOTO 100 for fun. See Listing 2."
	closing = "A reader asks: why 80 and not 90? We let 5 go to 6 on page 12 next month."
)

func flatten(text string) string { return strings.Join(strings.Fields(text), " ") }

// wrapWords breaks each row between words.
func wrapWords(text string, width int, indent string) string {
	var rows []string
	for line := range strings.SplitSeq(text, "\n") {
		for len(line) > width {
			cut := strings.LastIndex(line[:width+1], " ")
			if cut <= len(indent) {
				break
			}
			rows, line = append(rows, line[:cut]), indent+line[cut+1:]
		}
		rows = append(rows, line)
	}
	return strings.Join(rows, "\n")
}

// wrapColumns breaks each row at a column.
func wrapColumns(text string, width int) string {
	var rows []string
	for line := range strings.SplitSeq(text, "\n") {
		for len(line) > width {
			rows, line = append(rows, line[:width]), line[width:]
		}
		rows = append(rows, line)
	}
	return strings.Join(rows, "\n")
}

var (
	numberedRow  = regexp.MustCompile(`(?m)^\d.*`)
	numberedRows = regexp.MustCompile(`(?m)^(\d.*(\n\d.*)*)\n`)
)

var layouts = map[string]func(article string) string{
	"rows":             func(s string) string { return s },
	"no blank rows":    func(s string) string { return strings.ReplaceAll(s, "\n\n", "\n") },
	"double spaced":    func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n\r\n") },
	"indented":         func(s string) string { return strings.ReplaceAll(s, "\n", "\n    ") },
	"fenced":           func(s string) string { return strings.ReplaceAll(s, "\n\n", "\n```\n") },
	"word wrapped":     func(s string) string { return wrapWords(s, 40, "") },
	"hanging indent":   func(s string) string { return wrapWords(s, 50, "    ") },
	"32 columns":       func(s string) string { return wrapColumns(s, 32) },
	"flattened":        flatten,
	"flat and wrapped": func(s string) string { return wrapWords(flatten(s), 72, "") },
	"flat and folded":  func(s string) string { return wrapColumns(flatten(s), 70) },
	"quoted in a mail": func(s string) string { return "> " + strings.ReplaceAll(wrapWords(s, 60, ""), "\n", "\n> ") },
	"bullets":          func(s string) string { return numberedRow.ReplaceAllString(s, "* $0") },
	"backticks":        func(s string) string { return numberedRow.ReplaceAllString(s, "`$0`") },
	"forum":            func(s string) string { return numberedRows.ReplaceAllString(s, "[code]$1[/code]\n") },
	"web page": func(s string) string {
		return "<html><p class=a>" + strings.ReplaceAll(html.EscapeString(s), "\n", "<br />\n") + "</p></html>"
	},
	"old web page": func(s string) string { return "<HTML>" + numberedRows.ReplaceAllString(s, "<PRE>$1</PRE>\n") },
	"page heading": func(s string) string { return strings.ReplaceAll(s, "\n110 ", "\n\n104 The Rainbow May 1984\n\n110 ") },
	"typeset": func(s string) string {
		return strings.ReplaceAll(regexp.MustCompile(`"([^"]*)"`).ReplaceAllString(flatten(s), "“$1”"), "0 ", "0\u00a0")
	},
}

func compose(first, second string) string {
	return opening + "\n\n" + first + "\n" + middle + "\n\n" + second + "\n" + closing + "\n"
}

func TestRecoverInEveryLayout(t *testing.T) {
	for name, layout := range layouts {
		t.Run(name, func(t *testing.T) {
			texts, _ := recovered(t, layout(compose(programs[0], programs[1])))
			assert.Equal(t, programs, texts)
		})
	}
}

func TestRecover(t *testing.T) {
	for name, c := range map[string]struct {
		article string
		want    []string // with | for each line end
		note    string
	}{
		"plain file": {"10 CLS\n20 END\n", []string{"10 CLS|20 END|"}, ""},
		"one line":   {"10 PRINT 1", []string{"10 PRINT 1|"}, ""},
		"back to back": {"10 A=1 20 END 10 B=2 20 GOTO 10",
			[]string{"10 A=1|20 END|", "10 B=2|20 GOTO 10|"}, ""},
		"lower case": {`Try this: 10 for i=1 to 20 20 print "Hi" 30 next i Then save it.`,
			[]string{`10 FOR I=1 TO 20|20 PRINT "Hi"|30 NEXT I|`}, "capitals"},
		"crunched":    {`So: 10FORI=1TO9 20PRINTI 30NEXT and so on`, []string{"10 FORI=1TO9|20 PRINTI|30 NEXT|"}, "prose begins (line 30)"},
		"full stop":   {"Type 10 PRINT X 20 GOTO 10. It never ends.", []string{"10 PRINT X|20 GOTO 10|"}, "prose begins"},
		"last remark": {"10 CLS 20 REM ALL DONE I hope so.", []string{"10 CLS|20 REM ALL DONE|"}, "prose begins"},
		"last remark in small letters": {"10 REM set up 20 CLS 30 REM all done Now run it.",
			[]string{"10 REM set up|20 CLS|30 REM all done|"}, "prose begins"},
		"doubtful split": {"10 REM TRY 15 PRINT X 20 CLS 30 CLS 40 END",
			[]string{"10 REM TRY|15 PRINT X|20 CLS|30 CLS|40 END|"}, "guessed that a number starts the next line"},
		"doubtful remark": {"10 REM SEE 20 FOR MORE 20 CLS 30 END",
			[]string{"10 REM SEE 20 FOR MORE|20 CLS|30 END|"}, "does not start another (line 10)"},
		"code in a remark among rows": {"10 REM OR 15 PRINT X\n20 CLS\n30 END\n", []string{"10 REM OR 15 PRINT X|20 CLS|30 END|"}, ""},
		"another BASIC": {"10 CLS 20 RANDOMIZE 5 30 PRINT 1 40 END",
			[]string{"10 CLS|20 RANDOMIZE 5|30 PRINT 1|40 END|"}, "not Color BASIC as it stands, so check it against the article (line 20)"},
		"open string": {`10 PRINT "HI 20 PRINT "YOU" 30 END`, []string{`10 PRINT "HI|20 PRINT "YOU"|30 END|`}, "guessed"},
		"lost line":   {"10 CLS 20 GOTO 50 30 END", []string{"10 CLS|20 GOTO 50|30 END|"}, "not found (line 20)"},
		"in parts": {"10 CLS\n20 GOSUB 100\n30 END\n\nNow the subroutine:\n\n100 PRINT 1\n110 RETURN\n",
			[]string{"10 CLS|20 GOSUB 100|30 END|100 PRINT 1|110 RETURN|"}, "goes on after the text that follows (line 30)"},
		"not in parts": {"10 CLS\n20 END\n\nAnother:\n\n100 PRINT 1\n110 END\n",
			[]string{"10 CLS|20 END|", "100 PRINT 1|110 END|"}, ""},
		"empty DATA":       {"10 READ A\n20 DATA 1,\n30 DATA\n40 DATA\n\nDone.", []string{"10 READ A|20 DATA 1,|30 DATA|40 DATA|"}, ""},
		"numbered heading": {"1 The program\n10 CLS\n20 PRINT\n30 END\n", []string{"10 CLS|20 PRINT|30 END|"}, ""},
		"out of order":     {"10 CLS\n30 END\n20 PRINT\n40 STOP\n", []string{"10 CLS|20 PRINT|30 END|40 STOP|"}, "sorted"},
		"last line wrapped": {"10 CLS\n20 PRINT \"THE QUICK BROWN FOX JUMPS\nOVER THE DOG\"\nIt prints.",
			[]string{`10 CLS|20 PRINT "THE QUICK BROWN FOX JUMPS OVER THE DOG"|`}, "continues the line (line 20)"},
	} {
		t.Run(name, func(t *testing.T) {
			texts, notes := recovered(t, c.article)
			for i := range texts {
				texts[i] = strings.ReplaceAll(texts[i], "\n", "|")
			}
			assert.Equal(t, c.want, texts)
			assert.Equal(t, c.note == "", strings.TrimSpace(notes) == "", notes)
			assert.Contains(t, notes, c.note)
		})
	}
}

func TestRecoverFindsNothingInProse(t *testing.T) {
	for _, prose := range []string{opening + " " + middle + " " + closing, "1 Turn it on.\n2 Type RUN.\n3 Read the screen.\n", "Use 2 data sets and 3 data points"} {
		_, err := Recover([]byte(prose))
		assert.ErrorIs(t, err, ErrNoProgram, prose)
	}
}

func readShared(t *testing.T, elem ...string) string {
	data, err := os.ReadFile(shared.Path(t, elem...))
	require.NoError(t, err)
	return string(data)
}

func TestRecoverPublishedArticles(t *testing.T) {
	texts, _ := recovered(t, readShared(t, "sources", "banerjee-article.txt"))
	assert.Equal(t, []string{readShared(t, "listings", "or.bas"), readShared(t, "listings", "xor.bas"), readShared(t, "listings", "identifier.bas")}, texts)
	for _, name := range []string{"textbook-chapter.txt", "autonet-manual.txt"} {
		_, err := Recover([]byte(readShared(t, "sources", name)))
		assert.ErrorIs(t, err, ErrNoProgram, name)
	}
}

func TestRecoverLoneLines(t *testing.T) {
	const prose, pair = "\nThat is what it does.\n\n", "10 CLS\n20 PRINT A\n"
	for _, c := range []struct {
		name        string
		parts       []string
		want, noted string
	}{
		{"a tutorial", []string{"10 CLS\n", "20 A=1\n", "30 PRINT A\n"}, "10 CLS\n20 A=1\n30 PRINT A\n", "goes on"},
		{"the last part", []string{pair, "30 A=1\n40 B=2\n", "50 GOTO 10\n"}, pair + "30 A=1\n40 B=2\n50 GOTO 10\n", "goes on"},
		{"jumped to", []string{"10 CLS\n20 GOTO 90\n", "90 END\n"}, "10 CLS\n20 GOTO 90\n90 END\n", "goes on"},
		{"a suggested addition", []string{pair, "30 GOTO 10\n"}, pair, "a single line"},
		{"a suggested change", []string{pair, "20 PRINT B\n", "30 A=1\n40 B=2\n"}, pair + "30 A=1\n40 B=2\n", "goes on"},
	} {
		texts, notes := recovered(t, prose+strings.Join(c.parts, prose)+prose)
		assert.Equal(t, []string{c.want}, texts, c.name)
		assert.Contains(t, notes, c.noted, c.name)
	}
}

func FuzzRecover(f *testing.F) {
	for _, layout := range layouts {
		f.Add([]byte(layout("See:\n\n10 REM A 15 B\n20 PRINT \"A STRING THAT IS LONG ENOUGH TO WRAP\"\n30 DATA 1\n\nI do.")))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		listings, _ := Recover(data)
		for _, l := range listings {
			requireWellFormed(t, l)
		}
	})
}
