package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestGeneratedFileIsCurrent(t *testing.T) {
	want, err := generate()
	require.NoError(t, err)
	got, err := os.ReadFile("../run_gen.go")
	require.NoError(t, err)
	require.True(t, string(want) == strings.ReplaceAll(string(got), "\r", ""), "run go generate ./emulator/...")
}
