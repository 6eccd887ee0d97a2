// Pendigits writes the sample digits that come with the digits and lenet
// programs. Each is a pen stroke through a few jittered points, slanted and
// drawn with a pen of random width, so no one's handwriting is in them.
//
// Usage:
//
//	pendigits FOLDER...
//
// It writes TRAIN.DAT and TEST.DAT into each folder, the same bytes every time.
package main

//go:generate go run . ../../programs/digits/drive ../../programs/lenet/drive

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
)

const (
	side        = 16 // pixels
	trainDigits = 200
	testDigits  = 50
	roundings   = 3   // times that a stroke's corners are cut
	jitter      = 0.7 // in the units of shapes
)

type point struct{ x, y float64 }

// shapes holds the ways to write each digit, as one stroke on a page 10 units
// high. A point given twice stays a sharp corner.
var shapes = [10][][]point{
	{{{3.5, 0}, {0, 0}, {0, 10}, {7, 10}, {7, 0}, {3, 0}}},
	{{{3, 0}, {3, 10}}, {{1, 2}, {3, 0}, {3, 0}, {3, 10}}},
	{{{0, 2}, {2, -1}, {7, 0}, {6, 5}, {0, 10}, {0, 10}, {7, 10}}, {{1, 1}, {6, -1}, {6, 7}, {0, 11}, {0, 6}, {7, 10}}},
	{{{0, 1}, {6, -1}, {7, 4}, {2, 5}, {2, 5}, {7, 5}, {7, 11}, {0, 9}}},
	{{{1, 0}, {0, 6}, {0, 6}, {6, 5}, {6, 5}, {6, 0}, {6, 0}, {5, 10}}, {{5, 10}, {5, 0}, {5, 0}, {0, 6}, {0, 6}, {7, 6}}},
	{{{7, 0}, {1, 0}, {1, 0}, {0, 4}, {0, 4}, {7, 4}, {7, 11}, {0, 9}}},
	{{{5, 0}, {0, 3}, {0, 10}, {6, 10}, {7, 5}, {2, 5}, {1, 8}}},
	{{{0, 0}, {7, 0}, {7, 0}, {2, 10}}, {{0, 2}, {0, 0}, {7, 0}, {7, 0}, {4, 5}, {4, 10}}},
	{{{6, 1}, {3, -1}, {-1, 2}, {7, 7}, {5, 10}, {1, 10}, {0, 7}, {6, 3}, {6, 1}}},
	{{{6, 1}, {2, -1}, {-1, 4}, {4, 6}, {6, 1}, {6, 1}, {5, 10}}, {{6, 2}, {4, -1}, {-1, 2}, {2, 6}, {6, 3}, {6, 3}, {6, 10}, {1, 10}}},
}

func main() {
	for name, data := range samples() {
		for _, folder := range os.Args[1:] {
			if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
				fmt.Fprintln(os.Stderr, "pendigits:", err)
				os.Exit(1)
			}
		}
	}
}

// samples returns the files by name.
func samples() map[string][]byte {
	random := rand.New(rand.NewPCG(1989, 9760))
	train := file(random, trainDigits)
	return map[string][]byte{"TRAIN.DAT": train, "TEST.DAT": file(random, testDigits)}
}

// file writes count digits, two lines each: the label, a comma and the top
// half, then the bottom half, with one hex digit to a pixel.
func file(random *rand.Rand, count int) []byte {
	var out bytes.Buffer
	for i := range count {
		ways := shapes[i%len(shapes)]
		stroke := fit(round(shake(random, ways[random.IntN(len(ways))])))
		radius := 1.1 + 0.7*random.Float64()
		fmt.Fprintf(&out, "%d,", i%len(shapes))
		for p := range side * side {
			ink := radius - distance(stroke, point{float64(p % side), float64(p / side)}) + 0.25
			fmt.Fprintf(&out, "%X", int(15*min(max(ink, 0), 1)))
			if (p+1)%(side*side/2) == 0 {
				out.WriteByte('\n')
			}
		}
	}
	return out.Bytes()
}

// shake moves each point a little, and stretches and slants the whole.
func shake(random *rand.Rand, stroke []point) []point {
	spread := func(by float64) float64 { return by * (2*random.Float64() - 1) }
	width, slant := 1+spread(0.25), spread(0.25)
	shaken := make([]point, len(stroke))
	for i, p := range stroke {
		if i > 0 && p == stroke[i-1] {
			shaken[i] = shaken[i-1]
			continue
		}
		shaken[i] = point{width*p.x + slant*p.y + spread(jitter), p.y + spread(jitter)}
	}
	return shaken
}

// round turns corners into curves by Chaikin's method.
func round(stroke []point) []point {
	for range roundings {
		cut := []point{stroke[0]}
		for i, b := range stroke[1:] {
			cut = append(cut, between(stroke[i], b, 0.25), between(stroke[i], b, 0.75))
		}
		stroke = append(cut, stroke[len(stroke)-1])
	}
	return stroke
}

// fit centres a stroke in the picture and scales it to leave room for the pen.
func fit(stroke []point) []point {
	low, high := stroke[0], stroke[0]
	for _, p := range stroke {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	const middle = (side - 1) / 2.0
	centre, scale := between(low, high, 0.5), (side-3)/max(high.x-low.x, high.y-low.y)
	for i, p := range stroke {
		stroke[i] = point{middle + scale*(p.x-centre.x), middle + scale*(p.y-centre.y)}
	}
	return stroke
}

// distance returns how far p is from the stroke.
func distance(stroke []point, p point) float64 {
	nearest := math.Inf(1)
	for i, b := range stroke[1:] {
		a := stroke[i]
		dx, dy := b.x-a.x, b.y-a.y
		if dx == 0 && dy == 0 {
			continue
		}
		along := ((p.x-a.x)*dx + (p.y-a.y)*dy) / (dx*dx + dy*dy)
		foot := between(a, b, min(max(along, 0), 1))
		nearest = min(nearest, math.Hypot(p.x-foot.x, p.y-foot.y))
	}
	return nearest
}

func between(a, b point, t float64) point {
	return point{a.x + t*(b.x-a.x), a.y + t*(b.y-a.y)}
}
