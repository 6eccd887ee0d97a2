package basic_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
)

// jumpTo is BASIC that runs a JMP, in RAM, to the address A.
const jumpTo = ":POKE 1600,126:POKE 1601,A/256:POKE 1602,A-256*INT(A/256):EXEC 1600"

func TestCallIntoTheMiddleOfTheROMIsNoted(t *testing.T) {
	for name, source := range map[string]string{
		"EXEC":         "10 EXEC &HA92D",
		"USR":          "10 DEF USR=&HA92D:A=USR(0)",
		"machine code": "10 A=&HA92D" + jumpTo,
	} {
		t.Run(name, func(t *testing.T) {
			notes := runSource(t, source, "", basic.Options{Limit: 5}).Notes
			require.Len(t, notes, 1)
			assert.Contains(t, notes[0], "calls 43309 (&HA92D)")
		})
	}
}

func TestPublicEntryPointsAreNotNoted(t *testing.T) {
	for name, source := range map[string]string{
		"EXEC":           "10 EXEC &HA928",
		"machine code":   "10 A=&HA928" + jumpTo,
		"a chained hook": "10 A=PEEK(360)*256+PEEK(361)" + jumpTo,
		"code in RAM":    "10 POKE 1600,57:EXEC 1600",
	} {
		t.Run(name, func(t *testing.T) {
			report := runSource(t, source, "", basic.Options{BlankDisk: name == "EXEC"})
			assert.Equal(t, basic.EndedEnd, report.Ended)
			assert.Empty(t, report.Notes)
		})
	}
}

func TestDangerousCallEndsTheRun(t *testing.T) {
	for source, want := range map[string]string{
		"10 EXEC &HC123":       "calls 49443 (&HC123), which the free ROM does not offer",
		"10 A=&HC123" + jumpTo: "calls 49443 (&HC123), which the free ROM does not offer",
		"10 A=&HE004" + jumpTo: "in the ROM of a CoCo 3",
	} {
		session := startSource(t, source, "", basic.Options{BlankDisk: true})
		session.Advance(basic.Forever)
		assert.ErrorContains(t, session.Close(), want)
	}
}
