package regress

import (
	"cmp"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"coco/internal/hostfile"
)

// The extensions of a case's files. A program's may be in any case.
const (
	programExtension   = ".bas"
	scriptExtension    = ".in"
	recordingExtension = ".want"
)

// Case is a recording, made or yet to be made, with its program.
type Case struct {
	stem    string // the path of its files, without their extensions
	program string // "" if only its recording can say
	broken  error  // why its folder could not be read
}

// Name returns the path of the case's recording, without the extension.
func (c Case) Name() string { return filepath.ToSlash(c.stem) }

// Find returns the cases at each path: a folder, searched to any depth, or one
// of a case's files. Folders whose names start with . or _ are passed over.
func Find(paths ...string) (iter.Seq[Case], error) {
	isFolder := make([]bool, len(paths))
	for i, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, hostfile.Named(path, err)
		}
		if isFolder[i] = info.IsDir(); !isFolder[i] && !isCaseFile(path) {
			return nil, fmt.Errorf("%s: not a folder, nor a %s, %s or %s file", path, programExtension, scriptExtension, recordingExtension)
		}
	}
	return func(yield func(Case) bool) {
		for i, path := range paths {
			if path = filepath.Clean(path); isFolder[i] && !walk(path, yield) {
				return
			} else if isFolder[i] {
				continue
			}
			cases, _ := readFolder(filepath.Dir(path))
			for _, c := range cases {
				if (c.program == path || c.stem == stem(path) && !isProgram(path) || c.broken != nil) && !yield(c) {
					return
				}
			}
		}
	}, nil
}

func walk(folder string, yield func(Case) bool) bool {
	cases, folders := readFolder(folder)
	for _, c := range cases {
		if !yield(c) {
			return false
		}
	}
	for _, inner := range folders {
		if !walk(inner, yield) {
			return false
		}
	}
	return true
}

// readFolder returns a folder's own cases, and the folders to search within it.
func readFolder(folder string) (cases []Case, folders []string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return []Case{{stem: folder, broken: hostfile.Named(folder, err)}}, nil
	}
	programs := map[string]string{}
	var others []string
	for _, entry := range entries {
		switch path := filepath.Join(folder, entry.Name()); {
		case entry.Name()[0] == '.' || entry.IsDir() && entry.Name()[0] == '_':
		case entry.IsDir():
			folders = append(folders, path)
		case isProgram(path):
			programs[stem(path)] = path
		case isCaseFile(path):
			others = append(others, path)
		}
	}
	tested := map[string]bool{}
	for _, path := range others {
		c := Case{stem: stem(path), program: cmp.Or(programs[stem(path)], programs[stem(stem(path))])}
		if c.program != "" || filepath.Ext(path) == recordingExtension {
			cases, tested[c.program] = append(cases, c), true
		}
	}
	for name, program := range programs {
		if !tested[program] {
			cases = append(cases, Case{stem: name, program: program})
		}
	}
	slices.SortFunc(cases, func(a, b Case) int { return cmp.Compare(a.stem, b.stem) })
	return slices.Compact(cases), folders
}

func stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

func isProgram(path string) bool { return strings.EqualFold(filepath.Ext(path), programExtension) }

func isCaseFile(path string) bool {
	return isProgram(path) || filepath.Ext(path) == scriptExtension || filepath.Ext(path) == recordingExtension
}
