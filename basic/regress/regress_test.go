package regress

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
)

// folder is a folder of cases, which is the working one.
type folder struct{ *testing.T }

func newFolder(t *testing.T, namesAndTexts ...string) folder {
	t.Chdir(t.TempDir())
	f := folder{t}
	for pair := range slices.Chunk(namesAndTexts, 2) {
		f.write(pair[0], pair[1])
	}
	return f
}

func (f folder) write(name, text string) {
	require.NoError(f, os.MkdirAll(filepath.Dir(name), 0o777))
	require.NoError(f, os.WriteFile(name, []byte(text), 0o666))
}

func (f folder) read(name string) string {
	data, err := os.ReadFile(name)
	require.NoError(f, err)
	return string(data)
}

func (f folder) run(options Options) []Result {
	cases, err := Find(".")
	require.NoError(f, err)
	return slices.Collect(Run(cases, options))
}

// one runs the folder's only case on both engines, and requires a status.
func (f folder) one(update bool, want Status) Result {
	f.Helper()
	results := f.run(Options{Update: update, Engines: []basic.Engine{basic.ROM, basic.Native}})
	require.Len(f, results, 1)
	require.Equal(f, want, results[0].Status, "%s\n%s", results[0].Message, results[0].Diff)
	return results[0]
}

func TestFind(t *testing.T) {
	newFolder(t, "a.bas", "", "b.BAS", "", "b.x.in", "", "b.x.want", "", "b.y.bas", "", "c.want", "",
		"Makefile.in", "", "sub/d.bas", "", "_disk/e.bas", "", ".git/f.bas", "")
	cases, err := Find(".")
	require.NoError(t, err)
	assert.Equal(t, []Case{
		{stem: "a", program: "a.bas"}, {stem: "b.x", program: "b.BAS"}, {stem: "b.y", program: "b.y.bas"},
		{stem: "c"}, {stem: filepath.Join("sub", "d"), program: filepath.Join("sub", "d.bas")},
	}, slices.Collect(cases))
}

// A recording of format 1 must pass in every later release.
func TestFormat1(t *testing.T) {
	cases, err := Find(filepath.Join("testdata", "format1"))
	require.NoError(t, err)
	results := slices.Collect(Run(cases, Options{}))
	require.NotEmpty(t, results)
	for _, result := range results {
		assert.Equal(t, Passed, result.Status, "%s\n%s", result.Message, result.Diff)
	}
}

func TestVariables(t *testing.T) {
	f := newFolder(t, "v.bas", `10 TH=1/3:P=.1:N$="A"+CHR$(8):DIM W(1):W(1)=2`,
		"v.want", "# mine\n-- variables --\nTHIRD\nP = 0.1\nn$\nW()\nW(1) = 2.01 +- .02\nQ\n")
	f.one(true, Updated)
	assert.Equal(t, "# mine\n-- variables --\nTHIRD = 0.33333333337\nP = 0.1\nn$ = \"A\\x08\"\nW(0) = 0\nW(1) = 2\nW(1) = 2.01 +- .02\nQ = unset\n", f.read("v.want"))
	f.one(false, Passed)

	f.write("v.bas", `10 TH=1/3+1E-10:P=.1:N$="A"+CHR$(8):DIM W(1):W(1)=2.04`)
	diff := f.one(false, Failed).Diff
	assert.Contains(t, diff, "-THIRD = 0.33333333337")
	assert.Contains(t, diff, "+W(1) = 2.04 +- .02")
}

func TestAnErrorFailsUnlessItIsPinned(t *testing.T) {
	f := newFolder(t, "e.bas", "10 A=1:RETURN", "e.want", "-- variables --\nA = 1\n")
	assert.Contains(t, f.one(false, Failed).Diff, "+?RG ERROR IN 10")
}

func TestColoursArePinned(t *testing.T) {
	f := newFolder(t, "s.bas", "10 SET(20,0,2):INPUT A")
	f.one(true, Updated)
	f.write("s.bas", "10 SET(20,0,3):INPUT A")
	assert.Contains(t, f.one(false, Failed).Diff, "+:          3")
}

func TestPictures(t *testing.T) {
	const drawing = "10 PMODE 4:PCLS:SCREEN 1,0:LINE(0,0)-(%d,0),PSET"
	f := newFolder(t, "p.bas", fmt.Sprintf(drawing, 9))
	f.one(true, Updated)
	f.one(false, Passed)

	f.write("p.bas", fmt.Sprintf(drawing, 12))
	assert.Contains(t, f.one(false, Failed).Message, "3 pixels differ")
	assert.Equal(t, f.read("p.png"), f.read("p.expected.png"))
	assert.FileExists(t, "p.diff.png")
	actual := f.read("p.actual.png")

	f.one(true, Updated)
	assert.Equal(t, actual, f.read("p.png"))
	assert.NoFileExists(t, "p.actual.png")
}

func TestEndlessLoop(t *testing.T) {
	f := newFolder(t, "l.bas", "10 REM\n20 GOTO 20")
	assert.Contains(t, f.one(true, Failed).Message, "in line 20")
	assert.NoFileExists(t, "l.want")

	f.write("l.want", "limit: 2\n")
	f.one(true, Updated)
	f.one(false, Passed)
}

func TestDrivesAreScratch(t *testing.T) {
	f := newFolder(t, "_d/N.TXT", "41\n", "d.want", "disk: _d\ntape: new.cas\n",
		"d.bas", `10 OPEN"I",1,"N/TXT":INPUT#1,N:CLOSE:PRINT N:OPEN"O",1,"N/TXT":PRINT#1,N+1:CLOSE:CSAVEM"M",0,9,0`)
	f.one(true, Updated)
	f.one(false, Passed)
	assert.Contains(t, f.read("d.want"), "| 41 |")
	assert.Equal(t, "41\n", f.read("_d/N.TXT"))
	assert.NoFileExists(t, "new.cas")
}

func TestRecordingsAsPeopleSaveThem(t *testing.T) {
	f := newFolder(t, "w.bas", `10 PRINT "-- ending --";1:PRINT CHR$(200);"\";`)
	f.one(true, Updated)
	clean := f.read("w.want")
	for _, saved := range []string{"\ufeff" + strings.ReplaceAll(clean, "\n", " \r\n"), strings.ReplaceAll(clean, "\n", "\r"), strings.TrimSpace(clean), clean + "\n\n\x1a"} {
		f.write("w.want", saved)
		f.one(false, Passed)
	}
}

func TestBrokenCasesAreNamedAndTheRestRun(t *testing.T) {
	f := newFolder(t, "a.bas", "10 END", "a.1.want", "format: 1\nspeed: 2\n", "a.2.want", "-- ending --\nend\n-- variables --\n3=A\n",
		"a.3.in", "\n{F1}", "a.4.want", "format: 2", "a.5.want", "-- ending --\nend\n", "b.want", "")
	var messages []string
	for _, result := range f.run(Options{Update: true}) {
		messages = append(messages, result.Message[:min(len(result.Message), 24)])
	}
	assert.Equal(t, []string{
		"a.1.want:2: unknown sett", "a.2.want:4: a variable i", "a.3.in: line 2: unknown ", `a.4.want:1: format "2" i`, "", "b.want: there is no .bas",
	}, messages)
}

func TestShardsShareOutEveryCase(t *testing.T) {
	f := newFolder(t)
	for i := range 7 {
		f.write(fmt.Sprint(i, ".bas"), "10 END")
	}
	var names []string
	for i := range 3 {
		for _, result := range f.run(Options{Shard: Shard{i + 1, 3}}) {
			names = append(names, result.Name)
		}
	}
	assert.Equal(t, strings.Fields("0 3 6 1 4 2 5"), names)
}

func FuzzRecording(f *testing.F) {
	f.Add([]byte("format: 1\nlimit: 2\n-- screen --\n|A|\n:i:\n-- variables --\nA(1, 2) = 1 +- 2\nB$ = \"\"\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := parseRecording(data)
		if err != nil {
			return
		}
		for _, s := range r.sections {
			if s.name == variablesSection {
				require.GreaterOrEqual(t, len(variableLines(s.lines, []basic.Variable{{Name: "A", Values: make([]basic.Value, 1)}})), len(s.lines))
			}
		}
	})
}

func BenchmarkSmallCase(b *testing.B) {
	dir := b.TempDir()
	require.NoError(b, os.WriteFile(filepath.Join(dir, "a.bas"), []byte("10 FOR I=1 TO 5:PRINT I*I:NEXT"), 0o666))
	c := Case{stem: filepath.Join(dir, "a"), program: filepath.Join(dir, "a.bas")}
	require.Equal(b, Updated, c.Run(Options{Update: true}).Status)
	b.ReportAllocs()
	for b.Loop() {
		c.Run(Options{})
	}
}
