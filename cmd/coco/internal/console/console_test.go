package console

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
	"coco/basic/keys"
	"coco/programs"
)

// desk is a console with a host and a front that only remember, and a clock that the test moves.
type desk struct {
	*testing.T
	*Console
	now     time.Time
	view    *View
	sound   []int16
	copied  string
	saved   map[string][]byte
	kept    []string
	keepErr error
}

func newDesk(t *testing.T, source string) *desk {
	d := &desk{T: t, now: time.Now(), saved: map[string][]byte{}}
	session, err := d.Start(Source{Data: []byte(source)})
	require.NoError(t, err)
	d.Console = New(d, session, "")
	d.front = d
	d.wait(0)
	return d
}

func (d *desk) Catalogue() []programs.Program {
	return []programs.Program{{Name: "one"}, {Name: "two"}}
}

func (d *desk) Start(source Source) (*basic.Session, error) {
	var program *basic.Program
	if source.Name != "" && source.Data == nil {
		source.Data = fmt.Appendf(nil, "10 PRINT %q", source.Name)
	}
	if len(source.Data) > 0 {
		var err error
		if program, err = basic.Parse(source.Data); err != nil {
			return nil, err
		}
	}
	return basic.Start(program, basic.Options{Live: true, Record: true})
}

func (d *desk) Ended(*basic.Session) bool          { return false }
func (d *desk) Close(session *basic.Session) error { return session.Close() }
func (d *desk) Show(view *View)                    { d.view = view }
func (d *desk) Play(samples []int16)               { d.sound = append(d.sound, samples...) }
func (d *desk) Copy(text string) error             { d.copied = text; return nil }

func (d *desk) Save(stem, extension string, data []byte) (string, error) {
	d.saved[stem+extension] = data
	return stem, nil
}

func (d *desk) Keep(listing []byte) (string, error) {
	if d.keepErr == nil {
		d.kept = append(d.kept, string(listing))
	}
	return "typed", d.keepErr
}

func (d *desk) wait(span time.Duration) {
	for end := d.now.Add(span); ; d.now = d.now.Add(FieldTime) {
		if !d.now.Before(end) {
			d.now = end
			d.tick(d.now)
			return
		}
		d.tick(d.now)
	}
}

// settle runs until all that is queued has been typed, and the machine waits again.
func (d *desk) settle() {
	for d.wait(time.Second); d.pacer.Session.Queued() > 0 || !d.pacer.Session.Waiting(); {
		d.wait(time.Second)
	}
}

func (d *desk) send(events ...Event) {
	for _, event := range events {
		event.apply(d.Console)
	}
}

func (d *desk) typeText(text string) {
	for _, c := range []keys.Char(text) {
		d.send(KeyDown{Untracked, c, d.now})
		d.wait(100 * time.Millisecond)
	}
}

func (d *desk) screen() string { return d.pacer.Session.Screen() }

func TestTrueSpeedAndPause(t *testing.T) {
	d := newDesk(t, "10 GOTO 10")
	d.wait(10 * time.Second)
	assert.InDelta(t, 10, d.pacer.Session.Report().Seconds, 0.04)
	assert.InDelta(t, 10*SampleRate, len(d.sound), SampleRate/20)

	d.send(Pause)
	d.wait(5 * time.Second)
	assert.Contains(t, d.view.Status, "PAUSED")
	d.send(Pause)
	d.wait(time.Second)
	assert.InDelta(t, 11, d.pacer.Session.Report().Seconds, 0.08)
}

func TestFastOverlappingTypingKeepsItsTiming(t *testing.T) {
	const text = "ALL GOOD COMMITTEES NEED A LITTLE COFFEE"
	source := fmt.Sprintf(`10 DIM T(%[1]d):FOR I=1 TO %[1]d
20 A$=INKEY$:IF A$="" THEN 20
30 T(I)=TIMER:PRINT A$;:NEXT:PRINT
40 FOR I=2 TO %[1]d:PRINT T(I)-T(I-1);:NEXT:PRINT:EXEC 44539`, len(text))
	for seed := range uint64(5) {
		d, random := newDesk(t, source), rand.New(rand.NewPCG(seed, 1))
		type timed struct {
			at    time.Time
			event Event
		}
		var events []timed
		var gaps []time.Duration
		at := d.now.Add(time.Second)
		for i, c := range []keys.Char(strings.ToLower(text)) {
			gap := time.Duration(50+random.IntN(100)) * time.Millisecond // 120 words a minute
			hold := time.Duration(30+random.IntN(120)) * time.Millisecond
			if j := strings.IndexByte(text[i+1:], text[i]); j >= 0 && j < 3 {
				hold = 40 * time.Millisecond
			}
			events = append(events, timed{at, KeyDown{KeyID(c), c, at}}, timed{at.Add(hold), KeyUp{KeyID(c), at.Add(hold)}})
			at, gaps = at.Add(gap), append(gaps, gap)
		}
		slices.SortFunc(events, func(a, b timed) int { return a.at.Compare(b.at) })
		for _, e := range events {
			d.wait(e.at.Sub(d.now))
			d.send(e.event)
		}
		d.wait(3 * time.Second)

		transcript := d.pacer.Session.Report().Transcript
		typed, read, _ := strings.Cut(transcript, "\n")
		require.Equal(t, text, typed)
		require.Len(t, strings.Fields(read), len(text)-1)
		for i, field := range strings.Fields(read) {
			ticks, err := strconv.ParseFloat(field, 64)
			require.NoError(t, err)
			assert.LessOrEqual(t, math.Abs(ticks-float64(gaps[i])/float64(FieldTime)), 1.0, "interval %d", i)
		}

		program, err := basic.Parse([]byte(source))
		require.NoError(t, err)
		replay, err := basic.Run(program, basic.Options{Keys: d.pacer.Session.Recording()})
		require.NoError(t, err)
		assert.Equal(t, transcript, replay.Transcript)
	}
}

func TestEnterAfterRunDoesNotLeak(t *testing.T) {
	d := newDesk(t, "")
	d.send(Paste("10 FOR I=1 TO 50:A$=A$+INKEY$:NEXT:PRINT LEN(A$)\nRUN"))
	d.settle()
	d.send(KeyDown{1, keys.Enter, d.now})
	d.wait(2 * time.Second)
	assert.Contains(t, d.screen(), "RUN\n 0\nOK")
}

func TestHeldKeyStaysHeld(t *testing.T) {
	d := newDesk(t, "10 POKE 343,255:PRINT@0,PEEK(343):GOTO 10")
	d.send(KeyDown{1, keys.Left, d.now})
	d.wait(2 * time.Second)
	assert.True(t, d.pacer.Session.Machine().AnyKeyDown())
	assert.Equal(t, " 247\n", d.screen())
	d.send(KeyUp{1, d.now})
	d.wait(time.Second)
	assert.Equal(t, " 255\n", d.screen())
}

func TestLongPasteLosesNothing(t *testing.T) {
	var pasted, want strings.Builder
	for line := 1; line <= 600; line++ {
		fmt.Fprintf(&pasted, "%d print \"a[%d]\\\\B\"\r\n", line, line)
		fmt.Fprintf(&want, "%d PRINT \"a[%d]\\\\B\"\n", line, line)
	}
	d := newDesk(t, "")
	d.send(Paste(pasted.String()))
	d.settle()
	d.send(SaveProgram, Quit)
	assert.Equal(t, want.String(), string(d.saved["program.bas"]))
	assert.Empty(t, d.kept, "a saved program needs no keeping")
}

func TestSavingWhileALineIsBeingStored(t *testing.T) {
	var rest strings.Builder
	for line := 2; line < 900; line++ {
		fmt.Fprintf(&rest, "%d PRINT %d\n", line, line)
	}
	d := newDesk(t, "1 END\n"+rest.String())
	d.settle()
	d.typeText("1\r")
	d.send(SaveProgram)
	assert.Equal(t, rest.String(), string(d.saved["program.bas"]))
}

func TestPasteThatCannotBeTypedIsRefusedWhole(t *testing.T) {
	d := newDesk(t, "")
	d.send(Paste("10 END\n20 PRINT \"{\"\n"))
	d.settle()
	assert.Contains(t, d.view.Status, "line 2 has '{'")
	assert.Empty(t, d.pacer.Session.Listing())
}

func TestTypedProgramIsNeverLost(t *testing.T) {
	for name, event := range map[string]Event{"close": Quit, "reset": Reset, "drop": Source{Name: "x", Data: []byte("1 END")}} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, "")
			d.typeText("10 cls\r")
			d.keepErr = errors.New("disk full")
			d.send(event)
			d.wait(time.Second)
			assert.Contains(t, d.view.Status, "disk full")
			assert.False(t, d.done)

			d.keepErr = nil
			d.send(event)
			assert.Equal(t, []string{"10 CLS\n"}, d.kept)
		})
	}
}

func TestTurboKeepsTrueTimeOnlyWhileWaiting(t *testing.T) {
	d := newDesk(t, "10 FOR I=1 TO 20000:S=S+SIN(I):NEXT:PRINT S\n20 IF INKEY$=\"\" THEN 20")
	d.wait(time.Second)
	d.send(Turbo)
	for !d.pacer.Session.Waiting() {
		d.wait(FieldTime)
	}
	assert.Equal(t, basic.Native, d.pacer.Session.Engine())
	before := d.pacer.Session.Report().Seconds
	d.wait(2 * time.Second)
	assert.InDelta(t, 2, d.pacer.Session.Report().Seconds-before, 0.05)

	program, err := basic.Parse(d.pacer.Session.Listing())
	require.NoError(t, err)
	slow, err := basic.Run(program, basic.Options{})
	require.NoError(t, err)
	assert.Equal(t, slow.Screen, d.screen())
}

func TestPickerAndCommands(t *testing.T) {
	d := newDesk(t, "")
	d.send(Pick, KeyDown{1, keys.Down, d.now})
	d.wait(0)
	assert.Contains(t, strings.Join(d.view.Panel, "\n"), "> two")
	d.send(KeyDown{2, keys.Enter, d.now})
	d.settle()
	d.send(LowerCase)
	d.settle()
	d.typeText("aB")
	d.send(CopyScreen, Screenshot, Help)
	d.wait(0)
	assert.True(t, strings.HasPrefix(d.copied, "two\nOK\naB"), d.copied)
	assert.Contains(t, string(d.saved["screen.png"]), "PNG")
	assert.Contains(t, d.view.Panel, "F6   pause")
}
