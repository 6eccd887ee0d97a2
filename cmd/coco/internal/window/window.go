// Package window shows a console with Ebitengine, on a desktop or in a browser.
package window

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"coco/cmd/coco/internal/console"
	"coco/emulator"
)

// The layout, in points. The frame is drawn at twice its size, so that the text around it can be finer.
const (
	zoom         = 2
	width        = zoom * emulator.FrameWidth
	frameHeight  = zoom * emulator.FrameHeight
	statusHeight = 18
	height       = frameHeight + statusHeight
)

// typingTime is how long after a key the next is expected.
const typingTime = time.Second

// ErrNoDisplay is wrapped by the error for a window that could not be opened.
var ErrNoDisplay = errors.New("cannot open a window")

var help = []string{
	"F11  full screen",
	"",
	"Ctrl+V pastes. Drop a file here to run it.",
	"The mouse or a gamepad is the joystick.",
}

// window is the Ebitengine game. The console runs on its own goroutine, and
// frames are made only when it has a new view or input arrives: an idle window
// costs little, and a key is stamped when it is pressed, not at the next frame.
type window struct {
	console *console.Console
	start   func() // called at the first frame
	input   input
	speaker speaker
	view    atomic.Pointer[console.View]
	closed  atomic.Bool

	shown   *console.View
	frame   *ebiten.Image
	overlay *ebiten.Image
}

// Run shows the console until it quits or its window is closed.
func Run(ctx context.Context, c *console.Console) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	w := &window{console: c}
	result := make(chan error, 1)
	w.start = func() {
		go w.input.pollGamepads(ctx)
		go func() {
			result <- c.Run(ctx, w, help...)
			w.closed.Store(true)
			requestFrame()
		}()
	}
	ebiten.SetWindowTitle("coco")
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetFPSMode(ebiten.FPSModeVsyncOffMinimum) //nolint:staticcheck // no newer call makes frames follow events
	listenForPaste(c)
	// A separate drawing thread can take a key's event off the X connection
	// while the main one waits there, and the key is then late by a whole keystroke.
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{SingleThread: true, X11ClassName: "coco", X11InstanceName: "coco"})
	if w.start != nil {
		return fmt.Errorf("%w: %w", ErrNoDisplay, err)
	}
	cancel()
	return errors.Join(err, <-result)
}

// requestFrame wakes the window, which otherwise sleeps until input arrives.
func requestFrame() {
	ebiten.ScheduleFrame() //nolint:staticcheck // it goes with the mode that Run sets
}

// Show implements console.Front.
func (w *window) Show(view *console.View) {
	w.view.Store(view)
	announce(view)
	requestFrame()
}

// Play implements console.Front.
func (w *window) Play(samples []int16) { w.speaker.play(samples) }

// Copy implements console.Front.
func (w *window) Copy(text string) error { return writeClipboard(text) }

// Update implements ebiten.Game.
func (w *window) Update() error {
	if w.closed.Load() {
		return ebiten.Termination
	}
	if w.start != nil {
		w.start()
		w.start = nil
	}
	w.input.update(w.console, time.Now())
	return nil
}

// Draw implements ebiten.Game.
func (w *window) Draw(screen *ebiten.Image) {
	view := w.view.Load()
	// After a frame that draws nothing Ebitengine sleeps for a tick, which would delay the next key.
	if view == nil || view == w.shown && time.Since(w.input.lastKey) > typingTime {
		return
	}
	if w.frame == nil {
		w.frame = ebiten.NewImage(emulator.FrameWidth, emulator.FrameHeight)
		w.overlay = ebiten.NewImage(width, height)
	}
	if w.shown == nil || !view.SameText(w.shown) {
		w.overlay.WritePixels(drawText(view).Pix)
	}
	if view != w.shown {
		w.frame.WritePixels(view.Frame.Pix)
	}
	w.shown = view
	options := &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Scale(zoom, zoom)
	screen.DrawImage(w.frame, options)

	area := statusArea
	if view.Panel != nil {
		area = w.overlay.Bounds()
	}
	options = &ebiten.DrawImageOptions{}
	options.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	screen.DrawImage(w.overlay.SubImage(area).(*ebiten.Image), options)
}

// Layout implements ebiten.Game. Ebitengine scales it to the window with sharp, even pixels.
func (w *window) Layout(int, int) (int, int) { return width, height }
