package rom

import (
	"bytes"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/rom/internal/build"
)

func TestGeneratedFilesMatchTheSource(t *testing.T) {
	roms, err := build.Assemble(os.DirFS("src"))
	require.NoError(t, err)
	files, err := roms.Files()
	require.NoError(t, err)
	for name, want := range files {
		got, err := os.ReadFile(name)
		require.NoError(t, err)
		assert.True(t, bytes.Equal(want, got), "%s is stale: run go generate ./rom", name)
	}
	assert.True(t, bytes.Equal(roms.Basic.Image, Basic()), "Basic does not return basic.rom")
	assert.True(t, bytes.Equal(roms.Disk.Image, Disk()), "Disk does not return disk.rom")
}
