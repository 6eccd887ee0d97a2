package console

import (
	"time"

	"coco/basic/keys"
	"coco/emulator"
)

// Event is something that the user did.
type Event interface{ apply(c *Console) }

// KeyID tells the keys of the user's keyboard apart.
type KeyID int

// Untracked is the KeyID of a key whose release will not be reported.
const Untracked KeyID = -1

// KeyDown is a key that types a character.
type KeyDown struct {
	ID   KeyID
	Char keys.Char
	At   time.Time
}

// KeyUp is the release of a key.
type KeyUp struct {
	ID KeyID
	At time.Time
}

// Stick is a move of the joystick.
type Stick keys.Stick

// StickAt returns the joystick's position for a point that runs from 0 to 1 each way.
func StickAt(across, down float64, fire bool) keys.Stick {
	axis := func(v float64) uint8 { return uint8(min(max(v*(emulator.JoystickMax+1), 0), emulator.JoystickMax)) }
	return keys.Stick{X: axis(across), Y: axis(down), Fire: fire}
}

// Source is a program to run: a name in the catalogue, a file, or the contents of one.
type Source struct {
	Name string
	Path string
	Data []byte
}

// Notice is a message for the status line.
type Notice string

func (k KeyDown) apply(c *Console) {
	switch {
	case c.showHelp:
		c.showHelp = false
	case c.picker != nil:
		c.pick(k.Char)
	case c.paused:
		c.say("Paused: F6 carries on")
	default:
		c.reach(k.At)
		if k.ID == Untracked {
			Tap(c.pacer.Session, k.Char)
			return
		}
		KeyUp{k.ID, k.At}.apply(c)
		c.held[k.ID] = inCase(c.pacer.Session, k.Char)
		c.pacer.Session.Press(c.held[k.ID])
	}
}

func (k KeyUp) apply(c *Console) {
	if char, down := c.held[k.ID]; down {
		c.reach(k.At)
		c.pacer.Session.Release(char)
		delete(c.held, k.ID)
	}
}

// reach runs the machine up to the moment of a key, so that the key falls in its own tick.
func (c *Console) reach(at time.Time) {
	if !c.pacer.Hurrying() {
		c.catchUp(at)
	}
}

func (s Stick) apply(c *Console) {
	if !c.stopped() {
		c.pacer.Session.SetStick(keys.Stick(s))
	}
}

func (s Source) apply(c *Console) {
	c.picker, c.showHelp = nil, false
	c.open(s)
}

func (n Notice) apply(c *Console) { c.say("%s", n) }
