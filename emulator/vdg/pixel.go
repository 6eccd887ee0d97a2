package vdg

// The bits of a byte in the text mode.
const (
	isBlocks   = 0x80
	darkOnLit  = 0x40
	glyphIndex = 0x3F
)

// textPixel returns the colour at (x, y) in the cell of a character or of blocks.
func textPixel(mode Mode, data byte, x, y int) Colour {
	if data&isBlocks != 0 {
		return blockPixel(mode, data, x, y)
	}
	// With INT/EXT high, the chip takes the byte itself for a row of the glyph.
	dots := data
	if mode&GM0 == 0 {
		dots = glyphs()[data&glyphIndex][y]
	}
	if data&darkOnLit != 0 {
		dots = ^dots
	}
	return [2][2]Colour{{DarkGreen, Green}, {DarkOrange, BrightOrange}}[mode&CSS][dots<<x>>7]
}

func blockPixel(mode Mode, data byte, x, y int) Colour {
	rows, colour := 2, Colour(data>>4&7)
	if mode&GM0 != 0 {
		rows, colour = 3, mode.firstColour()+Colour(data>>6)
	}
	block := 2*(y*rows/cellHeight) + x/(cellWidth/2)
	if data>>(2*rows-1-block)&1 == 0 {
		return Black
	}
	return colour
}

// graphicPixel returns the colour x pixels of the frame into a byte of graphics.
func graphicPixel(mode Mode, data byte, x int) Colour {
	bit := x * mode.LineBytes() * 8 / Width
	switch {
	case mode&GM0 == 0:
		return mode.firstColour() + Colour(data<<(bit&^1)>>6)
	case data<<bit>>7 == 0:
		return Black
	}
	return mode.firstColour()
}

// artifactPixel is graphicPixel as a television sees the finest mode.
func artifactPixel(phase Artifacts, data byte, x int) Colour {
	pair := data << (x &^ 1) >> 6
	if phase == BlueFirst {
		return [...]Colour{Black, ArtifactBlue, ArtifactOrange, Buff}[pair]
	}
	return [...]Colour{Black, ArtifactOrange, ArtifactBlue, Buff}[pair]
}
