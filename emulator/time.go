package emulator

import (
	"math"

	"coco/emulator/sam"
	"coco/emulator/vdg"
)

// Ticks is a time since power-on, or a duration, in periods of the crystal.
type Ticks = sam.Ticks

// Durations.
const (
	TicksPerSecond Ticks = 14_318_180
	TicksPerCycle        = sam.SlowCycle
	TicksPerLine         = 57 * TicksPerCycle
	TicksPerField        = vdg.FieldLines * TicksPerLine

	// Never is later than any time that a machine reaches.
	Never Ticks = math.MaxInt64
)

// FieldStart returns when field sync falls for the nth time, which is just
// after the last line of a picture.
func FieldStart(n int64) Ticks { return Ticks(n) * TicksPerField }

// Now returns the time since power-on.
func (m *Machine) Now() Ticks { return m.now }

// Field returns how often field sync has fallen. BASIC's TIMER counts the same events.
func (m *Machine) Field() int64 { return int64(m.now / TicksPerField) }

// Rate returns the speed that the SAM runs the processor at.
func (m *Machine) Rate() sam.Rate { return m.sam.Rate() }

// Remapped reports whether the SAM has put RAM over the ROMs, or paged the RAM.
func (m *Machine) Remapped() bool { return m.sam.AllRAM() || m.sam.Paged() }

// A pulse is a signal that falls at every multiple of its period.
type pulse struct{ period, low Ticks }

// The VDG's horizontal and field sync. As functions, their periods stay constants.
func lineSync() pulse  { return pulse{TicksPerLine, 64} }
func fieldSync() pulse { return pulse{TicksPerField, vdg.FieldSyncLines * TicksPerLine} }

// edgeAfter returns the time of the first rise, or fall, later than t.
func (p pulse) edgeAfter(t Ticks, rise bool) Ticks {
	edge := t - t%p.period
	if rise {
		edge += p.low
	}
	if edge <= t {
		edge += p.period
	}
	return edge
}
