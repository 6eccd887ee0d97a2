// Package vdg emulates the Motorola MC6847 video display generator.
//
// A field has 262 lines: from the fall of field sync, 26 of bottom border, 6 of
// retrace, 13 blank, 25 of top border and 192 of picture. For each line of the
// picture the chip reads 16 or 32 bytes, and five pins say what they mean:
//
//	A/G GM   a byte is
//	 0  xx0  a character in a cell of 8 by 12, inverted unless bit 6 is set;
//	         with bit 7 set, 2 by 2 blocks (bits 3-0) in a colour (bits 6-4)
//	 0  xx1  with bit 7 set, 2 by 3 blocks (bits 5-0) in a colour (bits 7-6)
//	 1  even four pixels of four colours
//	 1  odd  eight pixels of two colours
//
// CSS picks one of two sets of colours. As on the Color Computer, data bits 7
// and 6 drive the A/S and INV pins, and GM0 drives INT/EXT. How often a row of
// bytes repeats is up to whoever supplies them.
//
// Not emulated: changes of mode within a line, and the later 6847T1's lower case.
package vdg

// The timing of a field, in lines.
const (
	FieldLines     = 262
	FieldSyncLines = 32 // how long field sync stays low
)

// Sizes in pixels of the picture, and of the frame that adds a border to it.
const (
	Width        = 256
	Height       = 192
	BorderWidth  = 32
	BorderHeight = 24
	FrameWidth   = Width + 2*BorderWidth
	FrameHeight  = Height + 2*BorderHeight
)

// Mode is the levels on the mode pins.
type Mode uint8

// The mode pins.
const (
	CSS Mode = 1 << iota
	GM0
	GM1
	GM2
	Graphics // A/G

	gm = GM0 | GM1 | GM2
)

// LineBytes returns how many bytes a line of this mode takes.
func (m Mode) LineBytes() int {
	if m&Graphics != 0 && (m&gm == 0 || m&GM0 != 0 && m&gm != gm) {
		return 16
	}
	return 32
}

// Line is what the chip was given for one line of the picture.
type Line struct {
	Data [32]byte
	Mode Mode
}

// Picture is what the chip was given in one field.
type Picture [Height]Line

// Artifacts says how to show 256-pixel graphics in buff, whose pixels are fine
// enough for an NTSC television to take them for colour. Which colour is which
// is a matter of chance each time a real machine is reset.
type Artifacts uint8

// The settings of Artifacts.
const (
	NoArtifacts Artifacts = iota // black and buff, as on a monitor
	BlueFirst                    // the pixel pair 01 is blue, and 10 orange
	OrangeFirst                  // the other way round
)
