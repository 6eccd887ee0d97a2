package vdg

import "image/color"

// Colour is one of the colours that the chip can make.
type Colour uint8

// The colours. The first eight are in the order of their codes.
const (
	Green Colour = iota
	Yellow
	Blue
	Red
	Buff
	Cyan
	Magenta
	Orange
	Black
	DarkGreen
	DarkOrange
	BrightOrange
	ArtifactBlue
	ArtifactOrange
)

var palette = [...]color.RGBA{
	Green:          {0x30, 0xD2, 0x00, 0xFF},
	Yellow:         {0xC1, 0xE5, 0x00, 0xFF},
	Blue:           {0x4C, 0x3A, 0xB4, 0xFF},
	Red:            {0x9A, 0x32, 0x36, 0xFF},
	Buff:           {0xBF, 0xC8, 0xAD, 0xFF},
	Cyan:           {0x41, 0xAF, 0x71, 0xFF},
	Magenta:        {0xC8, 0x4E, 0xF0, 0xFF},
	Orange:         {0xD4, 0x7F, 0x00, 0xFF},
	Black:          {0x26, 0x30, 0x16, 0xFF},
	DarkGreen:      {0x00, 0x7C, 0x00, 0xFF},
	DarkOrange:     {0x6B, 0x27, 0x00, 0xFF},
	BrightOrange:   {0xFF, 0xB7, 0x00, 0xFF},
	ArtifactBlue:   {0x20, 0x80, 0xF0, 0xFF},
	ArtifactOrange: {0xF0, 0x70, 0x10, 0xFF},
}

// RGBA returns the colour as frames show it.
func (c Colour) RGBA() color.RGBA { return palette[c] }

// firstColour returns the first of the four colours that CSS selects.
func (m Mode) firstColour() Colour { return Colour(m&CSS) * Buff }

func (m Mode) border() Colour {
	if m&Graphics == 0 {
		return Black
	}
	return m.firstColour()
}
