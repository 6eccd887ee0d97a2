package basic

import (
	"slices"

	"coco/basic/keys"
	"coco/emulator"
	"coco/rom"
)

// This file has the ways in which a program asks the typist for input: through
// the ROM's keyboard poll, by PEEK, by reading the PIA from machine code, and
// by sampling the joysticks.

// polled is called on entry to the ROM's keyboard poll.
func (t *typist) polled() {
	if t.scanning {
		return // an interrupt handler is polling too
	}
	caller := t.s.returnAddress()
	if caller == t.s.boot.editorPoll {
		t.editingUntil = 0
	}
	asked := !slices.Contains(t.s.boot.breakPolls, caller)
	if asked && !t.anyUnread() && !t.answerPoll(caller) {
		return
	}
	var read []*downKey
	for _, key := range t.down {
		if !key.unread {
			continue
		}
		// A BREAK that INKEY$ took would not stop the program, so the check between statements gets first turn.
		pass := urgent(key.Stroke) && asked && caller != t.s.boot.editorPoll && !key.passed
		t.markSeen(key, pass)
		if key.passed = key.passed || pass; !pass {
			read = append(read, key)
		}
	}
	if len(read) == 0 {
		return
	}
	// No key gives lower case while the capitals lock is on, so it is off for this one poll.
	lock, debounce := t.s.ram[rom.CapsLock], t.s.word(debounceDelay)
	lower := read[0].Char != read[0].Char.Upper()
	if lower {
		t.s.ram[rom.CapsLock] = 0
	}
	// Nor do these keys bounce, so the poll need not wait 10 ms for them to settle.
	t.s.setWord(debounceDelay, 1)
	t.scanning = true
	t.s.watchOnce(caller, func() {
		if lower {
			t.s.ram[rom.CapsLock] = lock
		}
		t.s.setWord(debounceDelay, debounce)
		t.pollReturned(read, caller)
	})
}

// answerPoll presses the next key if it is due, and reports whether it did.
func (t *typist) answerPoll(caller uint16) bool {
	stroke, now := t.nextKey(), t.s.machine.Field()
	if stroke != nil && !urgent(*stroke) && t.due(*stroke) <= now {
		c, editing := t.press().Char, caller == t.s.boot.editorPoll
		if editing && c == keys.Enter {
			t.editingUntil = now + longestEdit
		}
		t.unentered = editing && c != keys.Enter && c != keys.Break
		return true
	}
	if t.lingering {
		t.s.push(t.s.boot.poll)
		return false
	}
	t.askedInVain()
	switch {
	case stroke != nil:
		// The next poll of a slow loop would come too late, so this one is repeated until the key is due.
		if t.lingering = exact(*stroke) && t.due(*stroke) <= now+1+min(t.askPeriod, longestAsk); t.lingering {
			t.s.push(t.s.boot.poll)
		}
	case len(t.queue) == 0 && len(t.down) == 0 && !t.s.options.Live:
		if caller == t.s.boot.editorPoll || t.s.idle.settled(t.s, caller) {
			t.runDry()
		}
	}
	return false
}

// runDry ends a run that waits for a key when there are no more.
func (t *typist) runDry() {
	if t.s.end(EndedInput); t.unentered {
		t.unentered = false
		t.s.notes = append(t.s.notes, "the input's last line has no line end, so it was typed but ENTER was not pressed")
	}
}

func (t *typist) pollReturned(read []*downKey, caller uint16) {
	machine := t.s.machine
	t.scanning = false
	for _, key := range read {
		// A poll reports one key. If that was a held key that the program has made new again, this one is next.
		if got := keys.Char(machine.Registers().A); got != 0 && got != key.Char && !key.overtaken {
			key.overtaken = true
			continue
		}
		key.unread = false
		if key.Hold == 0 && key.keep == 0 {
			t.markSeen(key, false)
		}
		switch {
		case slices.Contains(t.s.boot.breakPolls, caller):
		case key.Hold != 0:
			machine.Skip(max(emulator.FieldStart(key.at+1)-machine.Now(), 0))
		case key.Timed || caller != t.s.boot.editorPoll && t.startsInterval(key.Stroke):
			t.last = machine.Field() + 1
			machine.Skip(emulator.FieldStart(t.last) - machine.Now())
		default:
			t.last = machine.Field()
		}
	}
	t.act()
}

// startsInterval reports whether an exact stroke may follow the one just taken.
// After ENTER one always may, since the next line of a pipe has not been read.
func (t *typist) startsInterval(taken keys.Stroke) bool {
	return taken.Char == keys.Enter || len(t.queue) > 0 && exact(t.queue[0])
}

// nextKey returns the next stroke if it is a keystroke. Untimed moves of the
// joystick are made on the way if the program has stopped sampling it.
func (t *typist) nextKey() *keys.Stroke {
	const pollsInATurn = 4 // more than a loop makes between two samples
	for t.pollsSinceSample++; ; {
		switch stroke := t.head(); {
		case stroke == nil || stroke.Char != 0:
			return stroke
		case stroke.Timed || t.pollsSinceSample <= pollsInATurn:
			return nil
		}
		t.moveStick()
	}
}

func (t *typist) anyUnread() bool {
	return slices.ContainsFunc(t.down, func(key *downKey) bool { return key.unread })
}

func (t *typist) askedInVain() {
	now := t.s.machine.Field()
	t.asked, t.askedAt, t.askPeriod = true, now, now-t.askedAt
	t.s.wantsKey()
}

// peeked is called when BASIC is about to PEEK an address.
func (t *typist) peeked(address uint16) {
	now := t.s.machine.Field()
	switch {
	case address&keyboardPortMask == keyboardPort:
		t.matrixRead()
	case address == rom.PendingKey || address >= rom.KeyTable && address < rom.KeyTable+8:
		// The table changes only at the next statement, so the key stays for a whole turn of the program's loop.
		for _, key := range t.down {
			if key.peeked == address {
				key.peeked, key.keep = 0, now+1
			}
		}
		if key := t.answerScan(); key != nil {
			key.peeked, key.keep = address, now+peekPatience
		}
	}
}

// matrixRead is called when a program is about to read the key rows for itself.
func (t *typist) matrixRead() {
	t.answerScan()
	for _, key := range t.down {
		if key.unread && key.peeked == 0 && (!urgent(key.Stroke) || key.passed) {
			key.unread, key.keep = false, t.s.machine.Field()+scanTicks
		}
		key.passed = key.passed || t.s.machine.Field() > key.at+1
	}
}

// answerScan presses and returns the next key, if it is due and a program that
// watches the keys for itself has had time to see the one before lifted.
func (t *typist) answerScan() *downKey {
	stroke, now := t.head(), t.s.machine.Field()
	if stroke == nil || stroke.Char == 0 || urgent(*stroke) || t.due(*stroke) > now || !stroke.Timed && t.quiet > now {
		t.askedInVain()
		return nil
	}
	return t.press()
}

// sticksRead is called when the program samples the joysticks.
func (t *typist) sticksRead() {
	t.pollsSinceSample = 0
	if stroke := t.head(); stroke != nil && stroke.Char == 0 && !stroke.Timed {
		t.moveStick()
	} else {
		t.askedInVain()
	}
}
