package regress

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"slices"
	"strings"

	"coco/internal/hostfile"
)

const (
	pictureExtension = ".png"
	maxPicture       = 4 << 20
)

// The files that a failed picture leaves beside its case.
const (
	expectedPicture   = ".expected.png"
	actualPicture     = ".actual.png"
	differencePicture = ".diff.png"
)

var evidence = []string{expectedPicture, actualPicture, differencePicture}

// IsEvidence reports whether a file is one that a failed picture leaves.
func IsEvidence(name string) bool {
	return slices.ContainsFunc(evidence, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

// comparePicture returns how a frame differs from the case's picture, or "".
// With show set, it leaves the pictures that show the difference.
func (c Case) comparePicture(frame *image.RGBA, show bool) (string, error) {
	path := c.stem + pictureExtension
	data, err := hostfile.Read(path, maxPicture)
	if err != nil {
		return err.Error(), nil
	}
	if size, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || image.Pt(size.Width, size.Height) != frame.Rect.Size() {
		return fmt.Sprintf("%s: not a PNG of %d by %d", path, frame.Rect.Dx(), frame.Rect.Dy()), nil
	}
	want, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return hostfile.Named(path, err).Error(), nil
	}
	marked, count := difference(want, frame)
	if count == 0 {
		return "", c.removeEvidence()
	}
	problem := fmt.Sprintf("%d pixels differ from %s", count, path)
	if !show {
		return problem, nil
	}
	return problem + "; see " + c.stem + differencePicture, errors.Join(
		hostfile.Write(c.stem+expectedPicture, data),
		writePicture(c.stem+actualPicture, frame),
		writePicture(c.stem+differencePicture, marked),
	)
}

// difference returns a faint copy of got with the pixels that differ in red, and their number.
func difference(want image.Image, got *image.RGBA) (*image.RGBA, int) {
	marked, count := image.NewRGBA(got.Rect), 0
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			pixel := got.RGBAAt(x, y)
			if color.RGBAModel.Convert(want.At(x, y)) == pixel {
				faint := 0xC0 + pixel.G/4
				marked.SetRGBA(x, y, color.RGBA{R: faint, G: faint, B: faint, A: 0xFF})
			} else {
				marked.SetRGBA(x, y, color.RGBA{R: 0xFF, A: 0xFF})
				count++
			}
		}
	}
	return marked, count
}

func (c Case) removeEvidence() error {
	for _, suffix := range evidence {
		if err := os.Remove(c.stem + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func writePicture(path string, picture image.Image) error {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return hostfile.Write(path, file.Bytes())
}
