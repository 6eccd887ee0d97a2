// Package console is the machine as a person sits at it: the clock, the
// keyboard, pasting, and the commands around them. It knows no window system.
// The window, the terminal and the web page send it events, and draw its views.
package console

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"coco/basic"
	"coco/basic/keys"
	"coco/programs"
)

// Host is what the console needs of the system that it runs on.
type Host interface {
	// Catalogue lists the programs that the picker offers.
	Catalogue() []programs.Program
	// Start starts a program of the catalogue, or a dropped file, on a new machine.
	Start(source Source) (*basic.Session, error)
	// Ended is told when a session's program ends, and says whether the console is to close.
	Ended(session *basic.Session) (done bool)
	// Close is told when a session is given up.
	Close(session *basic.Session) error
	// Save stores a new file for the user, and says where.
	Save(stem, extension string, data []byte) (where string, err error)
	// Keep adds a program that would otherwise be lost to the catalogue, and returns its name.
	Keep(listing []byte) (name string, err error)
}

// Front is what shows the machine. Its methods are called on the console's goroutine.
type Front interface {
	// Show is given each view that differs from the last, and may keep it.
	Show(view *View)
	// Play is given the sound, as mono samples at SampleRate.
	Play(samples []int16)
	// Copy puts text on the clipboard.
	Copy(text string) error
}

// SampleRate is that of the sound.
const SampleRate = 44100

const noticeTime = 6 * time.Second

// Console runs one session after another. All but Send must be called from one goroutine.
type Console struct {
	host   Host
	front  Front
	events chan Event
	pacer  Pacer

	title       string
	engine      basic.Engine // what the session runs on without turbo
	safe        []byte       // the program as it was last loaded or saved
	held        map[KeyID]keys.Char
	paused      bool
	watching    bool // picture and sound are being followed
	done        bool
	quitRefused bool
	picker      *picker
	help        []string
	showHelp    bool

	notice      string
	noticeUntil time.Time
	painter     painter
}

// New returns a console at a session, which Run closes.
func New(host Host, session *basic.Session, title string) *Console {
	c := &Console{host: host, events: make(chan Event, 1024)}
	c.attach(session, title)
	return c
}

func (c *Console) attach(session *basic.Session, title string) {
	c.title, c.engine, c.safe = title, session.Engine(), session.Listing()
	c.pacer = Pacer{Session: session, Turbo: c.engine == basic.Native}
	c.held, c.paused, c.watching = map[KeyID]keys.Char{}, false, false
}

// Send passes an event to Run. It may be called from any goroutine.
func (c *Console) Send(event Event) { c.events <- event }

// Run keeps the machine going until it is told to quit. The lines of help
// describe the keys that only this front end has.
func (c *Console) Run(ctx context.Context, front Front, help ...string) error {
	c.front, c.help = front, help
	timer := time.NewTimer(0)
	for !c.done {
		select {
		case <-ctx.Done():
			return c.close()
		case event := <-c.events:
			event.apply(c)
		case <-timer.C:
			if len(c.events) == 0 { // a key is placed in time before the clock moves past it
				c.tick(time.Now())
			}
			timer.Reset(c.rest())
		}
	}
	return c.close()
}

// rest is how long the console can sleep.
func (c *Console) rest() time.Duration {
	switch {
	case c.stopped():
		return FieldTime
	case c.pacer.Hurrying():
		return turboRest
	}
	return time.Until(c.pacer.Next())
}

func (c *Console) stopped() bool { return c.paused || c.showHelp || c.picker != nil }

// tick brings the machine, its sound and its picture up to date.
func (c *Console) tick(now time.Time) {
	c.catchUp(now)
	for _, note := range c.pacer.Session.TakeNotes() {
		c.say("%s", note)
	}
	if samples := c.pacer.Session.Machine().TakeAudio(); len(samples) > 0 {
		c.front.Play(samples)
	}
	if view := c.painter.paint(c, now); view != nil {
		c.front.Show(view)
	}
}

func (c *Console) catchUp(now time.Time) {
	session := c.pacer.Session
	if c.stopped() {
		c.pacer.Hold()
		return
	}
	c.watch(!c.pacer.Hurrying())
	for c.pacer.CatchUp(now); session.Ended() != "" && !c.done; c.pacer.CatchUp(now) {
		c.done = c.host.Ended(session)
		report := session.Report()
		if report.Error != nil {
			c.say("%v: %s", report.Error, report.Error.Meaning())
		}
		for _, note := range report.Notes {
			c.say("%s", note)
		}
		if c.done {
			break
		}
		if err := session.Continue(); err != nil {
			c.say("%v", err)
		}
		c.done = session.Ended() != ""
	}
}

// watch follows the beam and the speaker at true speed, and spares that work in turbo.
func (c *Console) watch(on bool) {
	if on == c.watching {
		return
	}
	c.watching = on
	c.pacer.Session.Machine().WatchVideo(on)
	if on {
		c.pacer.Session.Machine().RecordAudio(SampleRate)
	} else {
		c.pacer.Session.Machine().RecordAudio(0)
	}
}

// say shows a message in the status line for a while.
func (c *Console) say(format string, args ...any) {
	c.notice, c.noticeUntil = fmt.Sprintf(format, args...), time.Now().Add(noticeTime)
}

// keepProgram adds the program in memory to the catalogue if it has been
// changed since it was loaded or saved.
func (c *Console) keepProgram() error {
	listing := c.pacer.Session.Listing()
	if len(listing) == 0 || bytes.Equal(listing, c.safe) {
		return nil
	}
	name, err := c.host.Keep(listing)
	if err != nil {
		return fmt.Errorf("the typed-in program could not be kept: %w", err)
	}
	c.safe = listing
	c.say("Your program is kept as %q (F2)", name)
	return nil
}

func (c *Console) close() error {
	return errors.Join(c.keepProgram(), c.host.Close(c.pacer.Session))
}

// open gives up the session for a new one, unless that would lose something.
func (c *Console) open(source Source) {
	session, err := c.host.Start(source)
	if err != nil {
		c.say("%v", err)
		return
	}
	if err := c.keepProgram(); err != nil {
		c.say("%v", errors.Join(err, session.Close()))
		return
	}
	if err := c.host.Close(c.pacer.Session); err != nil {
		c.say("%v", err)
	}
	c.attach(session, source.Name)
}
