// Package rsdos reads and writes the file system of Disk BASIC.
//
// Track 17 holds the allocation table in sector 2 and a directory of 72 entries
// in sectors 3 to 11. The other tracks are divided into 68 granules of 9
// sectors. The table has a byte for each granule:
//
//	00-43  the file goes on in that granule
//	C0-C9  the file ends here, after that many sectors
//	FF     free
package rsdos

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"coco/emulator/disk/jvc"
)

// The layout of a disk.
const (
	DirectoryTrack = 17
	Granules       = 68
	GranuleSize    = sectorsPerGranule * jvc.SectorSize
	Slots          = 72

	tableSector       = 2
	directorySector   = 3
	directoryEnd      = directorySector + Slots/slotsPerSector
	sectorsPerGranule = 9
	slotsPerSector    = jvc.SectorSize / EntrySize
)

// Values in the allocation table.
const (
	lastGranule = 0xC0
	freeGranule = 0xFF
)

// ErrFull means that a file needs more granules or slots than are free.
var ErrFull = errors.New("the disk is full")

// ErrLoop means that a file's granules lead back to one of themselves.
var ErrLoop = errors.New("loops")

var tableAddress = jvc.Address{Track: DirectoryTrack, Sector: tableSector}

// Volume is the file system on an image. Its methods work on the image in place.
type Volume struct{ image *jvc.Image }

// Mount returns the file system on image, or an error if the image lacks a
// sector of the directory. Damage to a file shows when that file is used.
func Mount(image *jvc.Image) (Volume, error) {
	for sector := tableSector; sector < directoryEnd; sector++ {
		if _, err := image.Read(jvc.Address{Track: DirectoryTrack, Sector: sector}); err != nil {
			return Volume{}, fmt.Errorf("directory: %w", err)
		}
	}
	return Volume{image}, nil
}

// Blank returns the file system of a newly formatted disk.
func Blank() Volume { return Volume{jvc.Blank()} }

// Image returns the image that holds the file system.
func (v Volume) Image() *jvc.Image { return v.image }

// Clone returns an independent copy.
func (v Volume) Clone() Volume { return Volume{v.image.Clone()} }

// List returns the files in the order of the directory.
func (v Volume) List() []Entry {
	var entries []Entry
	for n := 0; n < Slots && v.slot(n)[0] != slotUnused; n++ {
		if v.slot(n)[0] != slotKilled {
			entries = append(entries, DecodeEntry(v.slot(n)))
		}
	}
	return entries
}

// Find returns the first file of that name.
func (v Volume) Find(name Name) (Entry, bool) {
	slot := v.slotOf(name)
	if slot == nil {
		return Entry{}, false
	}
	return DecodeEntry(slot), true
}

// Free returns the number of free granules.
func (v Volume) Free() int { return bytes.Count(v.table(), []byte{freeGranule}) }

// Chain returns a file's granules in order. It refuses a chain that loops or
// leaves the table.
func (v Volume) Chain(e Entry) ([]uint8, error) {
	table := v.table()
	var chain []uint8
	for granule := e.First; ; granule = table[granule] {
		switch {
		case granule >= Granules:
			return nil, damaged(e, fmt.Errorf("leads to granule %d, which does not exist", granule))
		case slices.Contains(chain, granule):
			return nil, damaged(e, fmt.Errorf("%w at granule %d", ErrLoop, granule))
		case table[granule] == freeGranule:
			return nil, damaged(e, fmt.Errorf("has granule %d as free", granule))
		}
		chain = append(chain, granule)
		if table[granule] >= lastGranule && table[granule] <= lastGranule+sectorsPerGranule {
			return chain, nil
		}
	}
}

func damaged(e Entry, how error) error {
	return fmt.Errorf("%v: the allocation table in %v %w", e.Name, tableAddress, how)
}

// Read returns a file's content.
func (v Volume) Read(e Entry) ([]byte, error) {
	chain, err := v.Chain(e)
	if err != nil {
		return nil, err
	}
	if e.LastBytes > jvc.SectorSize {
		return nil, fmt.Errorf("%v: the directory on track %d gives its last sector %d bytes", e.Name, DirectoryTrack, e.LastBytes)
	}
	sectors := (len(chain)-1)*sectorsPerGranule + int(v.table()[chain[len(chain)-1]]-lastGranule)
	content := make([]byte, 0, sectors*jvc.SectorSize)
	for n := range sectors {
		sector, err := v.image.Read(sectorOf(chain, n))
		if err != nil {
			return nil, fmt.Errorf("%v: %w", e.Name, err)
		}
		if n == sectors-1 {
			sector = sector[:e.LastBytes]
		}
		content = append(content, sector...)
	}
	return content, nil
}

// Write stores a file where Disk BASIC would, in place of any of the same name.
// After an error the volume is as it was.
func (v Volume) Write(file File, content []byte) error {
	draft := v.Clone()
	draft.image.Extend()
	if err := draft.Remove(file.Name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := draft.create(file, content); err != nil {
		return fmt.Errorf("%v: %w", file.Name, err)
	}
	*v.image = *draft.image
	return nil
}

func (v Volume) create(file File, content []byte) error {
	if GranulesFor(int64(len(content))) > v.Free() {
		return ErrFull
	}
	sectors := max(1, (len(content)+jvc.SectorSize-1)/jvc.SectorSize)
	chain := v.allocate(sectors)
	for n := range sectors {
		if err := v.image.Write(sectorOf(chain, n), content[n*jvc.SectorSize:]); err != nil {
			return err
		}
	}
	return v.Add(Entry{File: file, First: chain[0], LastBytes: len(content) - (sectors-1)*jvc.SectorSize})
}

// Add puts an entry in the first free slot, and leaves the allocation table alone.
func (v Volume) Add(e Entry) error {
	for n := range Slots {
		if slot := v.slot(n); slot[0] == slotKilled || slot[0] == slotUnused {
			copy(slot, e.Encode())
			return nil
		}
	}
	return ErrFull
}

// Remove deletes a file. The error is fs.ErrNotExist if there is none of that name.
func (v Volume) Remove(name Name) error {
	slot := v.slotOf(name)
	if slot == nil {
		return fmt.Errorf("%v: %w", name, fs.ErrNotExist)
	}
	chain, err := v.Chain(DecodeEntry(slot))
	if err != nil {
		return err
	}
	for _, granule := range chain {
		v.table()[granule] = freeGranule
	}
	slot[0] = slotKilled
	return nil
}

// GranulesFor returns the number of granules that a file of size bytes takes.
func GranulesFor(size int64) int { return int(max(1, (size+GranuleSize-1)/GranuleSize)) }

// allocate links enough free granules for so many sectors; the caller has
// counted them. Each is the nearest to the one before.
func (v Volume) allocate(sectors int) []uint8 {
	const besideDirectory = 32
	table := v.table()
	var chain []uint8
	for near := besideDirectory; sectors > 0; sectors -= sectorsPerGranule {
		granule := nearestFree(table, near)
		if len(chain) > 0 {
			table[near] = uint8(granule)
		}
		table[granule] = uint8(lastGranule + min(sectors, sectorsPerGranule))
		chain, near = append(chain, uint8(granule)), granule
	}
	return chain
}

// nearestFree searches the track of granule near, then the tracks one above
// and one below, two above and two below, and so on.
func nearestFree(table []byte, near int) int {
	for distance := 0; ; distance += 2 {
		above, below := near&^1+distance, near&^1-distance
		for _, granule := range [...]int{above, above + 1, below, below + 1} {
			if granule >= 0 && granule < Granules && table[granule] == freeGranule {
				return granule
			}
		}
	}
}

// Start returns where the file's first sector lies.
func (e Entry) Start() jvc.Address { return sectorOf([]uint8{e.First}, 0) }

// sectorOf returns where the file with that chain has its nth sector.
func sectorOf(chain []uint8, n int) jvc.Address {
	granule := int(chain[n/sectorsPerGranule])
	track := granule / 2
	if track >= DirectoryTrack {
		track++
	}
	return jvc.Address{Track: track, Sector: granule%2*sectorsPerGranule + n%sectorsPerGranule + 1}
}

func (v Volume) table() []byte {
	sector, _ := v.image.Read(tableAddress) // Mount found it.
	return sector[:Granules]
}

func (v Volume) slot(n int) []byte {
	sector, _ := v.image.Read(jvc.Address{Track: DirectoryTrack, Sector: directorySector + n/slotsPerSector}) // Mount found it.
	return sector[n%slotsPerSector*EntrySize:][:EntrySize]
}

func (v Volume) slotOf(name Name) []byte {
	for n := 0; n < Slots && v.slot(n)[0] != slotUnused; n++ {
		if Name(v.slot(n)) == name {
			return v.slot(n)
		}
	}
	return nil
}
