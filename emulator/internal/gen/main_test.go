package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestGeneratedFilesAreCurrent(t *testing.T) {
	for _, output := range outputs {
		want, err := generate(output.template, output.data())
		require.NoError(t, err)
		got, err := os.ReadFile(output.path)
		require.NoError(t, err)
		require.True(t, string(want) == strings.ReplaceAll(string(got), "\r", ""), "run go generate ./emulator/...")
	}
}
