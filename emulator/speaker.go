package emulator

import (
	"math"
	"sync"
)

const (
	stepTaps   = 16   // samples over which a step is spread
	stepPhases = 128  // places between two samples at which a step can fall
	batch      = 1024 // samples made at a time
	stepScale  = 14   // fraction bits of the steps and their sum

	cutoff = 0.42 // of the sample rate
	// leakRate is how fast, per second, a steady level fades, as it does
	// through the television's coupling capacitor.
	leakRate  = 100
	leakScale = 24 // fraction bits of speaker.leak
)

// stepShapes holds, for each phase, how much of a band-limited step falls in
// each sample: a sinc in a Blackman window, scaled to add up to exactly one.
var stepShapes = sync.OnceValue(func() *[stepPhases][stepTaps]int32 {
	shapes := new([stepPhases][stepTaps]int32)
	for phase := range shapes {
		var sums [stepTaps]float64
		var sum float64
		for tap := range sums {
			x := float64(tap+1-stepTaps/2) - (float64(phase)+0.5)/stepPhases
			angle := 2 * math.Pi * x / stepTaps
			sum += math.Sin(2*math.Pi*cutoff*x) / x * (0.42 + 0.5*math.Cos(angle) + 0.08*math.Cos(2*angle))
			sums[tap] = sum
		}
		var given int32
		for tap := range sums {
			total := int32(math.Round(sums[tap] / sum * (1 << stepScale)))
			shapes[phase][tap], given = total-given, total
		}
	}
	return shapes
})

// A speaker turns a level that jumps at exact times into samples. Each jump is
// added as a band-limited step, so that square waves do not alias.
type speaker struct {
	rate   int
	leak   int64
	shapes *[stepPhases][stepTaps]int32

	level   int
	start   Ticks // a whole number of seconds after recording began
	done    int64 // samples made since start
	sum     int64
	pending [batch + stepTaps]int64 // the change in each sample from there on
	samples []int16                 // made, and not yet taken
}

func newSpeaker(rate int, now Ticks, level int) *speaker {
	leak := leakRate << leakScale / int64(max(rate, leakRate))
	return &speaker{rate: rate, leak: leak, shapes: stepShapes(), level: level, start: now}
}

// reach returns the place in pending, and the phase, of a time. It makes
// samples as needed to bring that place within a batch.
func (s *speaker) reach(t Ticks) (index int, phase int64) {
	scaled := int64(t-s.start) * int64(s.rate)
	ahead := scaled/int64(TicksPerSecond) - s.done
	for ; ahead > batch; ahead -= batch {
		s.finish(batch)
	}
	return int(ahead), scaled % int64(TicksPerSecond) * stepPhases / int64(TicksPerSecond)
}

// finish turns the first count pending changes into samples.
func (s *speaker) finish(count int) {
	samples, sum := s.samples, s.sum
	for _, change := range s.pending[:count] {
		sum += change - sum*s.leak>>leakScale
		samples = append(samples, int16(max(math.MinInt16, min(sum>>stepScale, math.MaxInt16))))
	}
	s.samples, s.sum = samples, sum
	clear(s.pending[copy(s.pending[:], s.pending[count:]):])

	s.done += int64(count)
	s.start += Ticks(s.done/int64(s.rate)) * TicksPerSecond
	s.done %= int64(s.rate)
}

// move makes the level jump at time t.
func (s *speaker) move(level int, t Ticks) {
	if level == s.level {
		return
	}
	index, phase := s.reach(t)
	jump, changes := int64(level-s.level), (*[stepTaps]int64)(s.pending[index:])
	for tap, share := range &s.shapes[phase] {
		changes[tap] += jump * int64(share)
	}
	s.level = level
}

// take appends the samples that are complete at time t.
func (s *speaker) take(samples []int16, t Ticks) []int16 {
	count, _ := s.reach(t)
	s.finish(count)
	samples = append(samples, s.samples...)
	s.samples = s.samples[:0]
	return samples
}
