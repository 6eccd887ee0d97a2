// Package hostfile reads the user's files within a size limit, and writes them
// so that a failure at any moment leaves the old contents or the new.
package hostfile

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2/maybe"
)

// headSize is how much of a file can decide its limit.
const headSize = 16

// Read returns a file's contents, and refuses a file of more than limit bytes.
func Read(path string, limit int) ([]byte, error) {
	return ReadByHead(path, func([]byte) int { return limit })
}

// ReadByHead is Read with a limit that depends on how the file starts.
func ReadByHead(path string, limit func(head []byte) int) ([]byte, error) {
	data, err := read(path, limit)
	return data, Named(path, err)
}

func read(path string, limit func(head []byte) int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	head, err := io.ReadAll(io.LimitReader(file, headSize))
	if err != nil {
		return nil, err
	}
	most := int64(limit(head))
	if info.Size() <= most {
		data := bytes.NewBuffer(slices.Grow(head, int(info.Size())+bytes.MinRead))
		if _, err := data.ReadFrom(io.LimitReader(file, most)); err != nil || int64(data.Len()) <= most {
			return data.Bytes(), err
		}
	}
	return nil, fmt.Errorf("the file is larger than %d MB, the limit for its kind", most>>20)
}

// Write creates or replaces a file atomically. It follows a link, keeps the
// permissions, refuses a read-only file, and writes to a device or a pipe in place.
func Write(path string, data []byte) error {
	return Named(path, write(path, data))
}

func write(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return maybe.WriteFile(path, data, 0o666)
	} else if err != nil {
		return err
	}
	info, err := file.Stat()
	inPlace := err == nil && !info.Mode().IsRegular()
	if inPlace {
		_, err = file.Write(data)
	} else if err == nil && info.Mode().Perm()&0o222 == 0 {
		err = fs.ErrPermission // even for root, whom the system would let through
	}
	if err = cmp.Or(err, file.Close()); err != nil || inPlace {
		return err
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return maybe.WriteFile(target, data, 0o666)
}

// WriteIn creates or replaces a file atomically without leaving root, which renameio cannot do.
func WriteIn(root *os.Root, name string, data []byte) error {
	draft := ".coco-" + rand.Text()
	file, err := root.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old, err := root.Stat(name); err == nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Sync(), file.Close()); err == nil {
		err = root.Rename(draft, name)
	}
	if err != nil {
		_ = root.Remove(draft) // the first error is the one to report
	}
	return err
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
