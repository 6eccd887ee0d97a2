package vdg

// The bits of a byte in the text mode.
const (
	isBlocks   = 0x80
	darkOnLit  = 0x40
	glyphIndex = 0x3F
)

// TextCells is the number of cells on a text screen.
const TextCells = Width / cellWidth * Height / cellHeight

// CellColours returns the colours of a text cell: ink for its glyph or its lit
// blocks, and paper for the rest.
func CellColours(mode Mode, data byte) (ink, paper Colour) {
	switch {
	case data&isBlocks != 0 && mode&GM0 != 0:
		return mode.firstColour() + Colour(data>>6), Black
	case data&isBlocks != 0:
		return Colour(data >> 4 & 7), Black
	}
	lit, dark := Green, DarkGreen
	if mode&CSS != 0 {
		lit, dark = BrightOrange, DarkOrange
	}
	if data&darkOnLit != 0 {
		return dark, lit
	}
	return lit, dark
}

// textPixel returns the colour at (x, y) in the cell of a character or of blocks.
func textPixel(mode Mode, data byte, x, y int) Colour {
	var inked byte
	switch {
	case data&isBlocks != 0:
		rows := 2 + int(mode&GM0/GM0)
		block := 2*(y*rows/cellHeight) + x/(cellWidth/2)
		inked = data >> (2*rows - 1 - block) & 1
	case mode&GM0 != 0: // with INT/EXT high, the byte itself is taken for a row of the glyph
		inked = data << x >> 7
	default:
		inked = glyphs()[data&glyphIndex][y] << x >> 7
	}
	ink, paper := CellColours(mode, data)
	if inked != 0 {
		return ink
	}
	return paper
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
