package console

import (
	"slices"
	"time"
	"unicode"

	"coco/basic/keys"
)

// Key is a key of the user's keyboard that has just gone down.
type Key struct {
	ID   KeyID
	Char keys.Char // for a key such as Enter, which makes no text
	Up   bool      // it has come up again already
}

// Keyboard joins the two things that a window system reports apart: which keys
// went down and up, and which characters they made on the user's layout. The
// character is what the CoCo gets, and its key says how long it is held.
type Keyboard struct {
	unpaired []KeyID // down, and yet to make a character; dead keys stay here
	paired   map[KeyID]rune
}

// Update returns the events for all that has happened since the last call.
func (k *Keyboard) Update(pressed []Key, released []KeyID, text []rune, at time.Time) []Event {
	var events, last []Event
	// Of keys that came in one batch, one that is up again came before one that is still down.
	slices.SortStableFunc(pressed, func(a, b Key) int { return order(a) - order(b) })
	var fresh []KeyID
	for _, key := range pressed {
		k.forget(key.ID)
		if key.Char == 0 {
			fresh = append(fresh, key.ID)
		}
	}
	k.unpaired = append(k.unpaired, fresh...)
	early := len(text)
	for _, key := range pressed {
		if key.Char != 0 {
			last = append(last, KeyDown{key.ID, key.Char, at})
		} else if !key.Up && len(last) > 0 && early > 0 && slices.ContainsFunc(pressed, func(other Key) bool { return other.Char != 0 && other.Up }) {
			early--
		}
	}
	for i, r := range text {
		if i == early {
			events, last = append(events, last...), nil
		}
		if event, typed := k.typed(r, len(text)-i, len(fresh) > 0); typed {
			event.At = at
			events = append(events, event)
		}
	}
	events = append(events, last...)
	for _, id := range released {
		k.forget(id)
		events = append(events, KeyUp{id, at})
	}
	return events
}

func order(key Key) int {
	if key.Up {
		return 0
	}
	return 1
}

// typed finds the key that made r, which is the nth character from the end of its batch.
func (k *Keyboard) typed(r rune, fromEnd int, freshKeys bool) (KeyDown, bool) {
	char, ok := keys.FromRune(r)
	if i := len(k.unpaired) - fromEnd; i >= 0 && (freshKeys || !k.holds(r)) {
		id := k.unpaired[i]
		k.unpaired = slices.Delete(k.unpaired, i, i+1)
		if k.paired == nil {
			k.paired = map[KeyID]rune{}
		}
		k.paired[id] = r
		return KeyDown{ID: id, Char: char}, ok
	}
	// With no new key, a held key's character is the system's auto-repeat, which a CoCo lacks.
	return KeyDown{ID: Untracked, Char: char}, ok && (freshKeys || !k.holds(r))
}

// holds reports whether a key that is down made r, in either case.
func (k *Keyboard) holds(r rune) bool {
	for _, made := range k.paired {
		if unicode.ToUpper(made) == unicode.ToUpper(r) {
			return true
		}
	}
	return false
}

func (k *Keyboard) forget(id KeyID) {
	k.unpaired = slices.DeleteFunc(k.unpaired, func(other KeyID) bool { return other == id })
	delete(k.paired, id)
}
