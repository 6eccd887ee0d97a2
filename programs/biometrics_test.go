package programs_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
)

// typed is the key script for a phrase and its ENTER, with these ticks between
// the keys, repeated as needed.
func typed(phrase string, ticks ...int) string {
	script := phrase[:1]
	for i, key := range phrase[1:] + "\n" {
		script += fmt.Sprintf("{WAIT %d}%c", ticks[i%len(ticks)], key)
	}
	return script
}

const phrase = "HELLO"

var twoTypists = "P" + phrase + "\n" +
	"EEVEN\n" + typed(phrase, 12) + typed(phrase, 13, 11) + "\n" +
	"ELIMP\n" + typed(phrase, 7, 30) + typed(phrase, 8, 26) + "\n"

func TestTypistIdentifies(t *testing.T) {
	assert.Contains(t, printed(t, "typist", twoTypists+"W"+typed(phrase, 11, 13)), "YOU ARE EVEN")
	assert.Contains(t, printed(t, "typist", twoTypists+"W"+typed(phrase, 7, 28)), "YOU ARE LIMP")
	assert.Contains(t, printed(t, "typist", twoTypists+"W"+typed(phrase, 90, 6)), "NOBODY I KNOW")
	assert.Contains(t, printed(t, "typist", twoTypists+"MW"+typed(phrase, 7, 30)), "YOU ARE LIMP", "the article's method")
}

func TestTypistSavesTheTicksTypedAndLoadsThem(t *testing.T) {
	disk := basic.Options{Disk: t.TempDir()}
	const corrected = "H{WAIT 9}E{WAIT 10}X{WAIT 70}{LEFT}{WAIT 40}L{WAIT 11}L{WAIT 300}O{WAIT 13}\n"
	run(t, "typist", twoTypists+"ESLIP\nHELP\n"+corrected+"\nF1SUS\n", disk)
	saved, err := os.ReadFile(filepath.Join(disk.Disk, "US.DAT"))
	require.NoError(t, err)
	assert.Equal(t, []string{phrase, "SLIP,9,10,11,255,13", "LIMP,7,30,7,30,7", "LIMP,8,26,8,26,8"}, strings.Fields(string(saved)))
	assert.Contains(t, run(t, "typist", "LUS\n W"+typed(phrase, 7, 28), disk).Transcript, "YOU ARE LIMP")
}

func TestTypistHoldsEightPeopleAndTheLongestPhrase(t *testing.T) {
	long := strings.Repeat("ABCDEFGH", 6)
	file := long + "\n"
	for person := range 8 {
		for sample := range 5 {
			file += fmt.Sprint("PERSON-", person, strings.Repeat(fmt.Sprintf(",%d,%d", 8+8*person+sample, 100-10*person), len(long)/2), "\n")
		}
	}
	out := run(t, "typist", "LIN\n ENINTH\n EPERSON-0\n SOUT\n W"+typed(long, 66, 30), withFile(file)).Transcript
	assert.Contains(t, out, "THERE IS ROOM FOR 8 PEOPLE")
	assert.Contains(t, out, "PERSON-0 HAS 5 SAMPLES ALREADY")
	assert.Contains(t, out, "YOU ARE PERSON-7")
}

func TestTypistSurvivesSavingToAReadOnlyFolder(t *testing.T) {
	report := run(t, "typist", "SOUT\n", basic.Options{Disk: readOnlyFolder(t, "")})
	assert.Contains(t, report.Screen, "FULL OR READ-ONLY")
}

func TestTypistIgnoresSpacesAtTheEndsOfLines(t *testing.T) {
	report := run(t, "typist", "LIN\n", withFile("HELLO  \nANN,1,2,3,4,5 \n  \nBOB,5,4,3,2,1\n"))
	assert.Contains(t, report.Screen, "PEOPLE LOADED: 2")
}

func TestTypistNamesABadLine(t *testing.T) {
	for _, bad := range []string{"A,1,2,3,4", "A,1,2,3,4,5,6", "A,1,2,X,4,5", "A,1,2,1E99,4,5", "A,1,2,-3,4,5", ",1,2,3,4,5"} {
		out := run(t, "typist", "LIN\n", withFile(phrase+"\nA,1,2,3,4,5\n"+bad)).Transcript
		assert.Contains(t, out, "CANNOT USE LINE 3 OF", bad)
	}
}

// signed is the key script for a row of loops, drawn with the joystick.
func signed(loops, size float64) string {
	const samples = 256
	script := "{STICK 0,0}"
	for i := range samples {
		along := float64(i) / samples
		turn := 2 * math.Pi * loops * along
		script += fmt.Sprintf("{WAIT 1}{FIRE %.0f,%.0f}", 10+42*along+8*math.Sin(turn), 32+size*math.Cos(turn))
	}
	return script + "{WAIT 8}{STICK 60,60}{WAIT 20}\n"
}

func TestSignatureFromTheJoystick(t *testing.T) {
	enrol := "E" + signed(3, 20) + signed(3.1, 22) + signed(2.9, 18) + signed(3, 25) + signed(3.05, 19)
	fits := numbersAfter(t, "\nFIT", printed(t, "signature", enrol+"C"+signed(2.95, 21)+" C"+signed(5, 21)))
	require.Len(t, fits, 2)
	assert.Greater(t, fits[0], .8)
	assert.Less(t, fits[1], .2)
}

func TestSignatureNamesABadSample(t *testing.T) {
	axis := strings.Repeat("1F", 64)
	good := "1,1,60,1," + axis + "\n" + axis + "\n"
	for _, bad := range []string{
		"1,1,60,1," + axis,
		strings.Replace(good, ",60,", ",0,", 1),
		strings.Replace(good, ",60,", ",1E99,", 1),
		strings.Replace(good, "1F", "1G", 1),
		strings.Replace(good, "\n1F", "\n", 1),
	} {
		assert.Contains(t, run(t, "signature", "FIN\n", withFile(good+bad)).Transcript, "CANNOT READ SIGNATURE 2", bad)
	}
}
