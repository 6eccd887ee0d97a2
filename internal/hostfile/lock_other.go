//go:build !unix

package hostfile

// Lock does nothing here, since a folder cannot be locked.
func Lock(string) (unlock func()) { return func() {} }
