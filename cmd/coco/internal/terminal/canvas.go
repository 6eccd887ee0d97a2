package terminal

import (
	"image"
	"image/color"
	"sync"

	"github.com/gdamore/tcell/v3"
	termcolor "github.com/gdamore/tcell/v3/color"

	"coco/basic/screen"
	"coco/cmd/coco/internal/console"
	"coco/emulator/vdg"
)

// The size of a text cell in the frame's pixels.
const (
	cellWidth  = vdg.Width / screen.Columns
	cellHeight = vdg.Height / screen.Rows
)

var picture = image.Rect(0, 0, vdg.Width, vdg.Height).Add(image.Pt(vdg.BorderWidth, vdg.BorderHeight))

// canvas draws views: text as text, and graphics in half blocks as finely as the terminal allows.
type canvas struct {
	screen tcell.Screen
	mutex  sync.Mutex
	view   *console.View
	area   image.Rectangle // the cells that the picture fills
}

// draw shows a view or, given nil, the last one again.
func (c *canvas) draw(view *console.View) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if view != nil {
		c.view = view
	}
	if c.view == nil {
		return
	}
	width, height := c.screen.Size()
	room := image.Pt(width, height-1)
	c.screen.Fill(' ', tcell.StyleDefault.Background(termcolor.FromImageColor(c.view.Frame.RGBAAt(0, 0))))
	if c.view.Cells != nil {
		c.area = centred(image.Pt(screen.Columns, screen.Rows), room)
		c.drawText()
	} else {
		rows := max(min(room.Y, vdg.Height/2, room.X*vdg.Height/vdg.Width/2), 1)
		c.area = centred(image.Pt(rows*2*vdg.Width/vdg.Height, rows), room)
		c.drawGraphics()
	}
	c.drawLines(centred(image.Pt(longest(c.view.Panel), len(c.view.Panel)), room), tcell.StyleDefault, c.view.Panel...)
	c.drawLines(image.Rect(0, room.Y, width, height), tcell.StyleDefault.Dim(true), c.view.Status)
	c.screen.Show()
}

func centred(size, room image.Point) image.Rectangle {
	corner := image.Pt(max(room.X-size.X, 0)/2, max(room.Y-size.Y, 0)/2)
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

func longest(lines []string) (n int) {
	for _, line := range lines {
		n = max(n, len(line))
	}
	return n
}

// drawText takes each cell's shape from its code, and its colours from the frame.
func (c *canvas) drawText() {
	for i, code := range c.view.Cells {
		at := image.Pt(i%screen.Columns, i/screen.Columns)
		corner := picture.Min.Add(image.Pt(at.X*cellWidth, at.Y*cellHeight))
		paper := c.view.Frame.RGBAAt(corner.X, corner.Y)
		ink := paper
		for pixel := 0; pixel < cellWidth*cellHeight && ink == paper; pixel++ {
			ink = c.view.Frame.RGBAAt(corner.X+pixel%cellWidth, corner.Y+pixel/cellWidth)
		}
		const litTopLeft = 0x88
		if code&litTopLeft == litTopLeft {
			ink, paper = paper, ink
		}
		c.set(at, screen.Glyph(code), legible(ink), legible(paper))
	}
}

// legible makes the dark colours of text black. A terminal with 256 colours or
// fewer would round them to the bright colour that they stand on.
func legible(c color.RGBA) color.RGBA {
	if c == vdg.DarkGreen.RGBA() || c == vdg.DarkOrange.RGBA() {
		return color.RGBA{A: 0xFF}
	}
	return c
}

func (c *canvas) drawGraphics() {
	size := c.area.Size()
	patch := func(x, y int) color.RGBA {
		return average(c.view.Frame, image.Rect(
			x*vdg.Width/size.X, y*vdg.Height/(2*size.Y), (x+1)*vdg.Width/size.X, (y+1)*vdg.Height/(2*size.Y),
		).Add(picture.Min))
	}
	for y := range size.Y {
		for x := range size.X {
			c.set(image.Pt(x, y), '▀', patch(x, 2*y), patch(x, 2*y+1))
		}
	}
}

// average blends a patch of the frame, so that a thin line still shows.
func average(frame *image.RGBA, patch image.Rectangle) color.RGBA {
	var r, g, b int
	for y := patch.Min.Y; y < patch.Max.Y; y++ {
		for x := patch.Min.X; x < patch.Max.X; x++ {
			pixel := frame.RGBAAt(x, y)
			r, g, b = r+int(pixel.R), g+int(pixel.G), b+int(pixel.B)
		}
	}
	count := max(patch.Dx()*patch.Dy(), 1)
	return color.RGBA{R: uint8(r / count), G: uint8(g / count), B: uint8(b / count), A: 0xFF}
}

func (c *canvas) set(at image.Point, glyph rune, ink, paper color.RGBA) {
	at = at.Add(c.area.Min)
	style := tcell.StyleDefault.Foreground(termcolor.FromImageColor(ink)).Background(termcolor.FromImageColor(paper))
	c.screen.Put(at.X, at.Y, string(glyph), style)
}

func (c *canvas) drawLines(box image.Rectangle, style tcell.Style, lines ...string) {
	for i, line := range lines {
		for x := box.Min.X - 1; x <= box.Max.X; x++ {
			c.screen.Put(x, box.Min.Y+i, " ", style)
		}
		c.screen.PutStrStyled(box.Min.X, box.Min.Y+i, line, style)
	}
}

// within returns where a cell of the terminal lies in the picture, from 0 to 1 each way.
func (c *canvas) within(x, y int) (across, down float64) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return float64(x-c.area.Min.X) / float64(max(c.area.Dx()-1, 1)), float64(y-c.area.Min.Y) / float64(max(c.area.Dy()-1, 1))
}
