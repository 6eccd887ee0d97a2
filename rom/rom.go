// Package rom holds the free BASIC ROM: its images, and as constants the names
// that its source exports (text_pointer becomes TextPointer).
//
// The 6809 source is in src. After changing it, run go generate. For a listing
// or the size of each file, run this in the package's folder:
//
//	go run ./cmd/mkrom -listing FILE -sizes
package rom

import _ "embed" // for the images

//go:generate go run ./cmd/mkrom

// Where the images lie in the address space.
const (
	BasicOrigin = 0x8000
	DiskOrigin  = 0xC000
)

var (
	//go:embed basic.rom
	basic string
	//go:embed disk.rom
	disk string
)

// Basic returns a copy of the 16K image of Extended BASIC.
func Basic() []byte { return []byte(basic) }

// Disk returns a copy of the 8K image of the Disk BASIC cartridge.
func Disk() []byte { return []byte(disk) }
