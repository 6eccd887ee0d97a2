// Package atomicfile replaces files so that a crash at any moment leaves the
// old content or the new. It builds for every system that coco does, and works
// inside an os.Root.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
)

// Write replaces the file at path, or the file that a link at path leads to.
func Write(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	root, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer root.Close()
	return WriteIn(root, filepath.Base(path), data)
}

// WriteIn replaces the file called name in root, and keeps its permissions.
func WriteIn(root *os.Root, name string, data []byte) error {
	draft := ".coco-" + rand.Text()
	file, err := root.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old, err := root.Stat(name); err == nil {
		_ = file.Chmod(old.Mode().Perm()) // Some file systems have no permissions.
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = root.Rename(draft, name)
	}
	if err != nil {
		_ = root.Remove(draft) // The first error is the one to report.
	}
	return err
}
