// Package shared lets tests find the reference material that is kept beside
// the project: recordings, vectors, data sets and the article's listings.
package shared

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Dir returns the folder named by COCO_SHARED, or else ../shared. A relative
// name counts from the project's root.
func Dir() string {
	dir := os.Getenv("COCO_SHARED")
	if dir == "" {
		dir = filepath.Join("..", "shared")
	}
	if filepath.IsAbs(dir) {
		return dir
	}
	return filepath.Join(Root(), dir)
}

// Root returns the nearest folder at or above the working one that holds go.mod.
func Root() string {
	start, _ := os.Getwd()
	for dir := start; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	return start
}

// Path returns the path of a shared file or folder. If it is missing, the test
// fails when CI is set and is skipped otherwise.
func Path(tb testing.TB, elem ...string) string {
	tb.Helper()
	path := filepath.Join(append([]string{Dir()}, elem...)...)
	if _, err := os.Stat(path); err != nil {
		missing(tb, "the shared folder (set COCO_SHARED)", err)
	}
	return path
}

// Tool returns the path of a program that a test drives. If it is not
// installed, the test fails when CI is set and is skipped otherwise.
func Tool(tb testing.TB, name string) string {
	tb.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		missing(tb, name, err)
	}
	return path
}

func missing(tb testing.TB, what string, err error) {
	tb.Helper()
	if os.Getenv("CI") != "" {
		tb.Fatalf("CI needs %s: %v", what, err)
	}
	tb.Skipf("needs %s: %v", what, err)
}
