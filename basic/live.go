package basic

import (
	"slices"

	"coco/basic/keys"
	"coco/rom"
)

// Type queues strokes, as a key script would.
func (s *Session) Type(script keys.Script) {
	s.typist.queue = append(s.typist.queue, script...)
}

// Press puts a key down until Release. It too waits until the program asks, so
// typing ahead loses nothing. BREAK acts at once, and drops what is queued.
// Call Press, Release and SetStick between fields, so that Recording replays exactly.
func (s *Session) Press(c keys.Char) { s.Tap(c, untilLifted) }

// Tap is Press for a key that comes up by itself after some ticks.
func (s *Session) Tap(c keys.Char, hold int32) {
	t := &s.typist
	if c == keys.Break {
		t.queue, t.lingering = nil, false
	}
	s.Type(keys.Script{{Char: c, Timed: true, Hold: hold}})
}

// Release lifts a key that Press put down.
func (s *Session) Release(c keys.Char) {
	t := &s.typist
	for _, key := range t.down {
		if key.Char == c {
			t.endHold(key)
		}
	}
	for i := len(t.queue) - 1; i >= 0 && t.queue[i].Hold != 0; i-- {
		if t.queue[i].Char == c && t.queue[i].Hold == untilLifted {
			t.queue[i].Hold = 1
		}
	}
}

// SetStick moves the right joystick at once.
func (s *Session) SetStick(stick keys.Stick) {
	t := &s.typist
	queued := t.queue
	t.queue = keys.Script{{Stick: stick, Timed: true}}
	t.moveStick()
	t.queue = queued
}

// Queued returns the number of strokes that the program has yet to take.
func (s *Session) Queued() int { return len(s.typist.queue) }

// Recording returns the input that the run has taken, timed as it was. It
// needs Options.Record. The joystick is left out if it played no part.
func (s *Session) Recording() keys.Script {
	t := &s.typist
	log := slices.Clone(t.log)
	for _, key := range t.down {
		if key.Hold == untilLifted && key.logIndex >= 0 {
			log[key.logIndex].Hold = int32(min(s.machine.Field()-key.at+1, keys.MaxTicks))
		}
	}
	if s.sticksUsed || slices.ContainsFunc(log, func(stroke keys.Stroke) bool { return stroke.Stick.Fire }) {
		return log
	}
	var typed keys.Script
	var waited int32
	for _, stroke := range log {
		if waited = min(waited+stroke.Wait, keys.MaxTicks); stroke.Char != 0 {
			if stroke.Timed {
				stroke.Wait = waited
			}
			typed, waited = append(typed, stroke), 0
		}
	}
	return typed
}

// Waiting reports whether the program is waiting for a person: it keeps asking
// for keys or the joystick, and nothing is queued that could be typed at once.
// A front end that runs faster than a CoCo keeps true time while this holds.
func (s *Session) Waiting() bool {
	t := &s.typist
	if len(t.queue) > 0 && !t.queue[0].Timed && len(t.down) == 0 {
		return false
	}
	return s.machine.Field() < s.waitingUntil
}

// wantsKey notes an ask that got nothing.
func (s *Session) wantsKey() {
	if t := &s.typist; t.askPeriod < longestAsk/2 && (len(t.queue) == 0 || t.queue[0].Timed) {
		s.waitingUntil = t.askedAt + longestAsk
		s.yield = s.yield || s.rushing
	}
}

// Asked reports whether the program has ever asked for a key in vain.
func (s *Session) Asked() bool { return s.typist.asked }

// EndInput says that nothing more will be typed, so that the run can end as its input runs out.
func (s *Session) EndInput() { s.options.Live = false }

// AtPrompt reports whether typing goes to BASIC itself, and not to a program.
// The ROM keeps the last line's number until something is entered.
func (s *Session) AtPrompt() bool { return s.typist.prompted || s.Line() < 0 }

// Capitals reports whether the CoCo's capitals lock is on, as at power-on.
func (s *Session) Capitals() bool { return s.ram[rom.CapsLock] != 0 }
