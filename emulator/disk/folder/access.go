package folder

import (
	"bytes"
	"io"
	"slices"

	"coco/emulator/disk/jvc"
	"coco/emulator/disk/rsdos"
)

// Reader is a file that is open for sequential reading, of any length.
type Reader struct {
	io.Reader
	io.Closer
	entry *file
	size  int64
}

// Name returns the file's name in the directory.
func (r *Reader) Name() rsdos.Name { return r.entry.Name }

// Size returns the file's size on the host.
func (r *Reader) Size() int64 { return r.size }

// Open opens a file for sequential reading.
func (f *Folder) Open(name rsdos.Name) (*Reader, error) {
	e, err := f.lookup(name)
	if err != nil {
		return nil, err
	}
	return f.open(e, f.holdsText(e))
}

func (f *Folder) open(e *file, text bool) (*Reader, error) {
	source, err := f.store.open(e.host)
	if err != nil {
		return nil, err
	}
	r := &Reader{Reader: source, Closer: source, entry: e}
	r.size, _ = f.store.size(e.host)
	if text {
		r.Reader = fromHostText(source, !f.asWritten(e))
	}
	return r, nil
}

// asWritten reports whether e seems to be still as this run wrote it.
func (f *Folder) asWritten(e *file) bool {
	if e.written == nil {
		return false
	}
	size, _ := f.store.size(e.host)
	return size == e.written.size
}

func (f *Folder) holdsText(e *file) bool {
	if f.asWritten(e) {
		return e.written.text
	}
	return isHostText(f.sample(e))
}

func (f *Folder) readAll(e *file, text bool) ([]byte, error) {
	if e.draft != nil {
		return slices.Clone(e.draft.data), nil
	}
	r, err := f.open(e, text)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	if r.size > MaxBytes {
		return nil, rsdos.ErrFull
	}
	return io.ReadAll(io.LimitReader(r, 2*MaxBytes))
}

// Draft is a file that is open for writing. The host sees it when it is closed.
type Draft struct {
	folder  *Folder
	entry   *file
	kind    rsdos.Kind
	ascii   bool
	data    []byte
	text    bool // store it as host text if it is text
	changed bool
}

// Create starts a file that will replace any of the same name.
func (f *Folder) Create(as rsdos.File) (*Draft, error) {
	as.Name = Upper(as.Name)
	host, errName := hostName(as.Name)
	// Reading the whole folder for every new file would take quadratic time.
	if _, err := f.store.size(host); err == nil && f.byName[as.Name] == nil || f.order == nil {
		f.scan()
	}
	e := f.byName[as.Name]
	if e == nil {
		if errName != nil {
			return nil, errName
		}
		e = &file{File: as, host: host}
	}
	if !f.store.writable(e.host) {
		return nil, ErrProtected
	}
	if e.written == nil && f.filesWritten >= MaxFiles {
		return nil, rsdos.ErrFull
	}
	if f.byName[as.Name] == nil {
		f.insert(e)
	}
	e.draft = &Draft{folder: f, entry: e, kind: as.Kind, ascii: as.ASCII, text: as.ASCII, changed: true}
	return e.draft, nil
}

func (f *Folder) insert(e *file) {
	f.byName[e.Name] = e
	if slot := slices.Index(f.order, nil); slot >= 0 {
		f.order[slot] = e
	} else {
		f.order = append(f.order, e)
	}
}

// Update opens a file for direct access, and creates it if need be. The bytes
// are the host's, unless this run wrote the file as text.
func (f *Folder) Update(as rsdos.File) (*Draft, error) {
	e, err := f.lookup(as.Name)
	if err != nil {
		draft, err := f.Create(as)
		if err == nil {
			draft.text = false
		}
		return draft, err
	}
	text := f.asWritten(e) && e.written.text
	data, err := f.readAll(e, text)
	if err != nil {
		return nil, err
	}
	if err := f.reserve(len(data)); err != nil {
		return nil, err
	}
	info := f.describe(e)
	e.draft = &Draft{folder: f, entry: e, kind: info.Kind, ascii: info.ASCII, data: data, text: text}
	return e.draft, nil
}

// reserve counts bytes that are held in memory against the limit.
func (f *Folder) reserve(size int) error {
	if f.bytesWritten+int64(size) > MaxBytes {
		return rsdos.ErrFull
	}
	f.bytesWritten += int64(size)
	return nil
}

// Name returns the file's name in the directory.
func (d *Draft) Name() rsdos.Name { return d.entry.Name }

// Replaces reports whether the host has an older version of the file.
func (d *Draft) Replaces() bool {
	_, err := d.folder.store.size(d.entry.host)
	return err == nil
}

// Size returns the file's length so far.
func (d *Draft) Size() int64 { return int64(len(d.data)) }

// ReadAt implements io.ReaderAt.
func (d *Draft) ReadAt(p []byte, offset int64) (int, error) {
	n := copy(p, d.data[min(offset, d.Size()):])
	if n < len(p) {
		return n, io.EOF
	}
	return n, nil
}

// Write adds p to the end of the file.
func (d *Draft) Write(p []byte) (int, error) { return d.WriteAt(p, d.Size()) }

// WriteAt implements io.WriterAt. Any gap reads as it would on a blank disk.
func (d *Draft) WriteAt(p []byte, offset int64) (int, error) {
	if !d.changed && !d.folder.store.writable(d.entry.host) {
		return 0, ErrProtected
	}
	if growth := offset + int64(len(p)) - d.Size(); growth > 0 {
		if err := d.folder.reserve(int(min(growth, MaxBytes+1))); err != nil {
			return 0, err
		}
		d.data = append(d.data, bytes.Repeat([]byte{jvc.Erased}, int(growth))...)
	}
	d.changed = true
	return copy(d.data[offset:], p), nil
}

// Close stores the file on the host, if it has changed.
func (d *Draft) Close() error {
	if !d.changed {
		d.Abandon()
		return nil
	}
	return d.store(d.text && toHostText(d.data))
}

func (d *Draft) store(text bool) error {
	defer d.Abandon()
	if err := d.folder.store.write(d.entry.host, d.data); err != nil {
		return err
	}
	d.entry.Kind, d.entry.ASCII = d.kind, d.ascii
	d.folder.setVersion(d.entry, &version{d.Size(), text})
	return nil
}

// Abandon leaves the host's file as it was.
func (d *Draft) Abandon() {
	d.folder.bytesWritten -= d.Size()
	d.data, d.entry.draft = nil, nil
}
