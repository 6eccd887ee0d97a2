package emulator

import (
	"image"
	"slices"

	"coco/emulator/sam"
	"coco/emulator/vdg"
)

// The size of a frame, with its border.
const (
	FrameWidth  = vdg.FrameWidth
	FrameHeight = vdg.FrameHeight
)

// firstLineEnd is how long after field sync the first line of the picture is complete.
const firstLineEnd = (vdg.FieldLines - vdg.Height + 1) * TicksPerLine

// video follows the beam down the picture while someone is watching.
type video struct {
	artifacts vdg.Artifacts
	watching  bool

	next    Ticks // when the beam finishes the line
	line    int
	counter sam.Counter

	drawing, shown *vdg.Picture // shown is nil until a whole picture has passed
	pictures       [2]vdg.Picture
}

// restart forgets the pictures seen, and waits for the first one to start after now.
func (v *video) restart(now Ticks) {
	v.next, v.line, v.drawing, v.shown = Never, 0, &v.pictures[0], nil
	if v.watching {
		v.next = pulse{TicksPerField, firstLineEnd}.edgeAfter(now, true)
	}
}

// WatchVideo chooses what a frame shows. When on, it is the last complete
// picture, each line as memory and the modes were when the beam passed. When
// off, which is faster, it is memory and the modes as they are now.
func (m *Machine) WatchVideo(on bool) {
	if on != m.video.watching {
		m.video.watching = on
		m.video.restart(m.now)
	}
}

// SetArtifacts chooses how frames show the finest graphics mode.
func (m *Machine) SetArtifacts(a vdg.Artifacts) { m.video.artifacts = a }

// Frame returns a new image of the screen.
func (m *Machine) Frame() *image.RGBA {
	frame := image.NewRGBA(image.Rect(0, 0, FrameWidth, FrameHeight))
	m.DrawFrame(frame)
	return frame
}

// DrawFrame draws the screen on dst, which measures FrameWidth by FrameHeight.
func (m *Machine) DrawFrame(dst *image.RGBA) {
	picture := m.video.shown
	if picture == nil {
		picture = &m.video.pictures[1]
		counter := m.sam.StartField()
		for y := range picture {
			m.scanLine(&picture[y], &counter)
		}
	}
	picture.Draw(dst, m.video.artifacts)
}

// TextScreen returns the 512 cells of the screen and its mode, if it is showing
// plain text and 2 by 2 blocks. vdg.CellColours gives their colours.
func (m *Machine) TextScreen() (cells []byte, mode vdg.Mode, ok bool) {
	mode = m.videoMode()
	if mode&(vdg.Graphics|vdg.GM0) != 0 || !m.sam.TextRows() {
		return nil, mode, false
	}
	start := m.sam.DisplayStart()
	return slices.Clone(m.RAM()[start:][:vdg.TextCells]), mode, true
}

// videoMode returns the VDG's mode, which PIA1 sets.
func (m *Machine) videoMode() vdg.Mode { return vdg.Mode(m.pia1.B.Pins(0) >> vdgShift) }

// catchUpVideo captures the lines that the beam has finished.
func (m *Machine) catchUpVideo() {
	if m.now >= m.video.next {
		m.scanLines()
	}
}

func (m *Machine) scanLines() {
	v := &m.video
	if m.now-v.next > 3*TicksPerField { // after a long Skip, only the last picture matters
		v.restart(m.now - 2*TicksPerField)
	}
	for m.now >= v.next {
		if v.line == 0 {
			v.counter = m.sam.StartField()
		}
		m.scanLine(&v.drawing[v.line], &v.counter)
		v.next += TicksPerLine
		if v.line++; v.line == vdg.Height {
			v.line = 0
			v.next += firstLineEnd - TicksPerLine
			if v.shown == nil {
				v.shown = &v.pictures[1]
			}
			v.drawing, v.shown = v.shown, v.drawing
		}
	}
}

// scanLine captures a line, whose bytes the SAM fetches.
func (m *Machine) scanLine(line *vdg.Line, counter *sam.Counter) {
	line.Mode = m.videoMode()
	for at := 0; at < line.Mode.LineBytes(); at += sam.BlockSize {
		address := counter.NextBlock(m.sam)
		if m.sam.Rate() == sam.Fast {
			// The display gets no turn at RAM, and latches whatever the processor
			// is using. The direct page stands in for that.
			address %= 256
		}
		*(*[sam.BlockSize]byte)(line.Data[at:]) = [sam.BlockSize]byte(m.RAM()[address:])
	}
	counter.EndLine(m.sam)
}
