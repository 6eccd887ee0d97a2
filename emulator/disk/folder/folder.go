// Package folder presents a folder of host files as the files of a disk.
//
// Names match in any case. One that does not fit in eight characters and three
// is cut, and numbered if it would be ambiguous. Subfolders, names that begin
// with a dot and links that leave the folder are not shown.
//
// Text is read with CR line ends and written with LF. Everything else, and any
// file that is opened for direct access, is passed through untouched. A file
// that is being written is held in memory, and replaces the old one in a single
// step when it is closed.
package folder

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"coco/emulator/disk/rsdos"
)

// What one run may write. Past either limit the error is rsdos.ErrFull. A file
// that is written again counts once, and one that is removed no longer counts.
const (
	MaxBytes = 32 << 20
	MaxFiles = 2000
)

// ErrName means that no host file can have the name. The other refusals are
// fs.ErrNotExist, fs.ErrExist, ErrProtected and rsdos.ErrFull.
var ErrName = errors.New("not a name for a host file")

// ErrProtected means that a file or its folder is read-only, or is a link.
var ErrProtected = errors.New("write-protected")

// Folder is a directory of host files.
type Folder struct {
	store  store
	order  []*file // the directory; a removed file leaves nil, for the next to fill
	byName map[rsdos.Name]*file

	bytesWritten int64
	filesWritten int
}

// file is an entry in the directory.
type file struct {
	rsdos.File // Kind and ASCII are set once written is
	host       string
	draft      *Draft   // while it is open for writing, when the host may not have it
	written    *version // what this run last wrote
}

// version is a host file as this run wrote it. It saves guessing at the form
// of the content, so a program reads back exactly what it wrote.
type version struct {
	size int64
	text bool // its line ends were converted
}

// Info describes a file.
type Info struct {
	rsdos.File
	Size int64
}

// New returns the files in root. If root is read-only, a program may still make
// work files, named *.TMP, which are kept in memory.
func New(root *os.Root) *Folder {
	host := hostStore{tree{root.FS()}, root}
	if !host.writable(anyName) {
		return newFolder(workStore{newScratchStore(root.FS())})
	}
	return newFolder(host)
}

// Scratch returns the files at the top of files. Changes are kept in memory.
func Scratch(files fs.FS) *Folder { return newFolder(newScratchStore(files)) }

func newFolder(s store) *Folder { return &Folder{store: s, byName: map[rsdos.Name]*file{}} }

// scan brings the directory up to date with the host. Files keep their names
// and places. A folder that cannot be read any more has no files.
func (f *Folder) scan() {
	hosts, _ := f.store.list()
	known := make(map[string]bool, len(f.byName))
	for i, e := range f.order {
		if e == nil {
			continue
		}
		if _, found := slices.BinarySearch(hosts, e.host); found || e.draft != nil {
			known[e.host] = true
		} else {
			f.drop(i)
		}
	}
	f.adopt(slices.DeleteFunc(hosts, func(host string) bool { return known[host] || strings.HasPrefix(host, ".") }))
}

func (f *Folder) drop(slot int) {
	f.setVersion(f.order[slot], nil)
	delete(f.byName, f.order[slot].Name)
	f.order[slot] = nil
}

// setVersion records what was written to e, and counts it against the limits.
func (f *Folder) setVersion(e *file, v *version) {
	if e.written != nil {
		f.bytesWritten -= e.written.size
		f.filesWritten--
	}
	if e.written = v; v != nil {
		f.bytesWritten += v.size
		f.filesWritten++
	}
}

// lookup finds a file. It reads the host's folder only if the name is new, or
// the file has gone.
func (f *Folder) lookup(name rsdos.Name) (*file, error) {
	name = Upper(name)
	if e := f.byName[name]; e != nil {
		if _, err := f.store.size(e.host); err == nil || e.draft != nil {
			return e, nil
		}
	}
	f.scan()
	if e := f.byName[name]; e != nil {
		return e, nil
	}
	return nil, fs.ErrNotExist
}

// Find describes a file.
func (f *Folder) Find(name rsdos.Name) (Info, error) {
	e, err := f.lookup(name)
	if err != nil {
		return Info{}, err
	}
	return f.describe(e), nil
}

// ShortName returns the directory's name for the host file called long, or
// long with that extension, in any case.
func (f *Folder) ShortName(long, extension string) (rsdos.Name, error) {
	f.scan()
	long = strings.Replace(long, "/", ".", 1)
	for _, host := range []string{long + "." + extension, long} {
		for _, e := range f.order {
			if e != nil && strings.EqualFold(e.host, host) {
				return e.Name, nil
			}
		}
	}
	return rsdos.Name{}, ErrName
}

// List describes every file, in the order of the directory.
func (f *Folder) List() []Info {
	f.scan()
	var infos []Info
	for _, e := range f.order {
		if e != nil {
			infos = append(infos, f.describe(e))
		}
	}
	return infos
}

// Free returns the granules that a program can count on: none in a read-only
// folder. Files count as on a disk while they are few, so that a program sees
// the effect of writing one. After that the answer is a whole disk, since
// programs refuse to write when it is low and the host still has room.
func (f *Folder) Free() int {
	if !f.store.writable(anyName) {
		return 0
	}
	f.scan()
	const few = rsdos.Granules / 4
	used := 0
	for _, e := range f.byName {
		if used += rsdos.GranulesFor(f.size(e)); used > few {
			used = 0
			break
		}
	}
	return min(rsdos.Granules-used, int((MaxBytes-f.bytesWritten)/rsdos.GranuleSize))
}

func (f *Folder) size(e *file) int64 {
	if e.draft != nil {
		return e.draft.Size()
	}
	size, _ := f.store.size(e.host)
	return size
}

// describe takes the kind of a file from its content and extension, unless
// this run wrote it. A file that cannot be read shows as empty.
func (f *Folder) describe(e *file) Info {
	info := Info{e.File, f.size(e)}
	if e.draft != nil {
		info.Kind, info.ASCII = e.draft.kind, e.draft.ascii
		return info
	}
	if f.asWritten(e) {
		return info
	}
	sample := f.sample(e)
	info.Kind, info.ASCII = rsdos.Data, isHostText(sample)
	switch extension := e.Name.Extension(); {
	case extension == "BAS":
		info.Kind = rsdos.Basic
	case extension == "BIN" && !info.ASCII:
		info.Kind = rsdos.MachineCode
	case extension == "DAT":
		info.ASCII = true // Disk BASIC marks its direct files so too.
	case info.ASCII:
	case sample[0] == tokenizedMark:
		info.Kind = rsdos.Basic
	case sample[0] == segmentMark:
		info.Kind = rsdos.MachineCode
	}
	return info
}

// The first bytes of the files that SAVE and SAVEM write.
const (
	tokenizedMark = 0xFF
	segmentMark   = 0x00
)

func (f *Folder) sample(e *file) []byte {
	source, err := f.store.open(e.host)
	if err != nil {
		return nil
	}
	defer source.Close()
	sample, _ := io.ReadAll(io.LimitReader(source, sampleSize)) // Reading it in earnest reports the error.
	return sample
}

// Remove deletes a file.
func (f *Folder) Remove(name rsdos.Name) error {
	e, err := f.lookup(name)
	if err != nil {
		return err
	}
	if !f.store.writable(e.host) {
		return ErrProtected
	}
	if err := f.store.remove(e.host); err != nil {
		return err
	}
	f.drop(slices.Index(f.order, e))
	return nil
}

// Rename gives a file a name that no other has.
func (f *Folder) Rename(from, to rsdos.Name) error {
	e, err := f.lookup(from)
	if err != nil {
		return err
	}
	if _, err := f.lookup(to); err == nil {
		return fs.ErrExist
	}
	host, err := hostName(to)
	if err != nil {
		return err
	}
	if !f.store.writable(e.host) || !f.store.writable(host) {
		return ErrProtected
	}
	if err := f.store.rename(e.host, host); err != nil && (e.draft == nil || !errors.Is(err, fs.ErrNotExist)) {
		return err
	}
	delete(f.byName, e.Name)
	e.Name, e.host = Upper(to), host
	f.byName[e.Name] = e
	return nil
}

// Copy duplicates a file, byte for byte, under a name that no other has.
func (f *Folder) Copy(from, to rsdos.Name) error {
	source, err := f.lookup(from)
	if err != nil {
		return err
	}
	if _, err := f.lookup(to); err == nil {
		return fs.ErrExist
	}
	data, err := f.readAll(source, false)
	if err != nil {
		return err
	}
	described := f.describe(source).File
	described.Name = to
	draft, err := f.Create(described)
	if err != nil {
		return err
	}
	if _, err := draft.Write(data); err != nil {
		draft.Abandon()
		return err
	}
	return draft.store(f.holdsText(source))
}
