package programs_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func assertNear(t *testing.T, want, got []float64, delta float64) {
	t.Helper()
	require.Len(t, got, len(want))
	assert.InDeltaSlice(t, want, got, delta)
}

func TestNeuronLearnsEveryGateThatALineCan(t *testing.T) {
	for gate := range 16 {
		table := fmt.Sprintf("%04b", gate)
		out := printed(t, "neuron", "G"+table+" ")
		if table == "0110" || table == "1001" {
			assert.Contains(t, out, "NO LINE EXISTS", table)
			continue
		}
		outputs := numbersAfter(t, " Y=", out)
		require.Len(t, outputs, 4, table)
		for i, y := range outputs {
			assert.InDelta(t, float64(table[i]-'0'), y, .1, table)
		}
	}
}

// separable tries every direction that could part points on a 4 by 4 grid.
func separable(points [][3]int) bool {
	const reach = 6
	for a := -reach; a <= reach; a++ {
		for b := -reach; b <= reach; b++ {
			highestQuiet, lowestFiring := math.MinInt, math.MaxInt
			for _, p := range points {
				if sum := a*p[0] + b*p[1]; p[2] == 1 {
					lowestFiring = min(lowestFiring, sum)
				} else {
					highestQuiet = max(highestQuiet, sum)
				}
			}
			if highestQuiet < lowestFiring {
				return true
			}
		}
	}
	return false
}

func TestNeuronKnowsWhetherALineExists(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 40 {
		points, script := make([][3]int, 2+random.IntN(5)), "P"
		for i := range points {
			points[i] = [3]int{random.IntN(4), random.IntN(4), random.IntN(2)}
			script += fmt.Sprintf(".%d,%d00,%d\n", points[i][0], points[i][1], points[i][2])
		}
		verdict := map[bool]string{true: "\nLEARNED.", false: "\nNO LINE EXISTS."}[separable(points)]
		assert.Contains(t, printed(t, "neuron", script+"\n"), verdict, points)
	}
}

func TestFireDetector(t *testing.T) {
	out := printed(t, "neuron", "F  1,130\n2,51.5\n0,0\n")
	assertNear(t, []float64{1 / (1 + math.Exp(-1)), 1 / (1 + math.Exp(.5)), 0}, numbersAfter(t, " Y=", out), .001)
}

func TestBackpropLearnsXOR(t *testing.T) {
	curves := map[string]bool{}
	for _, seed := range []int{1, 2, 4, 1000} {
		out := printed(t, "backprop", fmt.Sprintf("S\n\n\n\n%d\n1 ", seed))
		outputs := numbersAfter(t, "GIVES", out)
		assertNear(t, []float64{0, 1, 1, 0}, outputs, .1)
		curves[fmt.Sprint(outputs)] = true
	}
	assert.Len(t, curves, 4, "each seed is a different start")
	assert.Contains(t, printed(t, "backprop", "S1\n\n\n30\n\n1"), "NOT LEARNED", "one hidden neuron is one line")
}

func TestBackpropLearnsAFileInItsOwnUnits(t *testing.T) {
	out := run(t, "backprop", "FIN\n ", withFile("10,200\r\n\r\n 20\t500\r\n30.000000000000000004 200")).Transcript
	assertNear(t, []float64{200, 500, 200}, numbersAfter(t, "GIVES", out), 30)
	assert.Contains(t, run(t, "backprop", "FIN\n", withFile("1,2,3\n1,2\n")).Transcript, "SEE LINE 2 OF IN.DAT")
	assert.Contains(t, run(t, "backprop", "FOTHER\n", withFile("")).Transcript, "OTHER.DAT IS NOT ON THE DISK")
}

func TestBackpropReadsAFileRightlyOrSaysWhyNot(t *testing.T) {
	for _, data := range []string{"1;2\n3;4\n", "1 , 2,\n3 , 4,\n", "1.000000000000000000e+00 20E-1\n+3. .4e1\n", "# Title\n\"x1\",\"y\"\n1,2\n3,4\n"} {
		assertNear(t, []float64{2, 4}, numbersAfter(t, "GIVES", run(t, "backprop", "FIN\n  ", withFile(data)).Transcript), 0.3)
	}
	for _, row := range []string{"0,5 1,5", "0,5\t1", "0,5;1", "1,,2", ",1,2", "NaN,2", "1 1E99", "1 1E", "1 1.2.3", "1 2-", "1 -", "1 &HF", "1 .00000000000015", "1 2" + strings.Repeat(" ", 250) + "3"} {
		assert.Contains(t, run(t, "backprop", "FIN\n", withFile(row)).Transcript, "SEE LINE 1 OF IN.DAT", row)
	}
}

func TestFiringGivesTheChaptersTruthTables(t *testing.T) {
	var tables [3][]string
	for _, row := range regexp.MustCompile(`(?m)^ \d  \d  \d +(\S+) +(\S+) +(\S+)$`).FindAllStringSubmatch(printed(t, "firing", "1"), -1) {
		for i := range tables {
			tables[i] = append(tables[i], row[i+1])
		}
	}
	assert.Equal(t, [3][]string{
		{"0", "0", "1", "1", "0", "0", "1", "1"},
		{"1", "0/1", "1", "0/1", "0/1", "0", "0/1", "0"},
		{"1", "0", "1", "1", "0", "0", "1", "0"},
	}, tables)
}

func TestMcCullochPittsMustExceedItsThreshold(t *testing.T) {
	out := printed(t, "firing", "53\n.1\n.2\n.25\n.3\n")
	var firing []string
	for _, row := range regexp.MustCompile(`(\d{3}) +[\d.]+ \*`).FindAllStringSubmatch(out, -1) {
		firing = append(firing, row[1])
	}
	assert.Equal(t, []string{"011", "101", "111"}, firing)
}

func TestHebbConditionsOnlyWhatCameWithFood(t *testing.T) {
	responses := regexp.MustCompile(`[A-Z ]+> [A-Z ]+`).FindAllString(printed(t, "hebb", "1133312"), -1)
	require.Len(t, responses, 6)
	assert.Equal(t, []string{"BELL > NOTHING", "BELL > IT DROOLS", "LIGHT > NOTHING"}, slices.Delete(responses, 1, 4))
}

func TestHopfieldRestoresEachLetter(t *testing.T) {
	for i, letter := range "LPXZ" {
		out := printed(t, "hopfield", strings.Repeat(fmt.Sprintf("%d ", i+1), 10))
		assert.GreaterOrEqual(t, strings.Count(out, "IT IS THE "+string(letter)+"."), 9, "with a fifth of the cells flipped")
		energies := regexp.MustCompile(`ENERGY([-\d ]+)`).FindAllString(out, -1)
		require.Len(t, energies, 10)
		for _, line := range energies {
			assert.IsDecreasing(t, numbersAfter(t, " ", line))
		}
	}
	assert.Contains(t, printed(t, "hopfield", "N49\n3"), "IT IS THE NEGATIVE OF THE X.")
}

func TestDeltaReachesTheLeastSquaresLine(t *testing.T) {
	const points = "P1,6\n2,5\n3,7\n4,10\n\n " // the best line is 1.4x+3.5
	out := printed(t, "delta", "R.1\n"+points)
	slopes, intercepts := numbersAfter(t, "SLOPE", out), numbersAfter(t, "INTERCEPT", out)
	assertNear(t, []float64{1.4, 1.4}, slopes, .1)
	assertNear(t, []float64{3.5, 3.5}, intercepts, .4)
	assert.InDelta(t, 1.4, slopes[1], 1e-6)
	assert.Contains(t, printed(t, "delta", "R3\n"+points), "IT RAN AWAY")
}

func TestKohonenUnfolds(t *testing.T) {
	for _, shape := range []string{"1", "2"} {
		out := printed(t, "kohonen", shape+" ")
		before, after := numbersAfter(t, "WINNER IS\n", out), numbersAfter(t, "START AND\n", out)
		assert.Less(t, after[0], .6*before[0])
		assert.Equal(t, []float64{0}, numbersAfter(t, "IN THE NET:", out))
	}
}
