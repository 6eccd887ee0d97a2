package folder

import (
	"errors"
	"fmt"
	"slices"

	"coco/emulator/disk/jvc"
	"coco/emulator/disk/rsdos"
)

// View is a folder laid out as a disk, for software that works with sectors:
// DSKI$, machine code and the genuine Disk BASIC.
//
// It lists the first 72 files. Those that find no room share one granule that
// cannot be read, and make the view write-protected.
type View struct {
	folder   *Folder
	volume   rsdos.Volume
	stored   rsdos.Volume // as the host has it
	overflow *rsdos.Entry // the first file that found no room
}

// View lays out the files as they are now.
func (f *Folder) View() *View {
	v := &View{folder: f, volume: rsdos.Blank()}
	f.scan()
	files := slices.DeleteFunc(slices.Clone(f.order), func(e *file) bool { return e == nil })
	for _, e := range files[:min(len(files), rsdos.Slots)] {
		v.add(e)
	}
	v.stored = v.volume.Clone()
	return v
}

func (v *View) add(e *file) {
	info := v.folder.describe(e)
	room := v.volume.Free()
	if v.overflow == nil {
		room-- // for the shared granule
	}
	if rsdos.GranulesFor(info.Size) <= room {
		content, err := v.folder.readAll(e, v.folder.holdsText(e))
		if err == nil && rsdos.GranulesFor(int64(len(content))) <= room && v.volume.Write(info.File, content) == nil {
			return
		}
	}
	// Neither call can fail, since a slot and a granule have been kept.
	if v.overflow == nil {
		_ = v.volume.Write(info.File, make([]byte, jvc.SectorSize))
		entry, _ := v.volume.Find(info.Name)
		v.overflow = &entry
		return
	}
	_ = v.volume.Add(rsdos.Entry{File: info.File, First: v.overflow.First, LastBytes: v.overflow.LastBytes})
}

// Read returns a sector.
func (v *View) Read(at jvc.Address) ([]byte, error) {
	if v.overflow != nil && at == v.overflow.Start() {
		return nil, fmt.Errorf("%v stands for files that do not fit on a disk", at)
	}
	return v.volume.Image().Read(at)
}

// Write replaces a sector. Only what lies in files reaches the host, by Store.
func (v *View) Write(at jvc.Address, data []byte) error { return v.volume.Image().Write(at, data) }

// Protected reports whether the view may not be written.
func (v *View) Protected() bool { return v.overflow != nil || !v.folder.store.writable(anyName) }

// Store gives the host the files that have changed. It waits for a later call
// while a file is half written.
func (v *View) Store() error {
	if !v.volume.Settled() {
		return nil
	}
	var failures error
	for _, change := range v.volume.ChangesSince(v.stored) {
		if change.Removed && failures != nil {
			continue // It may have been renamed to the file that failed.
		}
		if err := v.folder.apply(change); err != nil {
			failures = errors.Join(failures, fmt.Errorf("%v: %w", change.Name, err))
		}
	}
	v.stored = v.volume.Clone()
	return failures
}

func (f *Folder) apply(change rsdos.Change) error {
	if change.Removed {
		return f.Remove(change.Name)
	}
	draft, err := f.Create(change.File)
	if err != nil {
		return err
	}
	if _, err := draft.Write(change.Content); err != nil {
		draft.Abandon()
		return err
	}
	return draft.Close()
}
