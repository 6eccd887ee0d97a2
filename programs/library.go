package programs

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"unicode"

	"coco/basic/listing"
	"coco/internal/hostfile"
)

// A Library is the catalogue as one user sees it: the bundled programs, and a
// data folder that holds imported programs and the drives of bundled ones. The
// folder is made when something is first written to it.
type Library struct {
	Dir string
}

// UserLibrary returns the library in $XDG_DATA_HOME/coco, or else in the
// system's usual place for a user's data.
func UserLibrary() (Library, error) {
	dir, err := dataHome()
	if err != nil {
		return Library{}, fmt.Errorf("no data folder (set XDG_DATA_HOME): %w", err)
	}
	return Library{Dir: filepath.Join(dir, "coco")}, nil
}

func dataHome() (string, error) {
	if dir := os.Getenv("XDG_DATA_HOME"); dir != "" {
		return dir, nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// List returns the user's catalogue. Without a data folder, as in a browser,
// that is the bundled programs.
func List() ([]Program, error) {
	if library, err := UserLibrary(); err == nil {
		return library.List()
	}
	return Bundled(), nil
}

// Find returns the program of that name in the user's catalogue, or an error
// that wraps [ErrNotFound].
func Find(name string) (Program, error) {
	if p, ok := FindBundled(name); ok {
		return p, nil
	}
	all, err := List()
	if err != nil {
		return Program{}, err
	}
	for _, p := range all {
		if p.Name == name {
			return p, nil
		}
	}
	for _, p := range published {
		if p.Name == name {
			return Program{}, fmt.Errorf("%s: %w: import it from the article first, with coco import", name, ErrNotFound)
		}
	}
	return Program{}, fmt.Errorf("%s: %w", name, ErrNotFound)
}

// List returns the bundled programs and then the imported ones, each by name.
func (l Library) List() ([]Program, error) {
	all := Bundled()
	entries, err := os.ReadDir(l.programDir())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, hostfile.Named(l.programDir(), err)
	}
	for _, entry := range entries {
		name, ok := strings.CutSuffix(entry.Name(), extension)
		if _, hidden := FindBundled(name); !ok || hidden || entry.IsDir() {
			continue
		}
		source, err := hostfile.Read(l.programFile(name), listing.MaxSize)
		if err != nil {
			return nil, err
		}
		all = append(all, l.imported(name, source))
	}
	return all, nil
}

// Import stores a listing and returns its entry. A published listing gets its
// own name; any other gets one made from hint. A name that a different program
// has is followed by -2, -3 and so on, so nothing is overwritten. If the
// listing was stored already, added is false.
func (l Library) Import(hint string, source []byte) (p Program, added bool, err error) {
	stem := slug(hint)
	if known, ok := published[checksum(source)]; ok {
		stem = known.Name
	}
	for n, name := 2, stem; ; n, name = n+1, fmt.Sprintf("%s-%d", stem, n) {
		if _, taken := FindBundled(name); taken {
			continue
		}
		if added, err = createFile(l.programFile(name), source); err != nil {
			return Program{}, false, err
		}
		stored, err := hostfile.Read(l.programFile(name), listing.MaxSize)
		if err != nil {
			return Program{}, false, err
		}
		if bytes.Equal(stored, source) {
			return l.imported(name, source), added, nil
		}
	}
}

// Drive returns the folder that is p's drive 0 unless the user names another.
// Samples that it lacks are copied in; what the program saved there is kept.
func (l Library) Drive(p Program) (string, error) {
	dir := filepath.Join(l.Dir, "drives", p.Name)
	if err := os.MkdirAll(dir, 0o777); err != nil || p.Samples == nil {
		return dir, err
	}
	samples, err := fs.ReadDir(p.Samples, ".")
	if err != nil {
		return "", err
	}
	for _, sample := range samples {
		data, err := fs.ReadFile(p.Samples, sample.Name())
		if err != nil {
			return "", err
		}
		if _, err := createFile(filepath.Join(dir, sample.Name()), data); err != nil {
			return "", err
		}
	}
	return dir, nil
}

// KeepTape stores a CAS file under a name that comes of its contents, and returns its path.
func (l Library) KeepTape(cas []byte) (string, error) {
	sum := sha256.Sum256(cas)
	path := filepath.Join(l.Dir, "tapes", fmt.Sprintf("%x.cas", sum[:6]))
	_, err := createFile(path, cas)
	return path, err
}

func (l Library) programDir() string { return filepath.Join(l.Dir, "programs") }

func (l Library) programFile(name string) string {
	return filepath.Join(l.programDir(), name+extension)
}

func (l Library) imported(name string, source []byte) Program {
	p := Program{Name: name, Source: source, Path: l.programFile(name), Summary: "Imported listing"}
	if known, ok := published[checksum(source)]; ok {
		p.About = known.About
	}
	return p
}

// slug turns any text into a name that is safe as a file and in a shell.
func slug(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	if len(words) == 0 {
		return "listing"
	}
	return strings.Join(words, "-")
}

// createFile writes a file unless one of that name exists, and reports whether
// it did. A failed write leaves no file.
func createFile(name string, data []byte) (bool, error) {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return false, err
	}
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Close()); err != nil {
		return false, errors.Join(err, os.Remove(name))
	}
	return true, nil
}
