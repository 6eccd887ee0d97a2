package terminal

import (
	"bytes"
	"context"
	"io"
	"os"
	"time"

	"github.com/gdamore/tcell/v3"
	"golang.org/x/term"

	"coco/basic"
	"coco/basic/keys"
	"coco/cmd/coco/internal/console"
)

// breaksToQuit is how many Ctrl-Cs in a row stop a program that ignores BREAK.
const breaksToQuit = 3

// Teletype types at a running program from a terminal, which shows what it
// prints as ordinary scrolling text.
type Teletype struct {
	In *os.File
	// Shared says that the output goes elsewhere, perhaps to a pager that reads the
	// terminal too. It is then left alone until the program first asks for a key.
	Shared bool

	cooked *term.State // the mode to restore; nil while the terminal is untouched
}

// Output returns a writer to the terminal that ends lines rightly in either mode.
func (t *Teletype) Output(out io.Writer) io.Writer { return lineEnds{t, out} }

type lineEnds struct {
	teletype *Teletype
	out      io.Writer
}

func (w lineEnds) Write(text []byte) (int, error) {
	if w.teletype.cooked == nil {
		return w.out.Write(text)
	}
	_, err := w.out.Write(bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")))
	return len(text), err
}

// Run runs the session to its end: flat out, but at true speed while it waits
// for a key. While the terminal is left alone, Ctrl-C arrives on interrupts.
// Ctrl-D ends the input.
func (t *Teletype) Run(ctx context.Context, session *basic.Session, interrupts <-chan os.Signal) (err error) {
	defer t.restore()
	var events <-chan tcell.Event
	pacer := console.Pacer{Session: session, Turbo: true}
	for breaks := 0; session.Ended() == "" && ctx.Err() == nil; {
		if breaks >= breaksToQuit {
			return context.Canceled
		}
		pacer.CatchUp(time.Now())
		if t.cooked == nil && (!t.Shared || session.Asked()) {
			if t.cooked, err = term.MakeRaw(int(t.In.Fd())); err != nil {
				return err
			}
			if events, err = decode(t.In); err != nil {
				return err
			}
		}
		session.Flush()
		var wait time.Duration
		if !pacer.Hurrying() {
			wait = time.Until(pacer.Next())
		}
		select {
		case <-time.After(wait):
		case <-interrupts:
			breaks++
			console.Tap(session, keys.Break)
		case event := <-events:
			key, isKey := event.(*tcell.EventKey)
			if _, hungUp := event.(*tcell.EventError); hungUp || isKey && key.Key() == tcell.KeyCtrlD {
				session.EndInput()
			} else if isKey {
				if breaks++; key.Key() != tcell.KeyCtrlC {
					breaks = 0
				}
				if c, ok := char(key); ok {
					pacer.CatchUp(key.When())
					console.Tap(session, c)
				}
			}
		}
	}
	return ctx.Err()
}

func (t *Teletype) restore() {
	if t.cooked != nil {
		_ = term.Restore(int(t.In.Fd()), t.cooked) // a terminal that has hung up has no mode to restore
		t.cooked = nil
	}
}
