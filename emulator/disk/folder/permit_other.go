//go:build !unix

package folder

// mayWrite has only the permissions to go by here, and Writable checks those.
func mayWrite(string) bool { return true }
