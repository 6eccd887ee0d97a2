// Package disk is the Color Computer's disk system: a cartridge with a WD1793
// controller, and drives that hold an image or a folder of host files.
//
// Nothing that is only read changes on the host. What is written goes there a
// whole file at a time, by replacing the image or the folder's file in one
// step, so the host always has a state that the program finished.
package disk

import (
	"fmt"
	"io/fs"
	"os"
	"slices"

	"coco/emulator/disk/folder"
	"coco/emulator/disk/jvc"
	"coco/emulator/disk/rsdos"
)

// medium is what a drive holds.
type medium interface {
	read(at jvc.Address) ([]byte, error)
	write(at jvc.Address, data []byte) error
	protected() bool
	// rest is called when no sector has been written for a while.
	rest() error
	// serve carries out a command from the host port.
	serve(command portCommand, arguments *request) (reply []byte, err error)
	// keepOld makes every file that is being written from the start, now or
	// later, stay unfinished if the host has an older one.
	keepOld()
	// release lets go of the files that are open, and stores what is finished.
	// It returns the files that were being written from the start, and are lost.
	release() (unfinished []rsdos.Name, err error)
}

// Drive is a disk drive with a disk in it. It serves one machine.
type Drive struct {
	medium     medium
	path       string
	root       *os.Root // of a folder on the host
	cylinder   int
	unfinished []rsdos.Name
	err        error
}

// Open returns a drive that holds the image or folder at path, and writes to it.
// A read-only image is a write-protected disk.
func Open(path string) (*Drive, error) { return open(path, false) }

// OpenScratch is like Open, but changes stay in memory, and nothing is
// write-protected.
func OpenScratch(path string) (*Drive, error) { return open(path, true) }

// FromImage returns a drive that holds image, and changes it in memory.
func FromImage(image *jvc.Image) *Drive { return &Drive{medium: newImageMedium(image, nil)} }

// FromFS returns a drive that holds the files at the top of files, as a folder
// would. Changes stay in memory.
func FromFS(files fs.FS) *Drive { return &Drive{medium: newFolderMedium(folder.Scratch(files))} }

func open(path string, scratch bool) (*Drive, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return openFolder(path, scratch)
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: not a disk image or a folder", path)
	}
	image, err := readImage(path)
	if err != nil {
		return nil, err
	}
	if scratch {
		return FromImage(image), nil
	}
	medium := newImageMedium(image, func(before, after *jvc.Image) error { return storeImage(path, before, after) })
	medium.readOnly = !folder.Writable(info)
	return &Drive{medium: medium, path: path}, nil
}

func openFolder(path string, scratch bool) (*Drive, error) {
	root, err := os.OpenRoot(path)
	if err != nil {
		return nil, err
	}
	files := folder.New(root)
	if scratch {
		files = folder.Scratch(root.FS())
	}
	return &Drive{medium: newFolderMedium(files), path: path, root: root}, nil
}

// Err returns the first failure to read or write the host's files, which the
// program saw as an input/output error, if it was still there to see it.
func (d *Drive) Err() error { return d.err }

// KeepOldFiles is for a program that is being stopped. From now on, closing a
// sequential file does not replace an older one on the host.
func (d *Drive) KeepOldFiles() { d.medium.keepOld() }

// Unfinished names the sequential files that were held back by KeepOldFiles, or
// were still open for output at a reset or at Close. The host has them as they
// were before they were opened.
func (d *Drive) Unfinished() []string {
	var names []string
	for _, name := range d.unfinished {
		names = append(names, name.String())
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Close stores what is still to be stored, and returns Err.
func (d *Drive) Close() error {
	d.release()
	if d.root != nil {
		d.note(d.root.Close())
	}
	return d.err
}

func (d *Drive) release() {
	unfinished, err := d.medium.release()
	d.unfinished = append(d.unfinished, unfinished...)
	d.note(err)
}

// note records a failure of the host.
func (d *Drive) note(err error) {
	if err != nil && d.err == nil {
		d.err = fmt.Errorf("disk %s: %w", d.path, err)
	}
}
