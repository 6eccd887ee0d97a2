package sam

// BlockSize is the number of bytes that the low bits of the display counter span.
const BlockSize = 16

// displayModes gives, for each V, the dividers that make rows repeat: x lies
// between bits 3 and 4 of the counter, and y between bits 4 and 5.
var displayModes = [8]struct {
	x, y uint8
	wide bool // rows are 32 bytes long, so horizontal sync clears bit 4
}{
	{1, 12, true}, {3, 1, false}, {1, 3, true}, {2, 1, false},
	{1, 2, true}, {1, 1, false}, {1, 1, true}, {1, 1, false},
}

// Counter is the display's address counter.
type Counter struct {
	address uint16
	x, y    uint8
}

// DisplayStart returns the address of the first byte displayed.
func (s SAM) DisplayStart() uint16 { return uint16(s>>startShift&startMask) * startUnit }

// TextRows reports whether each row of bytes is shown for the 12 lines of a text cell.
func (s SAM) TextRows() bool { return s&modeMask == 0 }

// StartField returns the counter as field sync loads it.
func (s SAM) StartField() Counter { return Counter{address: s.DisplayStart()} }

// NextBlock returns the address of the next BlockSize bytes to display, and counts past them.
func (c *Counter) NextBlock(s SAM) uint16 {
	address, mode := c.address, &displayModes[s&modeMask]
	if c.x++; c.x < mode.x {
		return address
	}
	c.x = 0
	c.address ^= BlockSize
	if c.address&BlockSize == 0 {
		if c.y++; c.y >= mode.y {
			c.y = 0
			c.address += 2 * BlockSize
		}
	}
	return address
}

// EndLine is horizontal sync: it skips what is left of a 32-byte row.
func (c *Counter) EndLine(s SAM) {
	if displayModes[s&modeMask].wide && c.address&BlockSize != 0 {
		c.NextBlock(s)
	}
}
