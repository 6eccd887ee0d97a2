package emulator

import (
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"

	"coco/emulator/vdg"
)

func pixel(frame *image.RGBA, x, y int) color.RGBA {
	return frame.RGBAAt(vdg.BorderWidth+x, vdg.BorderHeight+y)
}

// display shows RAM from $0400 with the SAM in mode v and the given byte in $FF22.
func (m *Machine) display(v int, pins byte) {
	for bit := range 3 {
		m.Write(uint16(0xFFC0+2*bit+v>>bit&1), 0)
	}
	m.Write(0xFFC9, 0)
	m.Write(0xFF22, pins)
}

// lineStart is when the beam starts a line of the picture that ends at FieldStart(field).
func lineStart(field int64, line int) Ticks {
	return FieldStart(field) - Ticks(vdg.Height-line)*TicksPerLine
}

func TestLastByteOfEachGraphicsModeIsAtBottomRight(t *testing.T) {
	for gm, mode := range []struct{ v, bytes, lines int }{
		{1, 1024, 3}, {1, 1024, 3}, {2, 2048, 3}, {3, 1536, 2}, {4, 3072, 2}, {5, 3072, 1}, {6, 6144, 1}, {6, 6144, 1},
	} {
		m := boot(spin, "")
		m.display(mode.v, byte(0x80|gm<<4))
		m.RAM()[0x400+mode.bytes-1] = 0xFF
		frame, want := m.Frame(), []vdg.Colour{vdg.Red, vdg.Green}[gm%2].RGBA()
		assert.Equal(t, want, pixel(frame, 255, 191), "GM %d", gm)
		assert.Equal(t, want, pixel(frame, 255, 192-mode.lines), "GM %d", gm)
		assert.NotEqual(t, want, pixel(frame, 255, 191-mode.lines), "GM %d", gm)
	}
}

func TestSemigraphicsRowHeights(t *testing.T) {
	for v, lines := range map[int]int{0: 12, 2: 3, 4: 2, 6: 1} { // semigraphics 4, 8, 12 and 24
		m := boot(spin, "")
		m.display(v, 0)
		for row := range vdg.Height {
			m.RAM()[0x400+32*row] = 0x8A | byte(row%8)<<4 // the left half lit
		}
		frame := m.Frame()
		for y := range vdg.Height {
			assert.Equal(t, vdg.Colour(y/lines%8).RGBA(), pixel(frame, 3, y), "V=%d line %d", v, y)
			assert.Equal(t, vdg.Black.RGBA(), pixel(frame, 4, y))
		}
	}
}

func TestWatchedPictureShowsChangesBetweenLines(t *testing.T) {
	m := boot(spin, "")
	m.WatchVideo(true)
	m.display(6, 0xE0)
	m.Run(lineStart(2, 50))
	m.Write(0xFF22, 0xE8)
	m.Run(lineStart(2, 100))
	m.RAM()[0x400+32*99], m.RAM()[0x400+32*100] = 0xFF, 0xFF
	m.Write(0xFFCF, 0) // a new start, which waits for the next field
	m.Run(lineStart(3, 120))

	frame := m.Frame()
	for y, want := range map[int]vdg.Colour{49: vdg.Green, 50: vdg.Buff, 99: vdg.Buff, 100: vdg.Orange} {
		assert.Equal(t, want.RGBA(), pixel(frame, 0, y), "line %d", y)
	}

	m.Skip(1e6 * TicksPerSecond)
	watched := m.Frame()
	m.WatchVideo(false)
	assert.Equal(t, m.Frame(), watched)
	assert.Equal(t, vdg.Buff.RGBA(), pixel(watched, 0, 49))
}

func TestWatchedPictureShowsAProgramRacingTheBeam(t *testing.T) {
	// Each line shows the same byte of the first text row, which the program keeps changing.
	m := boot("13 F6 FF00 8B 10 8A 8F B7 0400 20 F3 ; sync, ldb $FF00, next colour, sta $0400, again", "")
	m.WatchVideo(true)
	m.display(0, 0)
	m.Write(0xFF01, 0x35)
	m.Run(FieldStart(2))
	frame := m.Frame()
	for y := range 11 {
		assert.NotEqual(t, pixel(frame, 0, y), pixel(frame, 0, y+1), "line %d", y)
	}
}

func TestTextScreen(t *testing.T) {
	m := boot(spin, "")
	m.display(0, 0x08)
	m.RAM()[0x5FF] = 'Z'
	cells, mode, ok := m.TextScreen()
	assert.True(t, ok)
	assert.Equal(t, vdg.CSS, mode)
	assert.Equal(t, append(make([]byte, 511), 'Z'), cells)

	for v, pins := range map[int]byte{0: 0x10, 2: 0x00, 6: 0xF0} {
		m.display(v, pins)
		_, _, ok = m.TextScreen()
		assert.False(t, ok)
	}
}
