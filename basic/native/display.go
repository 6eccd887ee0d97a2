package native

import (
	"bytes"

	"coco/basic/screen"
	"coco/rom"
)

const (
	zoneWidth  = 16
	block      = 0x80 // a cell of four quarters, with its colour in colourBits
	colourBits = 0x70
	maxColour  = 8
)

// display is the text screen, which the engine writes directly.
type display struct {
	cursor  int
	printed []byte // since the cursor in RAM was set
	wanted  bool   // a character has been printed, which brings the text screen into view
}

func (d *display) column() int { return d.cursor % rom.ScreenWidth }

// screenCodes gives the byte that shows each character from the space on.
var screenCodes = func() (codes [256]byte) {
	for c := range codes {
		switch codes[c] = byte(c); c >> 5 {
		case 1:
			codes[c] += 0x40
		case 3:
			codes[c] -= 0x60 // lower case shows as inverse capitals
		}
	}
	return codes
}()

var (
	spaces   = bytes.Repeat([]byte{' '}, byteLimit)
	blankRow = [rom.ScreenWidth]byte(bytes.Repeat([]byte{screen.Blank}, rom.ScreenWidth))
)

// print sends text to the screen.
func (e *Engine) print(text []byte) {
	start := len(e.display.printed)
	e.display.printed = append(e.display.printed, text...)
	e.show(start)
}

// show puts on the screen what has been printed from an offset on.
func (e *Engine) show(start int) {
	text, cursor, ram := e.display.printed[start:], e.display.cursor, e.ram
	e.budget -= cycles(len(text)) * costPrintCharacter
	for len(text) > 0 {
		used := 1
		switch c := text[0]; {
		case c >= ' ':
			used = translate(ram[cursor:rom.ScreenEnd], text)
			cursor += used
		case c == '\r':
			cursor += copy(ram[cursor:], blankRow[cursor%rom.ScreenWidth:])
			e.budget -= costNewLine
		case c == '\b' && cursor > rom.Screen:
			cursor--
			ram[cursor] = screen.Blank
		}
		text = text[used:]
		if cursor == rom.ScreenEnd {
			cursor -= rom.ScreenWidth
			copy(ram[rom.Screen:], ram[rom.Screen+rom.ScreenWidth:rom.ScreenEnd])
			*(*[rom.ScreenWidth]byte)(ram[cursor:]) = blankRow
			e.budget -= costScroll
		}
	}
	e.display.cursor = cursor
}

// translate fills cells from text, up to a control code, and returns how many.
func translate(cells, text []byte) int {
	text = text[:min(len(text), len(cells))]
	for i, c := range text {
		if c < ' ' {
			return i
		}
		cells[i] = screenCodes[c]
	}
	return len(text)
}

// moveCursor moves the cursor other than by printing.
func (e *Engine) moveCursor(address int) {
	e.flushDisplay()
	e.display.cursor = address
	e.ram.setWord(rom.Cursor, address)
}

// flushDisplay passes on what has been printed, and sets the cursor in RAM.
func (e *Engine) flushDisplay() {
	d := &e.display
	if len(d.printed) > 0 {
		if e.options.Print != nil {
			e.options.Print(d.printed)
		}
		d.printed, d.wanted = d.printed[:0], true
	}
	e.ram.setWord(rom.Cursor, d.cursor)
}

// showText switches the video to the text screen, if anything was printed.
func (e *Engine) showText() {
	if !e.display.wanted {
		return
	}
	e.display.wanted = false
	const modeBits, samBits, notVideo = 3, 10, 0x07
	for bit := range uint16(samBits) {
		e.machine.Write(rom.SamVideo+2*bit+rom.Screen/512<<modeBits>>bit&1, 0)
	}
	e.machine.Write(rom.Pia1B, e.machine.Peek(rom.Pia1B)&notVideo)
}

// What CLS shows: with no argument, and with each colour from black on.
var (
	blankScreen   = bytes.Repeat([]byte{screen.Blank}, screen.Cells)
	colourScreens = func() (screens [maxColour + 1][]byte) {
		for n := range screens {
			screens[n] = bytes.Repeat([]byte{max(block-1+byte(n)<<4, block)}, screen.Cells)
		}
		return screens
	}()
)

// fillScreen replaces the whole screen, and puts the cursor home.
func (e *Engine) fillScreen(cells []byte) {
	copy(e.ram[rom.Screen:], cells)
	e.moveCursor(rom.Screen)
}

// The size of the screen, in the blocks of SET, RESET and POINT.
const (
	blockColumns = 2 * screen.Columns
	blockRows    = 2 * screen.Rows
)

// blockAt returns the cell that holds a block, and the block's bit.
func (e *Engine) blockAt(x, y *number) (at *byte, bit byte) {
	column, row := uint(e.whole(x, blockColumns)), uint(e.whole(y, blockRows))
	return &e.ram[uint16(rom.Screen+row/2*rom.ScreenWidth+column/2)], 8 >> (row%2*2 + column%2)
}

// asBlock returns a cell, or an empty block if it holds text.
func asBlock(code byte) byte { return max(code, block) }
