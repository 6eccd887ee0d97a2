package basic

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"coco/emulator"
)

var (
	programs  = flag.Uint64("programs", 250, "how many random programs TestRandomPrograms runs")
	firstSeed = flag.Uint64("seed", 0, "the seed of the first one")
)

// differentialLimit is in emulated seconds. Few of the programs reach it.
const differentialLimit = 8

func TestRandomPrograms(t *testing.T) {
	var statements int
	endings := map[string]int{}
	for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
		text, addresses := generate(seed)
		verdict, report := requireAgreement(t, fmt.Sprintf("seed %d:\n%s", seed, text), []byte(text), seed, !addresses && seed%2 == 0)
		statements += verdict.Compared
		if report.Error != nil {
			endings[report.Error.Code]++
		} else {
			endings[string(report.Ended)]++
		}
	}
	t.Logf("%d statements compared; endings: %v", statements, endings)
	require.Greater(t, statements, 20*int(*programs), "the programs end too soon to test much")
}

// Each of these programs tries a corner of the native engine, or once made the engines differ.
func TestHardPrograms(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join("testdata", "differential", "*.bas"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			verdict, report := requireAgreement(t, path, text, 1, false)
			require.Positive(t, verdict.Compared)
			require.NotEqual(t, EndedLimit, report.Ended)
		})
	}
}

// requireAgreement checks a program statement by statement. Then it compares
// the ROM engine's run with one that changes engine at random moments, and
// perhaps with one that has Options.Big.
func requireAgreement(t *testing.T, name string, text []byte, seed uint64, big bool) (*Verdict, *Report) {
	t.Helper()
	program, err := Parse(text)
	require.NoError(t, err, name)
	start := func(options Options) *Session {
		s, err := Start(program, options)
		require.NoError(t, err, name)
		return s
	}
	onROM := start(Options{Limit: differentialLimit})
	verdict := newChecker(onROM).run()
	require.Nil(t, verdict.Difference, "%s\nin line %d: %s", name, verdict.Line, verdict.Statement)
	report := onROM.Report()
	if report.Ended == EndedLimit {
		return verdict, report
	}

	// A big machine has other limits on memory, on subscripts and on an array's size.
	big = big && (report.Error == nil || !slices.Contains([]string{"OS", "OM", "FC", "BS"}, report.Error.Code))
	mixed, random := start(Options{Engine: Native, Big: big, Limit: 10 * differentialLimit}), rand.New(rand.NewPCG(seed, 1))
	for mixed.Ended() == "" {
		mixed.Advance(mixed.machine.Now() + 1 + emulator.Ticks(random.ExpFloat64()*float64(emulator.TicksPerField)))
		require.NoError(t, mixed.SetEngine([]Engine{ROM, Native, Native, Native}[random.IntN(4)]))
	}
	require.NoError(t, mixed.Close(), name)
	require.Nil(t, Compare(onROM, mixed), "%s\nwith changes of engine; big: %v", name, big)
	return verdict, report
}
