package main

import (
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/programs"
)

func TestBundledSamplesAreCurrent(t *testing.T) {
	for _, name := range []string{"digits", "lenet"} {
		program, ok := programs.FindBundled(name)
		require.True(t, ok, name)
		for file, want := range samples() {
			got, err := fs.ReadFile(program.Samples, file)
			require.NoError(t, err)
			assert.Equal(t, string(want), string(got), "%s %s: run go generate ./internal/pendigits", name, file)
		}
	}
}
