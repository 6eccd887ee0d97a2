package terminal

import (
	"io"

	"github.com/gdamore/tcell/v3"
)

// decode turns a terminal's bytes into events, with a *tcell.EventError when there are no more.
// tcell decodes keys only for a screen, so this one is drawn nowhere and has nothing to restore.
func decode(in io.Reader) (<-chan tcell.Event, error) {
	screen, err := tcell.NewTerminfoScreenFromTty(keyboardOnly{in, io.Discard}, tcell.OptNegotiation(false))
	if err != nil {
		return nil, err
	}
	if err := screen.Init(); err != nil {
		return nil, err
	}
	return screen.EventQ(), nil
}

// keyboardOnly is a tcell.Tty that leaves the terminal's mode and picture alone.
type keyboardOnly struct {
	io.Reader
	io.Writer
}

func (keyboardOnly) Start() error                          { return nil }
func (keyboardOnly) Stop() error                           { return nil }
func (keyboardOnly) Drain() error                          { return nil }
func (keyboardOnly) Close() error                          { return nil }
func (keyboardOnly) NotifyResize(chan<- bool)              {}
func (keyboardOnly) WindowSize() (tcell.WindowSize, error) { return tcell.WindowSize{}, nil }
