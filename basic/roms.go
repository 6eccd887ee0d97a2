package basic

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"coco/rom"
)

// ROMSize is the size of each ROM chip.
const ROMSize = 8 << 10

// ROMs is a set of BASIC ROMs.
type ROMs struct {
	basic []byte // Extended BASIC, then Color BASIC
	disk  []byte // nil if the set has none

	mutex sync.Mutex
	boots map[bool]*boot // by whether Disk BASIC is plugged in
}

var freeROMs = sync.OnceValue(func() *ROMs {
	return &ROMs{basic: rom.Basic(), disk: rom.Disk()}
})

// The usual file names of each ROM, best first.
var (
	extendedNames = []string{"extbas11.rom", "extbas10.rom", "extbas.rom"}
	colorNames    = []string{"bas12.rom", "bas13.rom", "bas11.rom", "bas10.rom", "bas.rom"}
	diskNames     = []string{"disk11.rom", "disk10.rom", "disk.rom"}
)

// ReadROMs reads the genuine ROMs from a folder, under their usual names.
// Disk BASIC may be missing.
func ReadROMs(dir string) (*ROMs, error) {
	color, err := readROM(dir, colorNames)
	if err != nil {
		return nil, err
	}
	extended, err := readROM(dir, extendedNames)
	if err != nil {
		return nil, err
	}
	disk, err := readROM(dir, diskNames)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return &ROMs{basic: append(extended, color...), disk: disk}, nil
}

func readROM(dir string, names []string) ([]byte, error) {
	for _, name := range names {
		file, err := os.Open(filepath.Join(dir, name))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, err
		}
		image, err := io.ReadAll(io.LimitReader(file, ROMSize+1))
		if err = errors.Join(err, file.Close()); err == nil && len(image) != ROMSize {
			err = fmt.Errorf("%s: wrong size: a ROM is exactly %d bytes", file.Name(), ROMSize)
		}
		return image, err
	}
	return nil, fmt.Errorf("%s: none of %s: %w", dir, strings.Join(names, ", "), fs.ErrNotExist)
}
