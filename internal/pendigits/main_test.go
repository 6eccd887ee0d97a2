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
		program, err := programs.FindBundled(name)
		require.NoError(t, err)
		for file, want := range samples() {
			got, err := fs.ReadFile(program.Samples, file)
			require.NoError(t, err)
			assert.Equal(t, string(want), string(got), "%s %s: run go generate ./internal/pendigits", name, file)
		}
	}
}
