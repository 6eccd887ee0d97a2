package jvc_test

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/emulator/disk/jvc"
)

// numbered returns so many sectors after header, each filled with its index.
func numbered(header []byte, sectors int) []byte {
	for n := range sectors {
		header = append(header, bytes.Repeat([]byte{byte(n)}, jvc.SectorSize)...)
	}
	return header
}

func TestHeaderGivesTheGeometry(t *testing.T) {
	for name, c := range map[string]struct {
		header []byte
		at     jvc.Address
		index  byte
	}{
		"none":            {nil, jvc.Address{Track: 2, Sector: 3}, 38},
		"sectors a track": {[]byte{10}, jvc.Address{Track: 2, Sector: 3}, 22},
		"two sides":       {[]byte{18, 2}, jvc.Address{Track: 1, Side: 1, Sector: 1}, 54},
		"first sector 0":  {[]byte{18, 1, 1, 0}, jvc.Address{Track: 1, Sector: 0}, 18},
		"longer than 5":   {[]byte{18, 1, 1, 1, 0, 9, 9}, jvc.Address{Sector: 2}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			file := numbered(c.header, 72)
			image, err := jvc.Parse(file)
			require.NoError(t, err)
			sector, err := image.Read(c.at)
			require.NoError(t, err)
			assert.Equal(t, bytes.Repeat([]byte{c.index}, jvc.SectorSize), sector)
			assert.Equal(t, file, image.Bytes())
		})
	}
}

func TestBadImagesAreRefused(t *testing.T) {
	for want, file := range map[string][]byte{
		"shorter than one sector":        {1, 2, 3},
		"larger than 2 MB":               make([]byte, jvc.MaxSize+jvc.SectorSize),
		"cut short in track 20 sector 4": jvc.Blank().Bytes()[:(20*18+3)*jvc.SectorSize+100],
		"plain 256-byte sectors":         numbered([]byte{9, 1, 2}, 72),
	} {
		_, err := jvc.Parse(file)
		assert.ErrorContains(t, err, want)
	}
}

func TestMissingSectorsAreNamed(t *testing.T) {
	for want, at := range map[string]jvc.Address{
		"track 35 sector 1":       {Track: 35, Sector: 1},
		"track 3 sector 0":        {Track: 3},
		"track 3 sector 19":       {Track: 3, Sector: 19},
		"track 3 side 1 sector 1": {Track: 3, Side: 1, Sector: 1},
	} {
		_, err := jvc.Blank().Read(at)
		assert.ErrorIs(t, err, jvc.ErrMissing)
		assert.ErrorContains(t, jvc.Blank().Write(at, nil), want)
	}
}

func TestExtendAddsErasedSectors(t *testing.T) {
	image, err := jvc.Parse(numbered([]byte{18}, 2))
	require.NoError(t, err)
	image.Extend()
	assert.Equal(t, append(numbered([]byte{18}, 2), jvc.Blank().Bytes()[2*jvc.SectorSize:]...), image.Bytes())
}

func TestClonesAreIndependent(t *testing.T) {
	image := jvc.Blank()
	clone := image.Clone()
	require.NoError(t, clone.Write(jvc.Address{Sector: 2}, []byte("X")))
	assert.Equal(t, jvc.Blank(), image)
	assert.Equal(t, []byte("\xFFX\xFF"), clone.Bytes()[255:258])
}
