package folder

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"

	"coco/internal/hostfile"
)

// store is a flat set of files under their host names.
type store interface {
	// list returns the names of the regular files, and of links to them, sorted.
	list() ([]string, error)
	size(name string) (int64, error)
	open(name string) (io.ReadCloser, error)
	// writable reports whether name may be created, replaced or removed.
	writable(name string) bool
	write(name string, data []byte) error
	remove(name string) error
	rename(from, to string) error
}

// anyName stands for a new file, in asking whether a store is writable.
const anyName = ".coco"

// tree is the reading half of a store.
type tree struct{ files fs.FS }

func (t tree) list() ([]string, error) {
	entries, err := fs.ReadDir(t.files, ".")
	var names []string
	for _, entry := range entries {
		if entry.Type().IsRegular() || t.regular(entry.Name()) == nil {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// regular fails unless name leads to an ordinary file. Opening a pipe could
// wait for ever.
func (t tree) regular(name string) error {
	_, err := t.size(name)
	return err
}

func (t tree) size(name string) (int64, error) {
	info, err := fs.Stat(t.files, name)
	if err != nil || !info.Mode().IsRegular() {
		return 0, fs.ErrNotExist
	}
	return info.Size(), nil
}

func (t tree) open(name string) (io.ReadCloser, error) {
	if err := t.regular(name); err != nil {
		return nil, err
	}
	return t.files.Open(name)
}

// Writable reports whether a file's owner may write it. A file that is not is
// write-protected, even for a user whom the host would let through.
func Writable(info fs.FileInfo) bool { return info.Mode().Perm()&0o200 != 0 }

// hostStore is a folder on the host. The root keeps every name and link inside it.
type hostStore struct {
	tree
	root *os.Root
}

func (h hostStore) writable(name string) bool {
	if dir, err := h.root.Stat("."); err != nil || !Writable(dir) || !mayWrite(h.root.Name()) {
		return false
	}
	info, err := h.root.Lstat(name)
	return errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular() && Writable(info)
}

func (h hostStore) write(name string, data []byte) error {
	return hostfile.WriteIn(h.root, name, data)
}

func (h hostStore) remove(name string) error     { return h.root.Remove(name) }
func (h hostStore) rename(from, to string) error { return h.root.Rename(from, to) }

// scratchStore keeps changes in memory, over a tree that it never writes.
type scratchStore struct {
	base    tree
	written map[string][]byte
	hidden  map[string]bool   // names in base that were removed
	moved   map[string]string // names in base, by the names they were given
}

func newScratchStore(files fs.FS) *scratchStore {
	return &scratchStore{tree{files}, map[string][]byte{}, map[string]bool{}, map[string]string{}}
}

func (s *scratchStore) list() ([]string, error) {
	names, err := s.base.list()
	names = slices.DeleteFunc(names, func(name string) bool { return s.hidden[name] })
	names = slices.AppendSeq(slices.AppendSeq(names, maps.Keys(s.written)), maps.Keys(s.moved))
	slices.Sort(names)
	return names, err
}

// origin returns the name in base of a file that has not been written, or "".
func (s *scratchStore) origin(name string) string {
	if s.hidden[name] {
		return s.moved[name]
	}
	return name
}

func (s *scratchStore) size(name string) (int64, error) {
	if data, ok := s.written[name]; ok {
		return int64(len(data)), nil
	}
	return s.base.size(s.origin(name))
}

func (s *scratchStore) open(name string) (io.ReadCloser, error) {
	if data, ok := s.written[name]; ok {
		return io.NopCloser(bytes.NewReader(data)), nil
	}
	return s.base.open(s.origin(name))
}

func (s *scratchStore) writable(string) bool { return true }

func (s *scratchStore) write(name string, data []byte) error {
	s.hide(name)
	s.written[name] = data
	return nil
}

func (s *scratchStore) remove(name string) error {
	s.hide(name)
	return nil
}

func (s *scratchStore) rename(from, to string) error {
	if _, err := s.size(from); err != nil {
		return err
	}
	s.hide(to)
	if data, ok := s.written[from]; ok {
		s.written[to] = data
	} else {
		s.hidden[to], s.moved[to] = true, s.origin(from)
	}
	s.hide(from)
	return nil
}

func (s *scratchStore) hide(name string) {
	delete(s.written, name)
	delete(s.moved, name)
	if s.base.regular(name) == nil {
		s.hidden[name] = true
	} else {
		delete(s.hidden, name)
	}
}

// workStore is a read-only tree, with room in memory for new work files.
type workStore struct{ *scratchStore }

func (w workStore) writable(name string) bool {
	return path.Ext(name) == ".TMP" && w.base.regular(name) != nil
}
