//go:build unix

package main

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A figure means something only if all who are timed do the same work.
func TestEnginesAndGoAgreeOnEachWorkload(t *testing.T) {
	all, err := workloads()
	require.NoError(t, err)
	for _, w := range all {
		printed, err := w.agreedOutput()
		require.NoError(t, err)
		if pass := inGo[w.name]; pass != nil {
			assert.Equal(t, fmt.Sprintf("? 1\n %v \n", pass()), printed, w.name)
		}
	}
}
