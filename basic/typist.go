package basic

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"coco/basic/keys"
	"coco/emulator"
	"coco/rom"
)

// The typist works the machine's real key matrix. A stroke goes down when it
// is due and the program asks for a key, so none is lost. All its times are
// counts of fields, which are TIMER ticks.
//
// A timed stroke is read exactly: it goes down in the tick before it is due,
// and the poll that reads it is held until the next tick begins.
// The program therefore always resumes at the start of a tick,
// with all of that tick in which to read TIMER.
type typist struct {
	s            *Session
	queue        keys.Script
	stream       *keys.Stream // more strokes, read when the queue runs dry
	down         []*downKey
	last         int64 // when the previous stroke counted as made
	quiet        int64 // when a program that reads the matrix has seen the last key lifted
	log          keys.Script
	logging      bool
	editingUntil int64 // the ROM may be storing the line last entered until then
	unentered    bool  // the line editor has taken keys, and no ENTER or BREAK after them
	prompted     bool  // OK has been printed, and no line entered since

	asked            bool  // some ask has got nothing
	askedAt          int64 // the latest ask that got nothing
	askPeriod        int64 // the gap before it
	pollsSinceSample int   // polls for a key since the joysticks were sampled
	scanning         bool  // the ROM is in a poll that reads a key
	lingering        bool  // a poll is being repeated until a timed stroke is due
}

// downKey is a key that the typist is holding.
type downKey struct {
	keys.Stroke
	chord     keys.Chord
	at        int64  // when it went down
	keep      int64  // it stays down until then, whatever its Hold
	unread    bool   // it stays down until something scans the keyboard
	overtaken bool   // a poll has reported another key instead
	passed    bool   // INKEY$ has been kept from taking it once
	peeked    uint16 // the address whose PEEK brought it down
	logIndex  int
}

const (
	never        = math.MaxInt64
	untilLifted  = -1   // the Hold of a key that a person is still pressing
	scanTicks    = 3    // a program that reads the matrix itself sees a key, or its absence, this long
	peekPatience = 60   // how long a key waits for the key table to be PEEKed again
	longestEdit  = 1200 // RENUM of a full memory
	longestAsk   = 30   // polls further apart than this are not a wait for a key
)

// head returns the next stroke without taking it, or nil if there is none.
func (t *typist) head() *keys.Stroke {
	for len(t.queue) == 0 && t.stream != nil {
		t.s.Flush() // the writer at the other end of a pipe may be waiting for a prompt
		var err error
		if t.queue, err = t.stream.Next(); err != nil {
			t.stream = nil
			if !errors.Is(err, io.EOF) {
				t.s.fail(fmt.Errorf("stdin: %w", err))
			}
		}
	}
	if len(t.queue) == 0 {
		return nil
	}
	return &t.queue[0]
}

// take removes the next stroke from the queue, as made at the given time.
func (t *typist) take(at int64) keys.Stroke {
	stroke := t.queue[0]
	t.queue = t.queue[1:]
	if t.logging {
		made := stroke
		if made.Timed {
			made.Wait = int32(min(max(at-t.last, 0), keys.MaxTicks))
		}
		t.log = append(t.log, made)
	}
	t.last, t.lingering, t.askedAt = at, false, at
	t.prompted = t.prompted && stroke.Char != keys.Enter
	t.s.idle.reset()
	return stroke
}

// urgent reports whether a stroke is for the check between statements, and so
// goes down without being asked for.
func urgent(stroke keys.Stroke) bool {
	return stroke.Timed && (stroke.Char == keys.Break || stroke.Char == keys.Pause)
}

// exact reports whether a stroke must be read on its very tick. A held key is
// a person's, and is taken when the program happens to ask.
func exact(stroke keys.Stroke) bool {
	return stroke.Timed && stroke.Char != 0 && stroke.Hold == 0 && !urgent(stroke)
}

// due returns the first field in which a stroke may be made.
func (t *typist) due(stroke keys.Stroke) int64 {
	switch {
	case stroke.Timed && stroke.Char == 0:
		return t.last + int64(stroke.Wait)
	case stroke.Timed:
		return t.last + int64(stroke.Wait) - 1
	case len(t.down) > 0:
		return never
	}
	return 0
}

// nextEvent returns the field in which the typist must act although nothing asks.
func (t *typist) nextEvent() int64 {
	if t.scanning { // any change to the matrix now could fail the ROM's debounce
		return never
	}
	next := int64(never)
	if len(t.queue) > 0 && t.queue[0].Timed && (t.queue[0].Char == 0 || urgent(t.queue[0])) {
		next = t.due(t.queue[0])
	}
	for _, key := range t.down {
		next = min(next, key.liftAt())
	}
	return next
}

func (key *downKey) liftAt() int64 {
	if key.unread || key.Hold == untilLifted {
		return never
	}
	return max(key.keep, key.at+int64(key.Hold))
}

// act does all that nextEvent says is due.
func (t *typist) act() {
	for now := t.s.machine.Field(); t.nextEvent() <= now; {
		if i := slices.IndexFunc(t.down, func(key *downKey) bool { return key.liftAt() <= now }); i >= 0 {
			t.lift(t.down[i])
		} else if t.queue[0].Char == 0 {
			t.moveStick()
		} else {
			t.press()
		}
	}
}

func (t *typist) moveStick() {
	stick := t.take(t.s.machine.Field()).Stick
	t.s.machine.SetJoystick(0, stick.X, stick.Y, stick.Fire)
}

// press puts the next stroke's key down.
func (t *typist) press() *downKey {
	now := t.s.machine.Field()
	key := &downKey{Stroke: t.take(now + 1), at: now, unread: true, logIndex: len(t.log) - 1}
	key.chord = key.Char.Chord(t.s.Capitals())
	if i := slices.IndexFunc(t.down, func(old *downKey) bool { return old.chord.Key == key.chord.Key }); i >= 0 {
		t.lift(t.down[i])
	}
	t.down = append(t.down, key)
	t.markSeen(key, false)
	t.s.machine.SetKey(key.chord.Key, true)
	t.s.machine.SetKey(emulator.KeyShift, key.chord.Shift)
	return key
}

func (t *typist) lift(key *downKey) {
	t.endHold(key)
	t.down = slices.DeleteFunc(t.down, func(other *downKey) bool { return other == key })
	t.quiet = t.s.machine.Field() + scanTicks
	t.s.machine.SetKey(key.chord.Key, false)
	t.s.machine.SetKey(emulator.KeyShift, len(t.down) > 0 && t.down[len(t.down)-1].chord.Shift)
}

// endHold fixes the Hold of a key that a person has been pressing until now.
func (t *typist) endHold(key *downKey) {
	if key.Hold != untilLifted {
		return
	}
	key.Hold = int32(min(max(t.s.machine.Field()-key.at, 1), keys.MaxTicks))
	if key.logIndex >= 0 {
		t.log[key.logIndex].Hold = key.Hold
	}
}

// markSeen sets whether the ROM's key table has the key as down already. A
// program need not poll between two strokes of one key, so the ROM may never
// have seen it lifted.
func (t *typist) markSeen(key *downKey, seen bool) {
	const columns = 8
	cell, row := &t.s.ram[rom.KeyTable+int(key.chord.Key)%columns], byte(1)<<(key.chord.Key/columns)
	if *cell |= row; seen {
		*cell &^= row
	}
}
