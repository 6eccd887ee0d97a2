// Package shared lets tests find the reference material that is kept beside
// the project: recordings, vectors, data sets and the article's listings.
package shared

import (
	"os"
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
		if os.Getenv("CI") != "" {
			tb.Fatalf("CI needs the shared folder: %v", err)
		}
		tb.Skipf("needs the shared folder (set COCO_SHARED): %v", err)
	}
	return path
}
