package emulator

import (
	"fmt"
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

const sampleRate = 44100

// squareWave returns a machine that flips bits at addr every 5*delay+17 cycles, and the pitch.
func squareWave(addr uint16, bits, delay byte) (*Machine, float64) {
	m := boot(fmt.Sprintf(`
		88 %02X B7 %04X  ; eora #bits, sta addr
		C6 %02X 5A 26 FD ; delay
		12 21 00 20 F1   ; nop, brn, again`, bits, addr, delay), "")
	m.Write(0xFF23, 0x3C)
	return m, float64(TicksPerSecond/TicksPerCycle) / float64(2*(5*int(delay)+17))
}

func record(m *Machine) []int16 {
	m.RecordAudio(sampleRate)
	m.runFor(TicksPerSecond)
	return m.TakeAudio()
}

// amplitude measures one frequency, through a Hann window.
func amplitude(samples []int16, hertz float64) float64 {
	var sum complex128
	for i, v := range samples {
		window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(samples)))
		sum += cmplx.Rect(float64(v)*window, 2*math.Pi*hertz*float64(i)/sampleRate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

func TestDACToneHasItsPitchAndDoesNotAlias(t *testing.T) {
	m, pitch := squareWave(0xFF20, 0xFC, 15)
	samples := record(m)
	assert.InDelta(t, sampleRate, len(samples), 1)
	fundamental := amplitude(samples, pitch)
	assert.InEpsilon(t, 2/math.Pi*63*dacStep, fundamental, 0.05)
	for _, harmonic := range []float64{7, 9, 11} { // all above half the sample rate
		assert.Less(t, amplitude(samples, sampleRate-harmonic*pitch), fundamental/1000)
	}
}

func TestDACIsSilentUnlessSelectedAndEnabled(t *testing.T) {
	for addr, control := range map[uint16]byte{0xFF23: 0x34, 0xFF03: 0x3C} {
		m, _ := squareWave(0xFF20, 0xFC, 15)
		m.Write(addr, control)
		assert.Equal(t, []int16{0}, slices.Compact(record(m)))
	}
}

func TestOneBitSound(t *testing.T) {
	m, pitch := squareWave(0xFF22, pinSound, 100)
	m.Write(0xFF23, 0x30)
	m.Write(0xFF22, 0xFA)
	m.Write(0xFF23, 0x34)
	assert.InEpsilon(t, 2/math.Pi*oneBitVolume, amplitude(record(m), pitch), 0.05)
}

func TestCassetteCanBeHeard(t *testing.T) {
	m := boot(spin, "")
	m.SetCassette(new(toneTape))
	m.Write(0xFF23, 0x3C)
	m.Write(0xFF01, 0x3C)
	assert.InEpsilon(t, 2/math.Pi*cassetteVolume, amplitude(record(m), 1000), 0.05)
}

func TestSamplesDoNotDependOnWhenTheyAreTaken(t *testing.T) {
	whole, _ := squareWave(0xFF20, 0xFC, 77)
	parts, _ := squareWave(0xFF20, 0xFC, 77)
	whole.RecordAudio(sampleRate)
	parts.RecordAudio(sampleRate)
	var samples []int16
	for field := range int64(150) {
		parts.Run(FieldStart(field + 1))
		samples = parts.AppendAudio(samples)
	}
	whole.Run(FieldStart(150))
	assert.True(t, slices.Equal(whole.TakeAudio(), samples))
}

func TestSteadyLevelFadesToSilence(t *testing.T) {
	m := boot("86 FC B7 FF20"+spin, "")
	m.Write(0xFF23, 0x3C)
	samples := record(m)
	assert.Greater(t, slices.Max(samples), int16(60*dacStep))
	assert.Zero(t, samples[len(samples)-1])
}
