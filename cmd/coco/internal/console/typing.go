package console

import (
	"coco/basic"
	"coco/basic/keys"
)

// tapTicks outlasts the gap in a keyboard's auto-repeat, so that a game sees a held key as held.
const tapTicks = 5

// Tap types a character at a keyboard that does not report keys going up.
func Tap(session *basic.Session, c keys.Char) {
	session.Tap(inCase(session, c), tapTicks)
}

// inCase makes a typed letter a capital unless the CoCo is in its lower-case
// mode, so that neither Shift nor Caps Lock is needed, or does harm.
func inCase(session *basic.Session, c keys.Char) keys.Char {
	if session.Capitals() {
		return c.Upper()
	}
	return c
}
