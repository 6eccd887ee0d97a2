package console

import (
	"bytes"
	"image"
	"slices"
	"strings"
	"time"

	"coco/basic/screen"
	"coco/emulator"
)

// View is what a front end draws. It is not changed once it has been shown.
type View struct {
	Frame  *image.RGBA
	Cells  []byte   // the text screen's codes, or nil in a graphics mode
	Panel  []string // help or the picker, to lay over the frame
	Status string
}

// SameText reports whether two views have the same status line and panel.
func (v *View) SameText(other *View) bool {
	return v.Status == other.Status && slices.Equal(v.Panel, other.Panel)
}

// painter makes a view whenever there is something new to see.
type painter struct {
	last  *View
	spare *image.RGBA
}

func (p *painter) paint(c *Console, now time.Time) *View {
	if p.spare == nil {
		p.spare = image.NewRGBA(image.Rect(0, 0, emulator.FrameWidth, emulator.FrameHeight))
	}
	machine := c.pacer.Session.Machine()
	machine.DrawFrame(p.spare)
	view := &View{Frame: p.spare, Panel: c.panel(), Status: screen.Plain(c.status(now))}
	if last := p.last; last != nil && view.SameText(last) && bytes.Equal(last.Frame.Pix, view.Frame.Pix) {
		return nil
	}
	if cells, _, text := machine.TextScreen(); text {
		view.Cells = slices.Clone(cells)
	}
	p.last, p.spare = view, nil
	return view
}

func (c *Console) panel() []string {
	switch {
	case c.showHelp:
		return slices.Concat(helpLines, c.help)
	case c.picker != nil:
		return c.picker.lines()
	}
	return nil
}

func (c *Console) status(now time.Time) string {
	if now.Before(c.noticeUntil) {
		return c.notice
	}
	words := []string{"F1 help", "F2 programs"}
	if c.title != "" {
		words = append(words, c.title)
	}
	if c.pacer.Turbo {
		words = append(words, "TURBO")
	}
	if !c.pacer.Session.Capitals() {
		words = append(words, "lower case")
	}
	if c.paused {
		words = append(words, "PAUSED")
	}
	return strings.Join(words, "   ")
}
