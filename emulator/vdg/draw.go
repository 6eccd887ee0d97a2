package vdg

import (
	"image"
	"sync"
)

const (
	cellWidth  = 8
	cellHeight = 12
	pixelBytes = 4
)

// A strip is eight pixels of a frame.
type strip [cellWidth * pixelBytes]byte

// strips gives the pixels for each value of a byte.
type strips [256]strip

// lazyStrips returns a table of the colour that pixel gives for each byte and
// column, to be made on first use.
func lazyStrips(pixel func(data byte, x int) Colour) func() *strips {
	return sync.OnceValue(func() *strips {
		table := new(strips)
		for data := range table {
			for x := range cellWidth {
				c := pixel(byte(data), x).RGBA()
				copy(table[data][x*pixelBytes:], []byte{c.R, c.G, c.B, c.A})
			}
		}
		return table
	})
}

// The tables that lines are drawn from.
var (
	solid      = lazyStrips(func(c byte, _ int) Colour { return min(Colour(c), Black) })
	textStrips [(CSS | GM0) + 1][cellHeight]func() *strips
	// A byte of a 16-byte line takes two strips.
	graphicStrips  [(CSS | gm) + 1][2]func() *strips
	artifactStrips [OrangeFirst + 1]func() *strips
)

func init() {
	for mode := range textStrips {
		for row := range cellHeight {
			textStrips[mode][row] = lazyStrips(func(data byte, x int) Colour {
				return textPixel(Mode(mode), data, x, row)
			})
		}
	}
	for pins := range graphicStrips {
		for half := range 2 {
			graphicStrips[pins][half] = lazyStrips(func(data byte, x int) Colour {
				return graphicPixel(Graphics|Mode(pins), data, half*cellWidth+x)
			})
		}
	}
	for _, phase := range []Artifacts{BlueFirst, OrangeFirst} {
		artifactStrips[phase] = lazyStrips(func(data byte, x int) Colour {
			return artifactPixel(phase, data, x)
		})
	}
}

// Draw draws the picture and its border on dst, which measures FrameWidth by FrameHeight.
func (p *Picture) Draw(dst *image.RGBA, artifacts Artifacts) {
	const side = BorderWidth * pixelBytes
	colours := solid()
	for y := range FrameHeight {
		pixels := dst.Pix[y*dst.Stride:][:FrameWidth*pixelBytes]
		row := max(0, min(y-BorderHeight, Height-1))
		border := &colours[p[row].Mode.border()]
		if row != y-BorderHeight {
			fill(pixels, border)
			continue
		}
		fill(pixels[:side], border)
		p[row].draw((*[Width * pixelBytes]byte)(pixels[side:]), row%cellHeight, artifacts)
		fill(pixels[len(pixels)-side:], border)
	}
}

// put copies a strip in halves, which Go does in line; a whole one costs a call.
func put(pixels []byte, s *strip) {
	const half = len(s) / 2
	to := (*strip)(pixels)
	*(*[half]byte)(to[:]) = [half]byte(s[:])
	*(*[half]byte)(to[half:]) = [half]byte(s[half:])
}

func fill(pixels []byte, s *strip) {
	for ; len(pixels) >= len(s); pixels = pixels[len(s):] {
		put(pixels, s)
	}
}

// draw draws a line that crosses text cells at the given row.
func (l *Line) draw(pixels *[Width * pixelBytes]byte, row int, artifacts Artifacts) {
	const size = len(strip{})
	var table *strips
	switch halves := &graphicStrips[l.Mode&(CSS|gm)]; {
	case l.Mode&Graphics == 0:
		table = textStrips[l.Mode&(CSS|GM0)][row]()
	case l.Mode == Graphics|gm|CSS && artifacts != NoArtifacts:
		table = artifactStrips[artifacts]()
	case l.Mode.LineBytes() == len(l.Data):
		table = halves[0]()
	default:
		left, right := halves[0](), halves[1]()
		for i, data := range l.Data[:len(l.Data)/2] {
			put(pixels[2*i*size:], &left[data])
			put(pixels[(2*i+1)*size:], &right[data])
		}
		return
	}
	for i, data := range &l.Data {
		put(pixels[i*size:], &table[data])
	}
}
