package main

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRunPrintsTheChosenGroup(t *testing.T) {
	groups["sample"] = func() ([]figure, error) { return []figure{{"third", 1.0 / 3}, {"whole", 100}}, nil }
	defer delete(groups, "sample")
	var out strings.Builder
	require.NoError(t, run(&out, []string{"sample"}))
	assert.Equal(t, "third 0.33333\nwhole 100\n", out.String())

	out.Reset()
	assert.ErrorContains(t, run(&out, []string{"sample", "nonesuch"}), `no group "nonesuch"`)
	assert.Empty(t, out.String(), "a wrong name is refused before any work")
}

func TestInParallel(t *testing.T) {
	squares, err := inParallel([]int{1, 2, 3, 4}, func(n int) (int, error) { return n * n, nil })
	require.NoError(t, err)
	assert.Equal(t, []int{1, 4, 9, 16}, squares)

	failure := errors.New("failure")
	_, err = inParallel([]int{1}, func(int) (int, error) { return 0, failure })
	assert.ErrorIs(t, err, failure)
}

func TestEqualErrorRate(t *testing.T) {
	assert.Equal(t, 0.0, equalErrorRate([]float64{.9, .8}, []float64{.1, .7}))
	assert.Equal(t, 25.0, equalErrorRate([]float64{.9, .8, .7, .2}, []float64{.1, .15, .3, .75}))
	assert.Equal(t, 100.0, equalErrorRate([]float64{.1}, []float64{.9}))
	assert.Equal(t, 50.0, equalErrorRate([]float64{.5, .5}, []float64{.5}), "ties earn nothing")
}

func TestTypistProtocol(t *testing.T) {
	slow, quick, erratic := strings.Repeat("30,", 9)+"30", strings.Repeat("7,", 9)+"7", strings.Repeat("1,200,", 4)+"1,200"
	data := keystrokes{
		"1": {slow, slow, quick, quick, quick, slow, quick},
		"2": {quick, quick, slow, slow, slow, quick, quick},
		"3": {slow, slow, slow, slow, slow, erratic},
	}
	verdicts, err := data.identify([]string{"1", "2"}, 2)
	require.NoError(t, err)
	assert.Equal(t, []figure{{"t", 75}, {"t-named", 75}, {"t-strangers-refused", 100}}, tally("t", verdicts))
}
