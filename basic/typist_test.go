package basic_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
	"coco/basic/keys"
	"coco/emulator"
)

func startSource(t testing.TB, source, script string, options basic.Options) *basic.Session {
	t.Helper()
	program, err := basic.Parse([]byte(source))
	require.NoError(t, err)
	options.Keys, err = keys.Parse(script)
	require.NoError(t, err)
	if options.Limit == 0 {
		options.Limit = 600
	}
	session, err := basic.Start(program, options)
	require.NoError(t, err)
	return session
}

func runSource(t testing.TB, source, script string, options basic.Options) *basic.Report {
	t.Helper()
	session := startSource(t, source, script, options)
	session.Advance(basic.Forever)
	require.NoError(t, session.Close())
	return session.Report()
}

// intervals prints the ticks between keys. %s stands for a POKE, and for more work in the loop.
const intervals = `5 %s
10 DIM T(40):FOR I=0 TO 40
20 A$=INKEY$:IF A$="" THEN %s:GOTO 20
30 T(I)=TIMER:B$=RIGHT$(B$,30)+A$:NEXT
40 FOR I=1 TO 40:PRINT T(I)-T(I-1);:NEXT`

func TestWaitIsReadExactly(t *testing.T) {
	onEachEngine(t, func(t *testing.T, options basic.Options) {
		random := rand.New(rand.NewPCG(1, 2))
		for _, poke := range []string{"REM", "POKE 65495,0", "POKE 65497,0"} {
			for _, work := range []string{"X=1", "X=SIN(1)"} {
				var script, want strings.Builder
				script.WriteString("{WAIT 30}A")
				for range 40 {
					wait := 6 + random.IntN(25)
					fmt.Fprintf(&script, "{WAIT %d}%c", wait, "AAb *\n"[random.IntN(6)])
					fmt.Fprintf(&want, " %d ", wait)
				}
				report := runSource(t, fmt.Sprintf(intervals, poke, work), script.String(), options)
				assert.Equal(t, want.String(), report.Transcript, "%s, %s", poke, work)
			}
		}
	})
}

func TestEveryCharacterCanBeTyped(t *testing.T) {
	var text strings.Builder
	for c := ' '; c <= 'z'; c++ {
		if c != '`' {
			text.WriteString(strings.Repeat(string(c), 2))
		}
	}
	onEachEngine(t, func(t *testing.T, options basic.Options) {
		for _, lock := range []string{"255", "0"} {
			report := runSource(t, "10 POKE 282,"+lock+"\n20 PRINT INKEY$;:IF TIMER<600 THEN 20", text.String(), options)
			assert.Equal(t, text.String(), report.Transcript)
		}
	})
}

func TestEndings(t *testing.T) {
	for _, test := range []struct {
		name, source, script string
		ended                basic.Ending
		transcript           string
	}{
		{"input runs out", `10 INPUT A:GOTO 10`, "1\n", basic.EndedInput, "? 1\n? "},
		{"idle poll", `10 IF INKEY$="" THEN 10`, "", basic.EndedInput, ""},
		{"two idle polls", `10 A$=INKEY$:B$=INKEY$:GOTO 10`, "", basic.EndedInput, ""},
		{"wait routine", `10 EXEC 44539`, "", basic.EndedInput, ""},
		{"poll that counts", `10 A$=INKEY$:N=N+1:IF N<500 THEN 10 ELSE PRINT N`, "", basic.EndedEnd, " 500 \n"},
		{"poll that reads TIMER", `10 A$=INKEY$:IF TIMER<300 THEN 10`, "", basic.EndedEnd, ""},
		{"poll that PEEKs the clock", `10 A$=INKEY$:IF PEEK(274)<2 THEN 10`, "", basic.EndedEnd, ""},
		{"poll that draws numbers", `10 A$=INKEY$:IF RND(0)<2 THEN 10`, "", basic.EndedLimit, ""},
		{"endless loop", `10 GOTO 10`, "A", basic.EndedLimit, ""},
		{"timed BREAK", `10 GOTO 10`, "{WAIT 60}{BREAK}", basic.EndedEnd, "\nBREAK IN 10"},
		{"timed BREAK beats INKEY$", `10 IF INKEY$="" THEN 10`, "{WAIT 61}{BREAK}", basic.EndedEnd, "\nBREAK IN 10"},
		{"key table", `10 IF PEEK(341)<>247 THEN 10`, "A{UP}", basic.EndedEnd, ""},
		{"key port", `10 POKE 65282,247:IF PEEK(65280) AND 8 THEN 10`, "{WAIT 9}{UP}", basic.EndedEnd, ""},
		{"joystick", `10 FOR I=1 TO 2:PRINT JOYSTK(0);JOYSTK(1);PEEK(65280) AND 1;INKEY$;:NEXT`, "{STICK 1,2}{FIRE 63,0}", basic.EndedEnd, " 1  2  1  63  0  0 "},
	} {
		t.Run(test.name, func(t *testing.T) {
			onEachEngine(t, func(t *testing.T, options basic.Options) {
				options.Limit = 20
				report := runSource(t, test.source, test.script, options)
				assert.Equal(t, test.ended, report.Ended)
				assert.Equal(t, test.transcript, report.Transcript)
			})
		})
	}
}

// A game sees every detail of the timing: held keys, the count of its own loops, and the joystick.
func TestRecordingReplaysExactly(t *testing.T) {
	const game = `10 N=N+1:A$=INKEY$:IF A$<>"" THEN PRINT A$;N;TIMER;PEEK(339);JOYSTK(0);
20 IF N/9=INT(N/9) THEN POKE 339,255
30 IF TIMER<700 THEN 10`
	for seed := range uint64(8) {
		random := rand.New(rand.NewPCG(seed, 0))
		live := startSource(t, game, "", basic.Options{Live: true, Record: true})
		down := map[keys.Char]bool{}
		for field := 0; live.Ended() == ""; field++ {
			live.Advance(emulator.FieldStart(live.Machine().Field() + 1))
			switch c := keys.Char("AIQ*"[random.IntN(4)]); {
			case field > 600 || random.IntN(4) > 0:
			case random.IntN(6) == 0:
				live.SetStick(keys.Stick{X: uint8(random.IntN(64))})
			case down[c]:
				live.Release(c)
				delete(down, c)
			default:
				live.Press(c)
				down[c] = true
			}
		}
		want := live.Report()
		require.Greater(t, len(want.Transcript), 500)
		assert.Equal(t, want, runSource(t, game, live.Recording().String(), basic.Options{}))
	}
}

func TestKeyStreamIsReadOnlyAsAsked(t *testing.T) {
	endless := strings.NewReader("7\n" + strings.Repeat("{BAD}\n", 1<<16))
	report := runSource(t, `10 INPUT A:PRINT A`, "", basic.Options{KeyStream: endless})
	assert.Equal(t, "? 7\n 7 \n", report.Transcript)
	assert.NotZero(t, endless.Len())
}

// G, O, W and 7 share a column of the matrix, so one's release can upset the debounce of another.
func TestOverlappingKeysAreNeverLost(t *testing.T) {
	for seed, work := range []string{"REM", "X=SQR(2)", "X=1/3", "POKE 65495,0"} {
		random := rand.New(rand.NewPCG(uint64(seed), 3))
		live := startSource(t, "10 PRINT INKEY$;:"+work+"\n20 GOTO 10", "", basic.Options{Live: true})
		var typed strings.Builder
		down := map[keys.Char]bool{}
		for range 4000 {
			live.Advance(emulator.FieldStart(live.Machine().Field() + 1))
			if c := keys.Char("GOW7'A"[random.IntN(6)]); down[c] {
				live.Release(c)
				delete(down, c)
			} else if random.IntN(3) == 0 {
				live.Press(c)
				down[c] = true
				typed.WriteByte(byte(c))
			}
		}
		live.Advance(live.Machine().Now() + 30*emulator.TicksPerSecond)
		assert.Equal(t, typed.String(), live.Report().Transcript, work)
	}
}

func TestALineLeftUnenteredIsExplained(t *testing.T) {
	onEachEngine(t, func(t *testing.T, options basic.Options) {
		report := runSource(t, "10 INPUT A:GOTO 10", "1\n2", options)
		assert.Equal(t, "? 1\n? 2", report.Transcript)
		require.Len(t, report.Notes, 1)
		assert.Contains(t, report.Notes[0], "no line end")

		assert.Empty(t, runSource(t, "10 INPUT A:GOTO 10", "1\n2\n", options).Notes)
		assert.Empty(t, runSource(t, `10 IF INKEY$="" THEN 10 ELSE INPUT A`, "3", options).Notes)
	})
}
