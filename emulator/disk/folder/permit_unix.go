//go:build unix

package folder

import "syscall"

// mayWrite reports whether the host lets this user write at path. The
// permissions do not show a read-only mount, and may be another owner's.
func mayWrite(path string) bool {
	const writeOK = 2 // W_OK
	return syscall.Access(path, writeOK) == nil
}
