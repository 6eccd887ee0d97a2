package main

import (
	"errors"
	"fmt"
	"hash/maphash"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"coco/basic/regress"
)

// watchInterval is how often the files are looked at. Looking works on every
// file system, shared folders included, and with editors that replace a file.
const watchInterval = 300 * time.Millisecond

// watch runs a test now, and again after each change to a file at or beside the paths.
func watch(cmd *cobra.Command, paths, written []string, test func() error) error {
	seed := maphash.MakeSeed()
	for {
		before := fingerprint(seed, paths, written)
		if err := test(); err != nil && !errors.Is(err, exitFailed) {
			say(cmd.ErrOrStderr(), "%v", err)
		}
		say(cmd.ErrOrStderr(), "watching for changes; Ctrl-C stops")
		for fingerprint(seed, paths, written) == before {
			time.Sleep(watchInterval)
		}
		time.Sleep(watchInterval) // an editor may save in several steps
	}
}

// fingerprint sums up the names, sizes and times of the files that a test reads.
func fingerprint(seed maphash.Seed, paths, written []string) uint64 {
	var hash maphash.Hash
	hash.SetSeed(seed)
	for _, root := range paths {
		if info, err := os.Stat(root); err == nil && !info.IsDir() {
			root = filepath.Dir(root)
		}
		// A file that cannot be read counts as absent.
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil {
				return nil
			}
			if path != root && strings.HasPrefix(entry.Name(), ".") && entry.IsDir() {
				return fs.SkipDir
			}
			if info, err := entry.Info(); err == nil && !entry.IsDir() && !isOutput(info, written) {
				fmt.Fprintln(&hash, path, info.Size(), info.ModTime().UnixNano())
			}
			return nil
		})
	}
	return hash.Sum64()
}

// isOutput reports whether the test itself writes a file, which must not start it again.
func isOutput(file fs.FileInfo, written []string) bool {
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if log, err := stream.Stat(); err == nil && os.SameFile(file, log) {
			return true
		}
	}
	return regress.IsEvidence(file.Name()) || slices.ContainsFunc(written, func(path string) bool { return filepath.Base(path) == file.Name() })
}
