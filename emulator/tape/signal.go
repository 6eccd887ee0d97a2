package tape

import "math"

// The lengths in seconds of the cycles that BASIC writes, and of its pause before a leader.
const (
	zeroCycle = 0.00091
	oneCycle  = 0.00049
	pause     = 0.59
)

func cycleLength(bit byte) float64 {
	if bit != 0 {
		return oneCycle
	}
	return zeroCycle
}

// demodulator turns the times at which a signal crosses zero into blocks.
//
// A leader alternates long and short cycles, but only if the halves are paired
// rightly. So each leader gives both the polarity and the speed.
type demodulator struct {
	framer
	last      float64   // time of the latest crossing
	half      float64   // length of the half cycle that it ended
	pairings  [2]leader // cycles that end at even and at odd crossings
	turn      int       // which pairing the next crossing completes
	locked    int       // which pairing gives the bits
	threshold float64   // a shorter cycle is a 1
	patience  int       // bits left in which to find a block or more leader
}

// leader watches one pairing for cycles that are long and short in turn.
type leader struct {
	cycle float64
	long  bool
	run   int
	mean  float64
}

const (
	leaderContrast = 1.35 // least ratio between neighbouring cycles of a leader
	leaderCycles   = 24   // how many of them lock the demodulator
	lockBits       = 64
	dropout        = 4 // a cycle this many times the threshold cuts a block short
)

// hear takes a cycle and reports whether a leader is playing.
func (l *leader) hear(cycle float64) bool {
	long := cycle > l.cycle
	if long != l.long && max(cycle, l.cycle) > leaderContrast*min(cycle, l.cycle) {
		l.run++
		l.mean += ((cycle+l.cycle)/2 - l.mean) / float64(min(l.run, leaderCycles))
	} else {
		l.run = 0
	}
	l.cycle, l.long = cycle, long
	return l.run >= leaderCycles
}

// cross takes the next crossing, at a time in any unit.
func (d *demodulator) cross(at float64) {
	half := at - d.last
	cycle, turn := d.half+half, d.turn
	d.last, d.half, d.turn = at, half, 1-turn
	if l := &d.pairings[turn]; l.hear(cycle) && !d.inBlock {
		d.locked, d.threshold, d.patience = turn, l.mean, lockBits
	}
	if turn != d.locked || d.patience == 0 {
		return
	}
	var bit uint16
	if cycle < d.threshold {
		bit = 1
	}
	d.push(bit)
	switch {
	case d.inBlock && cycle > dropout*d.threshold:
		d.unlock()
	case d.inBlock:
		d.patience = lockBits
	case d.patience == 1:
		d.unlock()
	default:
		d.patience--
	}
}

func (d *demodulator) unlock() {
	d.patience = 0
	d.interrupt()
}

// slicer finds where sampled sound crosses zero, whatever its level and offset.
type slicer struct {
	drift, fade float64 // how fast offset and peak follow the sound
	offset      float64
	peak        float64
	previous    float64
	crossing    float64 // when the sound last changed sign, in samples
	high        bool
}

func newSlicer(rate int) *slicer {
	const offsetTime, peakTime = 0.004, 0.01 // seconds
	return &slicer{drift: 1 / (offsetTime * float64(rate)), fade: 1 - 1/(peakTime*float64(rate))}
}

// take reports whether sample n confirms a crossing. To pass over noise, the
// sound must go on to a fair part of its recent peak.
func (s *slicer) take(n int, sample float64) bool {
	const hysteresis, silence = 0.2, 1e-4
	s.offset += (sample - s.offset) * s.drift
	level := sample - s.offset
	if (level > 0) != (s.previous > 0) {
		s.crossing = float64(n) - level/(level-s.previous)
	}
	s.previous = level
	size := math.Abs(level)
	if s.peak *= s.fade; size > s.peak {
		s.peak = size
	}
	if (level > 0) == s.high || size < hysteresis*s.peak+silence {
		return false
	}
	s.high = !s.high
	return true
}

// modulate calls emit with each sample, from -1 to 1, of the blocks' sound.
func modulate(blocks []Block, rate int, emit func(float64)) {
	const volume = 0.7
	due := 0.0 // time of the next sample, from the start of the current cycle
	sound := func(length, amplitude float64) {
		for ; due < length; due += 1 / float64(rate) {
			emit(amplitude * math.Sin(2*math.Pi*due/length))
		}
		due -= length
	}
	for i, b := range blocks {
		leader := 0
		if b.Gap || i == 0 {
			sound(pause, 0)
			leader = romLeader
		}
		for _, c := range b.framed(leader) {
			for bit := range 8 {
				sound(cycleLength(c>>bit&1), volume)
			}
		}
	}
}
