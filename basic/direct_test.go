package basic_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
	"coco/basic/keys"
)

var record = flag.Bool("record", false, "record testdata/direct and pace.tsv afresh, on the genuine ROMs in COCO_ROMS")

func genuineROMs(t *testing.T) *basic.ROMs {
	roms, err := basic.ReadROMs(os.Getenv("COCO_ROMS"))
	require.NoError(t, err)
	return roms
}

// Each NAME.in is typed at the prompt. NAME.txt is all that the genuine ROMs then sent to the screen and printer.
func TestDirectMode(t *testing.T) {
	scripts, err := filepath.Glob(filepath.Join("testdata", "direct", "*.in"))
	require.NoError(t, err)
	require.NotEmpty(t, scripts)
	for _, script := range scripts {
		stem := strings.TrimSuffix(script, ".in")
		t.Run(filepath.Base(stem), func(t *testing.T) {
			t.Parallel()
			if *record {
				transcript := typeAtPrompt(t, script, basic.Options{ROMs: genuineROMs(t)})
				require.NoError(t, os.WriteFile(stem+".txt", []byte(transcript), 0o644))
			}
			want, err := os.ReadFile(stem + ".txt")
			require.NoError(t, err)
			onEachEngine(t, func(t *testing.T, options basic.Options) {
				assert.Equal(t, string(want), typeAtPrompt(t, script, options))
			})
		})
	}
}

// typeAtPrompt returns the transcript of a key script, and then what it printed on paper.
func typeAtPrompt(t *testing.T, script string, options basic.Options) string {
	var err error
	options.Keys, err = keys.ReadFile(script)
	require.NoError(t, err)
	options.Limit = 2000
	session, err := basic.Start(nil, options)
	require.NoError(t, err)
	for session.Advance(basic.Forever); session.Ended() == basic.EndedEnd || session.Ended() == basic.EndedError; {
		require.NoError(t, session.Continue())
		session.Advance(basic.Forever)
	}
	require.NoError(t, session.Close())
	report := session.Report()
	require.Equal(t, basic.EndedInput, report.Ended)
	return report.Transcript + report.Printer
}

func TestResetButtonKeepsTheProgramOnlyWhenWarm(t *testing.T) {
	for source, want := range map[string]string{
		"10 A=7":            "?A:LIST\n 7 \n10 A=7\n",
		"10 A=7:POKE 113,0": "?A:LIST\n 0 \n",
	} {
		session := startSource(t, source, "", basic.Options{})
		session.Advance(basic.Forever)
		require.NoError(t, session.Continue())
		session.Reset()
		session.Advance(basic.Forever)
		require.NoError(t, session.Continue())
		script, err := keys.Parse("?A:LIST\n")
		require.NoError(t, err)
		session.Type(script)
		session.Advance(basic.Forever)
		_, typed, _ := strings.Cut(session.Report().Transcript, "?")
		assert.Equal(t, want, "?"+typed)
	}
}
