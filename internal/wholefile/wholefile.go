// Package wholefile reads files up to a size limit, and replaces them in one step.
package wholefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2/maybe"
)

// headSize is how much of a file decides its limit.
const headSize = 16

// Read returns a file's content. It refuses, without reading on, a file that
// has more bytes than limit allows for one that starts as it does.
func Read(path string, limit func(head []byte) int) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	head, err := io.ReadAll(io.LimitReader(f, headSize))
	if err != nil {
		return nil, err
	}
	most := int64(limit(head))
	if info.Size() <= most {
		content := bytes.NewBuffer(slices.Grow(head, int(info.Size())+bytes.MinRead))
		if _, err := content.ReadFrom(io.LimitReader(f, most)); err != nil {
			return nil, err
		}
		if int64(content.Len()) <= most {
			return content.Bytes(), nil
		}
	}
	return nil, fmt.Errorf("%s: the file is larger than %d MB, the limit for its kind", path, most>>20)
}

// Write creates or replaces a file, so that a crash leaves the old content or
// the new. It writes through a symbolic link, and refuses a read-only file.
func Write(path string, content []byte) error {
	target, err := filepath.EvalSymlinks(path)
	if errors.Is(err, fs.ErrNotExist) {
		return maybe.WriteFile(path, content, 0o666)
	}
	if err != nil {
		return err
	}
	f, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && !info.Mode().IsRegular() {
		_, err = f.Write(content) // a device or a pipe, which must not be replaced
		return err
	}
	return maybe.WriteFile(target, content, 0o666)
}
