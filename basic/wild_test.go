package basic_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"coco/basic"
)

var wildRuns = flag.Int("wild", 60, "how many wild programs to run on each engine")

// Whatever a program does to the machine, the run ends, and can be looked at.
func TestWildProgramsCannotHurtTheHost(t *testing.T) {
	onEachEngine(t, func(t *testing.T, options basic.Options) {
		for seed := range *wildRuns {
			random := rand.New(rand.NewPCG(uint64(seed), 4))
			low, span := []int{0, 0, 7600, 32000, 65280}[random.IntN(5)], []int{64, 256}[random.IntN(2)]<<random.IntN(2)
			source := fmt.Sprintf(`10 X=RND(-%d.%[1]d7):DIM A(9),B$(9):DEF FNF(X)=X+A(1)
20 POKE %d+RND(%d),RND(256)-1:POKE 65280+RND(255)*%d,RND(256)-1
30 B$(RND(9))=INKEY$+STR$(FNF(RND(9))):PRINT B$(1);:GOSUB 60:IF RND(30)>1 THEN 20
40 FOR I=0 TO 99:POKE 20000+I,RND(256)-1:NEXT:EXEC %d
60 READ A(2):RESTORE:RETURN:DATA 1`, seed, low%32768, span, low/65280, []int{20000, random.IntN(65536)}[random.IntN(2)])
			options.Limit, options.BlankDisk = 8, seed%3 == 0
			session := startSource(t, source, "AB\n{WAIT 9}{HOLD 9}C{STICK 1,2}{WAIT 200}{BREAK}", options)
			session.Advance(basic.Forever)
			_ = session.Close() // a stray call into Disk BASIC is refused here
			report := session.Report()
			require.NotEmpty(t, report.Ended, source)
			require.Less(t, report.Seconds, options.Limit+1, source)
			session.HideCursor()
			session.Variables()
			session.Listing()
			_, err := session.Screenshot()
			require.NoError(t, err)
		}
	})
}
