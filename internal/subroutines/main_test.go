package main

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyWhatIsCalledIsCopied(t *testing.T) {
	const first, unused, last = "9000 REM A\n9010 RETURN\n", "9100 REM B\n9110 RETURN\n", "9200 REM C\n9210 READ A:GOTO 9000\n"
	assert.Equal(t, first+last, calledBy("10 X=9100:ON X GOSUB 20,9200\n", first+unused+last))
}

func TestTheBundledProgramsAreUpToDate(t *testing.T) {
	stale, err := update("../../programs")
	require.NoError(t, err)
	assert.Empty(t, slices.Collect(maps.Keys(stale)), "run go generate ./programs")
}
