// Package jvc reads and writes floppy disk images in the DSK and JVC formats.
//
// An image is the disk's sectors in order, the two sides alternating by track.
// A JVC image adds a header, whose length is the file's size modulo 256:
//
//	byte 0  sectors a track (18)
//	byte 1  sides (1)
//	byte 2  sector size, as 128 << n (1)
//	byte 3  number of the first sector (1)
//	byte 4  whether each sector has an attribute byte (0)
//
// Fields that the header leaves out take the values in brackets. Only 256-byte
// sectors without attribute bytes are supported.
package jvc

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// The geometry of a standard disk.
const (
	SectorSize      = 256
	SectorsPerTrack = 18
	Tracks          = 35
	StandardSize    = Tracks * SectorsPerTrack * SectorSize
)

// MaxSize is the size in bytes of the largest image accepted.
const MaxSize = 2 << 20

// Erased is the byte that fills a newly formatted sector.
const Erased = 0xFF

const maxSectorsPerTrack = 36

// ErrMissing means that the image does not hold a sector.
var ErrMissing = errors.New("is missing from the disk image")

// Address names a sector.
type Address struct{ Track, Side, Sector int }

func (a Address) String() string {
	if a.Side != 0 {
		return fmt.Sprintf("track %d side %d sector %d", a.Track, a.Side, a.Sector)
	}
	return fmt.Sprintf("track %d sector %d", a.Track, a.Sector)
}

// Image is a disk held in memory.
type Image struct {
	file                        []byte
	header                      int
	sectors, sides, firstSector int
}

// Blank returns a newly formatted standard disk.
func Blank() *Image {
	image, _ := Parse(bytes.Repeat([]byte{Erased}, StandardSize))
	return image
}

// Parse reads an image from a copy of file. The image may stop short of 35
// tracks, as some tools leave out the unused sectors at the end.
func Parse(file []byte) (*Image, error) {
	if len(file) < SectorSize {
		return nil, errors.New("disk image is shorter than one sector")
	}
	if len(file) > MaxSize {
		return nil, fmt.Errorf("disk image is larger than %d MB", MaxSize>>20)
	}
	header := len(file) % SectorSize
	fields := [...]byte{SectorsPerTrack, 1, 1, 1, 0}
	copy(fields[:], file[:header])
	sectors, sides, sizeCode, first, attributes := int(fields[0]), int(fields[1]), fields[2], int(fields[3]), fields[4]
	if sectors < 1 || sectors > maxSectorsPerTrack || sides < 1 || sides > 2 || sizeCode > 3 || first > 1 {
		whole := len(file) / SectorSize
		return nil, fmt.Errorf("disk image is cut short in %v, or has an unknown header",
			Address{Track: whole / SectorsPerTrack, Sector: whole%SectorsPerTrack + 1})
	}
	if sizeCode != 1 || attributes != 0 {
		return nil, errors.New("disk image does not have plain 256-byte sectors")
	}
	return &Image{file: slices.Clone(file), header: header, sectors: sectors, sides: sides, firstSector: first}, nil
}

// Bytes returns the image as a file, header included. It shares the image's memory.
func (im *Image) Bytes() []byte { return im.file }

// Clone returns an independent copy.
func (im *Image) Clone() *Image {
	clone := *im
	clone.file = slices.Clone(im.file)
	return &clone
}

// Read returns a sector, which shares the image's memory.
func (im *Image) Read(at Address) ([]byte, error) {
	sector := at.Sector - im.firstSector
	start := im.header + SectorSize*((at.Track*im.sides+at.Side)*im.sectors+sector)
	if at.Track < 0 || at.Side < 0 || at.Side >= im.sides || sector < 0 || sector >= im.sectors || start >= len(im.file) {
		return nil, fmt.Errorf("%v %w", at, ErrMissing)
	}
	return im.file[start : start+SectorSize : start+SectorSize], nil
}

// Write replaces the start of a sector with data.
func (im *Image) Write(at Address, data []byte) error {
	sector, err := im.Read(at)
	copy(sector, data)
	return err
}

// Extend fills a short image out to 35 tracks with erased sectors.
func (im *Image) Extend() {
	lack := im.header + Tracks*im.sides*im.sectors*SectorSize - len(im.file)
	im.file = append(im.file, bytes.Repeat([]byte{Erased}, max(lack, 0))...)
}
