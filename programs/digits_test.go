package programs_test

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
	"coco/programs"
)

// A digitReader is one of the programs that learn TRAIN.DAT.
type digitReader struct {
	name  string
	train string // keys that train it and return to the menu
	saved string
}

func eachDigitReader(t *testing.T, test func(*testing.T, digitReader)) {
	t.Helper()
	t.Parallel()
	for _, reader := range []digitReader{{"digits", "T", "DIGITS.NET"}, {"lenet", "T4\n ", "LENET.NET"}} {
		t.Run(reader.name, func(t *testing.T) {
			t.Parallel()
			test(t, reader)
		})
	}
}

func (r digitReader) run(t *testing.T, script string, options basic.Options) string {
	t.Helper()
	options.Big, options.Limit = r.name == "lenet", noHurry
	return run(t, r.name, script, options).Transcript
}

func (r digitReader) samples() fs.FS {
	program, _ := programs.FindBundled(r.name)
	return program.Samples
}

// withDigits is a machine whose two digit files are the same.
func withDigits(text string) basic.Options {
	return basic.Options{Files: fstest.MapFS{"TRAIN.DAT": {Data: []byte(text)}, "TEST.DAT": {Data: []byte(text)}}}
}

// flatDigit is a digit whose pixels are all one grey.
func flatDigit(label, grey string) string {
	half := strings.Repeat(grey, 128) + "\n"
	return label + "," + half + half
}

func TestDigitReadersLearnTheirSamplesAndKeepThem(t *testing.T) {
	eachDigitReader(t, func(t *testing.T, r digitReader) {
		options := basic.Options{Disk: t.TempDir()}
		require.NoError(t, os.CopyFS(options.Disk, r.samples()))
		wrong := numbersAfter(t, "NETWORK", r.run(t, r.train+"SE", options))
		require.Len(t, wrong, 1)
		assert.LessOrEqual(t, wrong[0], 5.0, "of 50")

		require.NoError(t, os.Remove(filepath.Join(options.Disk, "TRAIN.DAT")))
		assert.Equal(t, wrong, numbersAfter(t, "NETWORK", r.run(t, "LE", options)))

		require.NoError(t, os.Truncate(filepath.Join(options.Disk, r.saved), 1000))
		assert.Contains(t, r.run(t, "L", options), r.saved+" IS DAMAGED")
	})
}

func TestDigitReadersNameTheBadDigit(t *testing.T) {
	eachDigitReader(t, func(t *testing.T, r digitReader) {
		good := flatDigit("1", "9")
		for _, bad := range []string{flatDigit("X", "0"), flatDigit("12", "0"), flatDigit("1", "G"), good[:200], good[:131], "1E99\n"} {
			assert.Contains(t, r.run(t, "T", withDigits(good+"\n"+bad)), ".DAT: BAD DIGIT 2", "%q", bad)
		}
		assert.Contains(t, r.run(t, "T", basic.Options{BlankDisk: true}), "DAT IS NOT ON THE DISK")
	})
}

func TestDigitReadersSurviveBlankAndSolidPictures(t *testing.T) {
	eachDigitReader(t, func(t *testing.T, r digitReader) {
		dot := strings.Replace(flatDigit("3", "0"), "0", "F", 1)
		options := withDigits(flatDigit("0", "0") + flatDigit("1", "F") + flatDigit("2", "F") + dot)
		assert.Contains(t, r.run(t, r.train+"E", options), "OF    4 WRONG")
	})
}

func TestDigitsReadsWhatIsDrawn(t *testing.T) {
	t.Parallel()
	const (
		one   = " 222222\n\n"
		seven = "444 666666212121\n\n"
		zero  = " 4122223669888874\n\n"
	)
	digits := digitReader{name: "digits"}
	transcript := digits.run(t, "D"+one+seven+zero, basic.Options{Files: digits.samples()})
	assert.Equal(t, []float64{1, 7, 0}, numbersAfter(t, "NETWORK", transcript))
}

func TestLenetHasTheChaptersParameters(t *testing.T) {
	t.Parallel()
	assert.Contains(t, digitReader{name: "lenet"}.run(t, "", basic.Options{BlankDisk: true}), "9760 PARAMETERS")
}

func TestDigitReadersSurviveAnyKeys(t *testing.T) {
	noise := append(strings.Split("DJTEVWSLC123456789 \n\n", ""), "{UP}", "{LEFT}", "{CLEAR}", "{FIRE 0,63}", "{FIRE 63,0}", "{STICK 9,9}", "1E99\n", "&H\n", "-1\n")
	eachDigitReader(t, func(t *testing.T, r digitReader) {
		random := rand.New(rand.NewPCG(7, 8))
		for _, item := range "DJEV" {
			script := r.train + string(item)
			for range 40 {
				script += noise[random.IntN(len(noise))]
			}
			r.run(t, script, withDigits(flatDigit("1", "9")))
		}
	})
}
