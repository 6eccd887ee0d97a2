package rsdos

import "bytes"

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
