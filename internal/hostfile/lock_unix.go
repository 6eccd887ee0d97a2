//go:build unix

package hostfile

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

// Lock makes processes take turns at reading a file and replacing it, until
// unlock is called. It locks the file's folder, since the file may not exist and
// a replacement is another file. It goes without if the host cannot lock the
// folder, or if the lock is held for longer than any replacement takes.
func Lock(path string) (unlock func()) {
	const patience, glance = 10 * time.Second, 2 * time.Millisecond
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	folder, err := os.Open(filepath.Dir(path))
	if err != nil {
		return func() {}
	}
	for start := time.Now(); time.Since(start) < patience; time.Sleep(glance) {
		if !errors.Is(syscall.Flock(int(folder.Fd()), syscall.LOCK_EX|syscall.LOCK_NB), syscall.EWOULDBLOCK) {
			break
		}
	}
	return func() { _ = folder.Close() } // nothing was written to it
}
