package float40

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"coco/internal/shared"
)

// The arithmetic vectors are whole expressions, so the native engine's tests
// run them.
func TestRndVectors(t *testing.T) {
	data, err := os.ReadFile(shared.Path(t, "vectors", "rnd.tsv"))
	require.NoError(t, err)

	var seed Seed
	var series string
	var drawn int
	for line := range strings.Lines(string(data)) {
		field := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		n, err := strconv.Atoi(field[1])
		require.NoError(t, err)

		var x Result
		if field[0] != series {
			series, seed, drawn = field[0], PowerOnSeed, 0
			if argument, ok := strings.CutPrefix(series, "RND("); ok {
				x, err = seed.Rnd(parse(t, argument))
			}
		}
		for ; drawn < n; drawn++ {
			x, err = seed.Rnd(0)
		}
		require.NoError(t, err)
		var stored [Size]byte
		x.Number().Pack(&stored)
		require.Equal(t, field[2:], []string{fmt.Sprintf("%X", stored), x.Number().String()}, line)
	}
}
