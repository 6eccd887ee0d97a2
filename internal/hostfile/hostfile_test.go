package hostfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestWriteFollowsALinkAndKeepsPermissions(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	require.NoError(t, os.WriteFile(target, []byte("old"), 0o600))
	require.NoError(t, os.Symlink(target, link))

	require.NoError(t, Write(link, []byte("new")))

	data, err := Read(target, 3)
	require.NoError(t, err)
	require.Equal(t, "new", string(data))
	info, err := os.Stat(target)
	require.NoError(t, err)
	require.Equal(t, fs.FileMode(0o600), info.Mode().Perm())
}

func TestWriteRefusesAReadOnlyFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, nil, 0o444))
	require.ErrorIs(t, Write(path, []byte("new")), fs.ErrPermission)
}

func TestErrorsNameTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "missing", "file")
	require.EqualError(t, Write(path, nil), path+": no such file or directory")
	_, err := Read(path, 1)
	require.ErrorIs(t, err, fs.ErrNotExist)
}

func TestReadRefusesALargeFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, Write(path, make([]byte, 1<<20+1)))
	_, err := Read(path, 1<<20)
	require.EqualError(t, err, path+": the file is larger than 1 MB, the limit for its kind")
}
