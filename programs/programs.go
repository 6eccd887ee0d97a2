// Package programs is the catalogue: the BASIC programs that are bundled with
// coco, and those that the user has imported.
//
// A bundled program is one folder, and no list names it:
//
//	NAME/NAME.bas    the program
//	NAME/about.json  {"summary": "one line", "native": true, "big": true, "disk": true}
//	NAME/drive/      sample files for drive 0, if it has any
//
// Only the summary is required; [About] explains the fields. Every other file
// in the folder is a regression case, and stays out of the binary.
package programs

import (
	"embed"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"sync"
)

//go:generate go run ../internal/subroutines

//go:embed */*.bas */about.json */drive
var embedded embed.FS

const extension = ".bas"

// ErrNotFound is wrapped by the error for a name that the catalogue lacks.
var ErrNotFound = errors.New("no such program")

// About describes a program and what it needs beyond a stock machine.
type About struct {
	Summary string `json:"summary"`
	Native  bool   `json:"native"` // too slow for the ROM engine
	Big     bool   `json:"big"`    // its arrays outgrow 32K; implies Native
	Disk    bool   `json:"disk"`   // runs under Disk BASIC; implied by sample files
}

// A Program is an entry in the catalogue.
type Program struct {
	Name string
	About
	Source  []byte // the listing, as text
	Samples fs.FS  // the files that its drive starts with, or nil
	Path    string // the file of an imported program; empty if it is bundled
}

// Bundled returns the programs in the binary, by name.
func Bundled() []Program {
	return append([]Program(nil), bundled()...)
}

var bundled = sync.OnceValue(func() []Program {
	all, err := readFolders(embedded)
	if err != nil {
		panic(err) // the package's tests read every embedded folder
	}
	return all
})

// FindBundled returns the bundled program of that name, if there is one.
func FindBundled(name string) (Program, bool) {
	for _, p := range bundled() {
		if p.Name == name {
			return p, true
		}
	}
	return Program{}, false
}

func readFolders(root fs.FS) ([]Program, error) {
	folders, err := fs.ReadDir(root, ".")
	if err != nil {
		return nil, err
	}
	all := make([]Program, len(folders))
	for i, folder := range folders {
		if all[i], err = readFolder(root, folder.Name()); err != nil {
			return nil, fmt.Errorf("bundled program %s: %w", folder.Name(), err)
		}
	}
	return all, nil
}

func readFolder(root fs.FS, name string) (Program, error) {
	p := Program{Name: name}
	about, err := fs.ReadFile(root, path.Join(name, "about.json"))
	if err != nil {
		return p, err
	}
	if err := json.Unmarshal(about, &p.About, json.RejectUnknownMembers(true)); err != nil {
		return p, fmt.Errorf("about.json: %w", err)
	}
	if p.Source, err = fs.ReadFile(root, path.Join(name, name+extension)); err != nil {
		return p, err
	}
	drive := path.Join(name, "drive")
	if _, err := fs.Stat(root, drive); err == nil {
		if p.Samples, err = fs.Sub(root, drive); err != nil {
			return p, err
		}
	}
	p.Native = p.Native || p.Big
	p.Disk = p.Disk || p.Samples != nil
	return p, nil
}
