package basic_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
)

const (
	sampleRate      = 96000
	fieldsPerSecond = 59.92
)

// tone is what the speaker did over a run.
type tone struct {
	hertz, fields float64
	swing         int // from trough to peak
}

// listen records statements that make one pitch, and measures it from the
// moments at which the wave climbs into its top step.
func listen(t *testing.T, statements string, options basic.Options) tone {
	t.Helper()
	session := startSource(t, "10 "+statements, "", options)
	session.Machine().RecordAudio(sampleRate)
	session.Advance(basic.Forever)
	require.Equal(t, basic.EndedEnd, session.Ended(), statements)
	samples := session.Machine().TakeAudio()

	// The middle is clear of the clicks of switching on and off.
	steady := samples[len(samples)*5/8 : len(samples)*7/8]
	low, high := int(slices.Min(steady)), int(slices.Max(steady))
	var climbs []int
	armed := true
	for i, sample := range samples {
		if level := int(sample) - low; armed && level > (high-low)*3/4 {
			climbs, armed = append(climbs, i), false
		} else if level < (high-low)/4 {
			armed = true
		}
	}
	require.Greater(t, len(climbs), 8, statements)
	inner := climbs[2 : len(climbs)-2]
	return tone{
		hertz:  float64(len(inner)-1) * sampleRate / float64(inner[len(inner)-1]-inner[0]),
		fields: float64(climbs[len(climbs)-1]-climbs[0]) / sampleRate * fieldsPerSecond,
		swing:  high - low,
	}
}

// assertPitch allows for the interrupt, which makes every tone a little flat.
func assertPitch(t *testing.T, want float64, got tone, name string) {
	t.Helper()
	assert.InDelta(t, -10, 1200*math.Log2(got.hertz/want), 12, "cents, for %s", name)
}

func TestSoundPitchAndLength(t *testing.T) {
	onEachEngine(t, func(t *testing.T, options basic.Options) {
		for pitch, length := range map[int]int{1: 10, 89: 16, 150: 5, 200: 70, 254: 8, 255: 4} {
			statement := fmt.Sprintf("SOUND %d,%d", pitch, length)
			got := listen(t, statement, options)
			assertPitch(t, 894886/float64(100+20*(256-pitch)), got, statement)
			assert.InDelta(t, 4*length, got.fields, 1.5, statement)
		}
	})
}

func TestFasterProcessorRaisesPitchOnly(t *testing.T) {
	got := listen(t, "POKE 65495,0:SOUND 89,10", basic.Options{})
	assert.InEpsilon(t, 510, got.hertz, 0.02)
	assert.InDelta(t, 40, got.fields, 1.5)
}

func TestPlayIsEquallyTempered(t *testing.T) {
	for octave := 1; octave <= 5; octave++ {
		for note := 1; note <= 12; note++ {
			statement := fmt.Sprintf(`PLAY "O%d;%d"`, octave, note)
			want := 440 * math.Pow(2, float64(octave-3)+float64(note-10)/12)
			assertPitch(t, want, listen(t, statement, basic.Options{}), statement)
		}
	}
}

func TestPlayStrings(t *testing.T) {
	onEachEngine(t, func(t *testing.T, options basic.Options) {
		for statements, want := range map[string]tone{
			`PLAY "A"`:                       {hertz: 440, fields: 32},
			`PLAY "G#A-G+"`:                  {hertz: 415.3, fields: 96},
			`PLAY "E#NFN6"`:                  {hertz: 349.2, fields: 96},
			`PLAY "O+L2.B"`:                  {hertz: 987.8, fields: 96},
			`PLAY "O<O>L<T>L8..D"`:           {hertz: 146.8, fields: 16},
			`PLAY "T1L1":PLAY "C"`:           {hertz: 261.6, fields: 255},
			`N=5:A$="O4=N;":PLAY "XA$;XA$;"`: {hertz: 659.3, fields: 64},
		} {
			got := listen(t, statements, options)
			assertPitch(t, want.hertz, got, statements)
			assert.InDelta(t, want.fields, got.fields, 1.5, statements)
		}
	})
}

func TestPlayVolumeScalesTheWave(t *testing.T) {
	soft := listen(t, `PLAY "V10O5C"`, basic.Options{})
	loud := listen(t, `PLAY "V30O5C"`, basic.Options{})
	assert.InEpsilon(t, 3, float64(loud.swing)/float64(soft.swing), 0.05)
}

func TestShortLowNotesKeepTheBeat(t *testing.T) {
	report := runSource(t, `10 SOUND 9,1:TIMER=0:FOR I=1 TO 30:PLAY "O1L64C":NEXT:PRINT TIMER`, "", basic.Options{})
	assert.Equal(t, " 60 \n", report.Transcript)
}
