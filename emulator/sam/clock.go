package sam

// Rate is the setting of the processor's clock.
type Rate uint8

// The rates.
const (
	Normal           Rate = iota // 0.89 MHz
	AddressDependent             // POKE 65495,0: 1.79 MHz except for RAM and the first PIA
	Fast                         // POKE 65497,0: 1.79 MHz, and the display gets no RAM
)

// Ticks is a time or a duration, in periods of the 14.31818 MHz crystal.
type Ticks int64

// The lengths of a cycle that follows one of its own kind.
const (
	SlowCycle Ticks = 16
	FastCycle Ticks = 8
)

// Slow cycles must keep in step with the display, so a change of speed costs
// time: the first fast cycle takes 15 ticks, and the next slow one 17 or 25.
// Slow cycles thus always end on a multiple of 16, and fast ones a tick short
// of a multiple of 8. The time itself tells what came before.

// AfterSlow returns when n slow cycles that start at t end; n is at least 1.
func AfterSlow(t Ticks, n int) Ticks {
	return (t + SlowCycle*Ticks(n) + SlowCycle - 1) &^ (SlowCycle - 1)
}

// AfterFast returns when n fast cycles that start at t end; n is at least 1.
func AfterFast(t Ticks, n int) Ticks { return (t + FastCycle*Ticks(n)) | (FastCycle - 1) }
