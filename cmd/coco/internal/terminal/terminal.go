// Package terminal puts the machine on a text terminal: whole, as a console
// drawn with tcell, or as a teletype that only types and prints.
package terminal

import (
	"context"
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v3"

	"coco/basic/keys"
	"coco/cmd/coco/internal/console"
)

var help = []string{"", "The mouse is the joystick."}

// terminal is a console.Front.
type terminal struct {
	screen  tcell.Screen
	console *console.Console
	canvas  canvas

	pasting bool
	pasted  strings.Builder
}

// Run shows the console on the terminal until it quits, and then restores the terminal.
func Run(ctx context.Context, c *console.Console) error {
	screen, err := newScreen()
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		return fmt.Errorf("--terminal: %w", err)
	}
	defer screen.Fini()
	screen.EnablePaste()
	screen.EnableMouse()
	t := &terminal{screen: screen, console: c, canvas: canvas{screen: screen}}
	go func() {
		for event := range screen.EventQ() {
			t.handle(event)
		}
	}()
	return c.Run(ctx, t, help...)
}

// Show implements console.Front.
func (t *terminal) Show(view *console.View) { t.canvas.draw(view) }

// Play implements console.Front. A terminal is silent.
func (t *terminal) Play([]int16) {}

// Copy implements console.Front. It reaches the clipboard at the user's end of an SSH link.
func (t *terminal) Copy(text string) error {
	t.screen.SetClipboard([]byte(text))
	return nil
}

func (t *terminal) handle(event tcell.Event) {
	switch event := event.(type) {
	case *tcell.EventResize:
		t.canvas.draw(nil)
	case *tcell.EventError:
		t.console.Send(console.Quit)
	case *tcell.EventPaste:
		if t.pasting = event.Start(); !t.pasting {
			t.console.Send(console.Paste(t.pasted.String()))
			t.pasted.Reset()
		}
	case *tcell.EventMouse:
		x, y := t.canvas.within(event.Position())
		t.console.Send(console.Stick(console.StickAt(x, y, event.Buttons()&tcell.ButtonPrimary != 0)))
	case *tcell.EventKey:
		if t.pasting {
			t.paste(event)
		} else {
			t.key(event)
		}
	}
}

func (t *terminal) paste(event *tcell.EventKey) {
	switch key := event.Key(); {
	case t.pasted.Len() > console.MaxPaste:
	case key == tcell.KeyRune:
		t.pasted.WriteString(event.Str())
	case key == tcell.KeyEnter:
		t.pasted.WriteByte('\r')
	case namedKeys[key] == keys.Enter:
		t.pasted.WriteByte('\n')
	case key == tcell.KeyTab:
		t.pasted.WriteByte('\t')
	}
}

func (t *terminal) key(event *tcell.EventKey) {
	switch key := event.Key(); {
	case key >= tcell.KeyF1 && key <= tcell.KeyF10:
		t.console.Send(console.Help + console.Command(key-tcell.KeyF1))
	case key == tcell.KeyF12:
		t.console.Send(console.Artifacts)
	case key == tcell.KeyCtrlQ:
		t.console.Send(console.Quit)
	default:
		if c, ok := char(event); ok {
			t.console.Send(console.KeyDown{ID: console.Untracked, Char: c, At: event.When()})
		}
	}
}
