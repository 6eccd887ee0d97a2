package basic_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
	"coco/emulator"
)

func TestLoopsKeepPaceAtEverySpeed(t *testing.T) {
	pokes := []string{"65494", "65495", "65497"}
	for loop, genuineTicks := range map[string][]float64{
		"FOR I=1 TO 5000:NEXT":                {325, 236, 163},
		"FOR I=1 TO 300:A=SIN(I)*I:NEXT":      {631, 458, 315},
		`FOR I=1 TO 1000:A$=STR$(I)+"X":NEXT`: {759, 528, 377},
	} {
		for i, poke := range pokes {
			report := runSource(t, "10 POKE "+poke+",0:TIMER=0:"+loop+":PRINT TIMER", "", basic.Options{})
			ticks, err := strconv.Atoi(strings.TrimSpace(report.Transcript))
			require.NoError(t, err)
			assert.InEpsilon(t, genuineTicks[i], ticks, 0.05, "%s after POKE %s: %d", loop, poke, ticks)
		}
	}
}

// A row of pace.tsv is the cycles that the genuine ROMs take over a statement,
// the statement, statements to run first, and further lines. A \ starts a line.
func TestStatementsKeepPace(t *testing.T) {
	path := filepath.Join("testdata", "pace.tsv")
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	var options basic.Options
	if *record {
		options.ROMs = genuineROMs(t)
	}
	loop := cyclesPerPass(t, "", "", "", options)
	var measured strings.Builder
	for row := range strings.Lines(string(data)) {
		cells := strings.Split(strings.TrimSuffix(row, "\n"), "\t")
		require.Len(t, cells, 4, row)
		want, err := strconv.Atoi(cells[0])
		require.NoError(t, err)
		got := cyclesPerPass(t, ":"+cells[1], cells[2], cells[3], options) - loop
		fmt.Fprintf(&measured, "%.0f\t%s\n", got, strings.Join(cells[1:], "\t"))
		if !*record {
			assert.InEpsilon(t, want, got, 0.15, cells[1])
		}
	}
	if *record {
		require.NoError(t, os.WriteFile(path, []byte(measured.String()), 0o644))
	}
}

// cyclesPerPass times a loop round a body, from a shorter run and a longer one.
func cyclesPerPass(t *testing.T, body, first, further string, options basic.Options) float64 {
	const fewer, more = 20, 60
	ticks := func(passes int) emulator.Ticks {
		source := fmt.Sprintf("10 I=0:%s\n20 FOR I=1 TO %d%s:NEXT:END\n%s", cmp.Or(first, "REM"), passes, body, further)
		session := startSource(t, strings.ReplaceAll(source, `\`, "\n"), "", options)
		started := session.Machine().Now()
		session.Advance(basic.Forever)
		require.Equal(t, basic.EndedEnd, session.Ended(), source)
		return session.Machine().Now() - started
	}
	return float64(ticks(more)-ticks(fewer)) / float64(emulator.TicksPerCycle) / (more - fewer)
}
