// Package hostfile reads the user's files within a size limit, and writes them
// so that a failure at any moment leaves the old contents or the new.
package hostfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"
)

// Read returns a file's contents, and refuses a file of more than limit bytes.
func Read(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Named(path, err)
	}
	defer file.Close()
	tooLarge := fmt.Errorf("%s: too large: the limit is %d MB", path, limit>>20)
	if info, err := file.Stat(); err == nil && info.Size() > limit {
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if int64(len(data)) > limit {
		return nil, tooLarge
	}
	return data, Named(path, err)
}

// Write replaces a file atomically. It follows a link, keeps the permissions of
// the file it replaces, and writes to a device or a pipe in place.
func Write(path string, data []byte) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return Named(path, os.WriteFile(path, data, 0o666))
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	return Named(path, maybe.WriteFile(target, data, 0o666))
}

// Named returns err as "path: cause", without the name of a system call or of a temporary file.
func Named(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	} else if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkError.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}
