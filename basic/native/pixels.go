package native

import "coco/rom"

// PSET, PRESET and PPOINT are run once for each pixel, so the engine does them
// itself. The statements that draw whole figures are the ROM's.

// pixelArguments compiles "(x,y". Until done is called, the ROM would be holding
// a point, which any PPOINT would disturb.
func (c *compiler) pixelArguments() (x, y *number, done func()) {
	need(!c.holdsPoint)
	c.holdsPoint = true
	c.expect('(')
	x, checked := c.argument(wordLimit)
	c.expect(',')
	y, _ = c.argument(byteLimit)
	return x, y, func() {
		checked()
		c.holdsPoint = false
		c.mayGiveUp()
	}
}

func (m *memory) fourColours() bool { return m[rom.GraphicsMode]&1 != 0 }

// pixel returns the address of a point's pixel, and its bits. A point beyond
// the screen moves onto its edge.
func (e *Engine) pixel(x, y *number) (address int, mask byte) {
	const lastX, lastY, firstTallMode, finestMode = 255, 191, 2, 4
	m := e.ram
	column, row := min(e.whole(x, wordLimit), lastX), min(e.whole(y, byteLimit), lastY)
	if m[rom.GraphicsMode] != finestMode {
		column /= 2
	}
	if m[rom.GraphicsMode] < firstTallMode {
		row /= 2
	}
	address = m.word(rom.GraphicsStart) + row*int(m[rom.RowBytes])
	if m.fourColours() {
		return address + column/4, 0xC0 >> (column % 4 * 2)
	}
	return address + column/8, 0x80 >> (column % 8)
}

// plot compiles PSET or PRESET, given the cell that holds its usual colour.
func (c *compiler) plot(usual int) {
	e, m := c.e, c.ram
	x, y, done := c.pixelArguments()
	var given *number
	if c.accept(',') {
		given = c.numeric().number
		c.cost += costColour
	}
	c.expect(')')
	done()
	c.cost += costPlot
	c.call(func() {
		address, mask := e.pixel(x, y)
		colour := m[usual]
		if given != nil {
			if colour = byte(e.whole(given, maxColour+1)) - 1; !m.fourColours() {
				colour = colour&1 - 1
			}
			colour &= 3
		}
		if !e.isScreen(address) {
			e.giveUp()
			return
		}
		m[address] ^= (m[address] ^ colour*0b01010101) & mask
	})
}

// pixelColour compiles PPOINT.
func (c *compiler) pixelColour() value {
	e, m := c.e, c.ram
	x, y, done := c.pixelArguments()
	c.expect(')')
	done()
	return c.computeBy(func() number {
		address, mask := e.pixel(x, y)
		if !e.isScreen(address) {
			panic(abandoned{})
		}
		colour := m[address] & mask / (mask & -mask)
		if m.fourColours() {
			colour++
		}
		if colour > 0 && m[rom.ColourSet] != 0 {
			colour += 4
		}
		return number(colour)
	})
}
