package token

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// MaxLineNumber is the highest line number that can be typed.
const MaxLineNumber = 63999

const (
	linkSize   = 2
	headerSize = linkSize + 2
)

// Line is a stored line.
type Line struct {
	Number uint16
	Text   []byte // tokenized, without the closing zero
}

// Size returns the number of bytes that Link makes of the lines.
func Size(lines []Line) int {
	size := linkSize
	for _, line := range lines {
		size += headerSize + len(line.Text) + 1
	}
	return size
}

// Link lays the lines out as a program that starts at the address base.
func Link(lines []Line, base uint16) []byte {
	image := make([]byte, 0, Size(lines))
	for _, line := range lines {
		next := base + uint16(len(image)+headerSize+len(line.Text)+1)
		image = binary.BigEndian.AppendUint16(image, next)
		image = binary.BigEndian.AppendUint16(image, line.Number)
		image = append(append(image, line.Text...), 0)
	}
	return append(image, 0, 0)
}

// Lines splits a program image, wherever it was linked. The lines share the
// image's memory. Bytes after the program's end, from Size(lines) on, are ignored.
func Lines(image []byte) ([]Line, error) {
	var lines []Line
	for len(image) >= linkSize {
		if binary.BigEndian.Uint16(image) == 0 {
			return lines, nil
		}
		if len(image) < headerSize {
			break
		}
		number := binary.BigEndian.Uint16(image[linkSize:])
		text, rest, closed := bytes.Cut(image[headerSize:], []byte{0})
		if !closed {
			return nil, fmt.Errorf("the program is cut short in line %d", number)
		}
		lines = append(lines, Line{number, slices.Clip(text)})
		image = rest
	}
	if len(lines) == 0 {
		return nil, errors.New("the program is cut short before its first line")
	}
	return nil, fmt.Errorf("the program is cut short after line %d", lines[len(lines)-1].Number)
}
