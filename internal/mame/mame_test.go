package mame

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
	"coco/basic/keys"
	"coco/rom"
)

// The free ROM must need nothing that only our emulator does.
func TestFreeROMRunsAProgramInMAME(t *testing.T) {
	if _, err := Find(); err != nil && os.Getenv("CI") == "" {
		t.Skip("needs MAME")
	}
	program, err := basic.Parse([]byte(`10 CLS:INPUT N
20 FOR I=1 TO N:S=S+SQR(I):NEXT
30 PRINT S;MID$("IN MAME",4);EXP(1)
40 TIMER=0:SOUND 100,2:PRINT TIMER>0
50 PMODE 4,1:PCLS:CIRCLE(128,96),50:PAINT(128,96)
60 GOTO 60`))
	require.NoError(t, err)
	theirs, err := Run(program, []string{"RUN", "25"}, 1)
	require.NoError(t, err)

	script, err := keys.Parse("25\n")
	require.NoError(t, err)
	session, err := basic.Start(program, basic.Options{Keys: script, Limit: LapSeconds})
	require.NoError(t, err)
	session.Advance(basic.Forever)
	assert.Contains(t, session.Report().Screen, "MAME 2.71828183")

	const screens, end = rom.Screen, programStart - 1 // text, then graphics
	assert.Equal(t, session.Machine().RAM()[screens:end], theirs.RAM[screens:end])
}
