package wholefile

import (
	"crypto/rand"
	"errors"
	"os"
)

// WriteIn is Write for the file called name in root, on every system. It keeps
// the file's permissions, and replaces a link rather than follow it.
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
