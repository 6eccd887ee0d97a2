package window

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"coco/cmd/coco/internal/console"
)

const (
	lineHeight = 16
	margin     = 6
	descent    = 5
)

var (
	face       = basicfont.Face7x13
	columns    = (width - 4*margin) / face.Advance
	statusArea = image.Rect(0, frameHeight, width, height)

	paper     = image.NewUniform(color.RGBA{R: 0x18, G: 0x18, B: 0x18, A: 0xFF})
	quietInk  = image.NewUniform(color.Gray{Y: 0xA8})
	strongInk = image.White
)

// drawText returns the status line and any panel, on a clear sheet the size of the window.
func drawText(view *console.View) *image.RGBA {
	sheet := image.NewRGBA(image.Rect(0, 0, width, height))
	drawBox(sheet, statusArea, quietInk, image.Pt(margin, (statusHeight-lineHeight)/2), view.Status)
	if view.Panel != nil {
		longest := 0
		for _, line := range view.Panel {
			longest = max(longest, min(len(line), columns))
		}
		size := image.Pt(longest*face.Advance+2*margin, len(view.Panel)*lineHeight+2*margin)
		corner := image.Pt(width, frameHeight).Sub(size).Div(2)
		drawBox(sheet, image.Rectangle{Min: corner, Max: corner.Add(size)}, strongInk, image.Pt(margin, margin), view.Panel...)
	}
	return sheet
}

func drawBox(sheet *image.RGBA, box image.Rectangle, ink image.Image, inset image.Point, lines ...string) {
	draw.Draw(sheet, box, paper, image.Point{}, draw.Src)
	pen := font.Drawer{Dst: sheet, Src: ink, Face: face}
	for i, line := range lines {
		if runes := []rune(line); len(runes) > columns {
			line = string(runes[:columns-len("...")]) + "..."
		}
		pen.Dot = fixed.P(box.Min.X+inset.X, box.Min.Y+inset.Y+(i+1)*lineHeight-descent+1)
		pen.DrawString(line)
	}
}
