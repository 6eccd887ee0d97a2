package rsdos

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"

	"coco/emulator/disk/jvc"
)

// Change is a file that differs between two volumes.
type Change struct {
	File
	Removed bool
	Content []byte // unless Removed
}

// ChangesSince returns the files that are new, different or gone since old,
// removals last. It passes over files that are too damaged to read.
func (v Volume) ChangesSince(old Volume) []Change {
	var changes []Change
	for _, entry := range v.List() {
		if content, err := v.Read(entry); err == nil && !old.holds(entry.File, content) {
			changes = append(changes, Change{File: entry.File, Content: content})
		}
	}
	for _, entry := range old.List() {
		if _, found := v.Find(entry.Name); !found {
			changes = append(changes, Change{File: entry.File, Removed: true})
		}
	}
	return changes
}

// Apply makes the changes that ChangesSince found. After an error only some are made.
func (v Volume) Apply(changes []Change) error {
	for _, change := range slices.Backward(changes) { // Removals first, to make room.
		var err error
		if change.Removed {
			err = v.Remove(change.Name)
		} else {
			err = v.Write(change.File, change.Content)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// SameOutsideFiles reports whether the volume differs from old only in the
// directory, the allocation table and the granules of either's files.
func (v Volume) SameOutsideFiles(old Volume) bool {
	masked := v.Clone()
	mask := func(at jvc.Address) {
		if sector, err := old.image.Read(at); err == nil {
			_ = masked.image.Write(at, sector) // if it has no such sector, the images differ anyway
		}
	}
	for sector := tableSector; sector < directoryEnd; sector++ {
		mask(jvc.Address{Track: DirectoryTrack, Sector: sector})
	}
	for _, volume := range []Volume{v, old} {
		for _, entry := range volume.List() {
			chain, _ := volume.Chain(entry) // a damaged file has no granules
			for n := range len(chain) * sectorsPerGranule {
				mask(sectorOf(chain, n))
			}
		}
	}
	return bytes.Equal(masked.image.Bytes(), old.image.Bytes())
}

func (v Volume) holds(file File, content []byte) bool {
	entry, found := v.Find(file.Name)
	if !found || entry.File != file {
		return false
	}
	held, err := v.Read(entry)
	return err == nil && bytes.Equal(held, content)
}

// Settled reports whether the directory and the allocation table agree, and
// no file has grown into a granule with no sectors, as one does while it is written.
func (v Volume) Settled() bool {
	used := 0
	for _, entry := range v.List() {
		chain, err := v.Chain(entry)
		if err != nil || len(chain) > 1 && v.table()[chain[len(chain)-1]] == lastGranule {
			return false
		}
		used += len(chain)
	}
	return used+v.Free() == Granules
}
