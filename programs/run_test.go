package programs_test

import (
	"cmp"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
	"coco/basic/basictest"
	"coco/basic/keys"
	"coco/basic/lint"
	"coco/programs"
)

func parse(t *testing.T, name string) *basic.Program {
	t.Helper()
	entry, ok := programs.FindBundled(name)
	require.True(t, ok, name)
	program, err := basic.Parse(entry.Source)
	require.NoError(t, err)
	return program
}

// run types a key script into a bundled program on the native engine, and
// requires that BASIC reports no error.
func run(t *testing.T, name, script string, options basic.Options) *basic.Report {
	t.Helper()
	var err error
	options.Keys, err = keys.Parse(script)
	require.NoError(t, err)
	options.Engine, options.Limit = basic.Native, cmp.Or(options.Limit, 20000)
	report, err := basic.Run(parse(t, name), options)
	require.NoError(t, err)
	require.Nil(t, report.Error, "%s, given %q:\n%s", name, script, report.Screen)
	return report
}

// printed returns what a program prints for a key script.
func printed(t *testing.T, name, script string) string {
	t.Helper()
	return run(t, name, script, basic.Options{}).Transcript
}

// withFile is a machine whose disk holds IN.DAT.
func withFile(text string) basic.Options {
	return basic.Options{Files: fstest.MapFS{"IN.DAT": {Data: []byte(text)}}}
}

// readOnlyFolder returns a folder that holds IN.DAT, and cannot be written.
func readOnlyFolder(t *testing.T, text string) string {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "IN.DAT"), []byte(text), 0o600))
	require.NoError(t, os.Chmod(dir, 0o500))
	t.Cleanup(func() { assert.NoError(t, os.Chmod(dir, 0o700)) })
	return dir
}

// numbersAfter returns the number that follows each occurrence of label.
func numbersAfter(t *testing.T, label, text string) []float64 {
	t.Helper()
	var numbers []float64
	for _, match := range regexp.MustCompile(regexp.QuoteMeta(label)+` *(-?[\d.]*\d(E[-+]\d+)?)`).FindAllStringSubmatch(text, -1) {
		n, err := strconv.ParseFloat(match[1], 64)
		require.NoError(t, err)
		numbers = append(numbers, n)
	}
	return numbers
}

func TestCases(t *testing.T) { basictest.Run(t, ".") }

func TestNoLint(t *testing.T) {
	for _, p := range programs.Bundled() {
		program := parse(t, p.Name)
		assert.Empty(t, program.Notes(), p.Name)
		assert.Empty(t, lint.Check(program.Lines), p.Name)
	}
}

// TestNothingTypedIsAnError opens each item of each menu, and carries on with
// a random mixture of keys, numbers and nonsense.
func TestNothingTypedIsAnError(t *testing.T) {
	menus := map[string]string{
		"neuron": "3GPF", "backprop": "1TFS", "typist": "EWDPFSLTM", "firing": "12345", "hebb": "12",
		"hopfield": "1NDS", "delta": "1PR", "kohonen": "S", "signature": "ECF",
	}
	noise := []string{
		"\n", "\n", "\n", " ", "0", "1", "2", "Y", "N", "{LEFT}", "{UP}", "{DOWN}", "{RIGHT}", "{CLEAR}",
		"0\n", "2\n", "-1\n", "3.5\n", "1E99\n", "&H\n", ".\n", "-\n", "99999999999\n", ".0000000000001\n",
		"0,0\n", "5,-99999999999\n", ".0000000000001,1\n", "1,2,1\n", "1,2,0\n", "-7 99999999999 0\n", "1,,\n",
		"ANN\n", "IN\n", "A/B:9\n", "\"\n", "abc\n", strings.Repeat("9", 260) + "\n",
	}
	for name, menu := range menus {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(1, 2))
			for _, item := range strings.Repeat(menu, 2) {
				script := string(item)
				for range 25 {
					script += noise[random.IntN(len(noise))]
				}
				options := basic.Options{}
				if random.IntN(2) == 0 {
					options = withFile("NOT,1E99,&H\n\n" + strings.Repeat("9,", 200) + "\n")
				}
				run(t, name, script, options)
			}
		})
	}
}
