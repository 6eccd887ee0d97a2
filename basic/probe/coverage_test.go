package probe

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
)

func TestCoverageCountsEachWay(t *testing.T) {
	program, err := basic.Parse([]byte(`5 PCLEAR 1:MOTOR ON:MOTOR OFF
10 FOR I=0 TO 4:ON I GOSUB 50,50,60:IF I>0 THEN IF I=9 THEN 70 ELSE 20
20 NEXT:END
30 DATA IF,ON:'IF
50 RETURN
60 RETURN
70 IF I THEN 10`))
	require.NoError(t, err)
	session, err := basic.Start(program, basic.Options{})
	require.NoError(t, err)
	coverage, err := Cover(session, program)
	require.NoError(t, err)
	session.Advance(basic.Forever)

	runs, taken := map[int]int{}, [][]int{}
	for _, line := range coverage.Lines {
		if line.Code {
			runs[line.Number] = line.Runs
		}
		for _, branch := range line.Branches {
			taken = append(taken, branch.Taken)
		}
	}
	assert.Equal(t, map[int]int{5: 1, 10: 1, 20: 5, 50: 2, 60: 1, 70: 0}, runs)
	assert.Equal(t, [][]int{{2, 1, 1, 1}, {1, 4}, {4, 0}, {0, 0}}, taken)

	all := Coverages{}
	all.Add("p.bas", coverage)
	assert.Equal(t, "p.bas  lines 5/6 (83.3%)  branches 7/10 (70.0%)\n", string(all.Summary()))
	assert.Contains(t, string(all.LCOV()), "BRDA:7,0,1,-\n")
}
