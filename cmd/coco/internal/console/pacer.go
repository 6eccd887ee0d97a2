package console

import (
	"time"

	"coco/basic"
	"coco/emulator"
)

// FieldTime is how long one field, or TIMER tick, lasts.
const FieldTime = time.Second * time.Duration(emulator.TicksPerField) / time.Duration(emulator.TicksPerSecond)

const (
	// A machine further behind than this, as after the host slept, drops the arrears.
	longestArrears = time.Second / 2
	// In turbo, the front end gets control back this often.
	turboSlice = 12 * time.Millisecond
	// A browser needs this long between slices to deliver events.
	turboRest = 50 * time.Microsecond
)

// Pacer keeps a session in step with the wall clock. It always stops between
// two fields, so that input given there can be replayed exactly.
type Pacer struct {
	Session *basic.Session
	// Turbo runs flat out, except while the program waits for a person.
	Turbo bool

	origin      time.Time // when originField began; zero until the clock runs
	originField int64
	stride      int64 // fields in one step of turbo
}

// Hurrying reports whether the machine is running flat out.
func (p *Pacer) Hurrying() bool {
	return (p.Turbo || p.Session.Queued() > typeAhead) && !p.Session.Waiting()
}

// typeAhead is more strokes than a person gets ahead of a program: a longer queue is a paste.
const typeAhead = 16

// CatchUp runs the machine up to a moment of wall time, or for one slice of turbo.
func (p *Pacer) CatchUp(now time.Time) {
	machine := p.Session.Machine()
	if p.Hurrying() {
		p.hurry()
		p.origin, p.originField = now, machine.Field()
		return
	}
	if p.origin.IsZero() || now.Sub(p.Next()) > longestArrears {
		p.origin, p.originField = now, machine.Field()
	}
	p.Session.Advance(emulator.FieldStart(p.originField + int64(now.Sub(p.origin)/FieldTime)))
}

// Next returns when the machine will have another field to run.
func (p *Pacer) Next() time.Time {
	return p.origin.Add(time.Duration(p.Session.Machine().Field()+1-p.originField) * FieldTime)
}

// Hold stops the clock until the next CatchUp.
func (p *Pacer) Hold() { p.origin = time.Time{} }

// hurry runs in strides that grow until one takes a good part of the slice,
// since the engines differ in speed a hundredfold.
func (p *Pacer) hurry() {
	machine := p.Session.Machine()
	for start := time.Now(); p.Hurrying() && p.Session.Ended() == "" && time.Since(start) < turboSlice; {
		p.stride = max(p.stride, 1)
		before, goal := time.Now(), machine.Field()+p.stride
		p.Session.Rush(emulator.FieldStart(goal))
		switch took := time.Since(before); {
		case machine.Field() < goal:
			p.Session.Advance(emulator.FieldStart(machine.Field() + 1))
			p.stride = 1
		case took < turboSlice/16:
			p.stride *= 2
		case took > turboSlice/4:
			p.stride /= 4
		}
	}
}
