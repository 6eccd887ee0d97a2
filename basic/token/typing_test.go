package token_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coco/basic"
	"coco/basic/keys"
	"coco/basic/token"
	_ "coco/internal/seeded"
	"coco/rom"
)

// fragments returns what lines are made of: keywords, their beginnings, and
// the characters that change how the rest of a line is read.
func fragments() []string {
	var all []string
	for _, first := range []token.Token{token.For, token.FnSgn} {
		for t := first; t.In(token.Disk); t++ {
			all = append(all, t.String(), t.String()[:len(t.String())/2+1])
		}
	}
	return all
}

func TestTokenizeGivesWhatTypingStores(t *testing.T) {
	sets := map[string]*basic.ROMs{"free": nil}
	if dir := os.Getenv("COCO_ROMS"); dir != "" {
		genuine, err := basic.ReadROMs(dir)
		require.NoError(t, err)
		sets["genuine"] = genuine
	}
	program, err := basic.Parse([]byte("10 END"))
	require.NoError(t, err)
	fragment := rapid.OneOf(rapid.SampledFrom(fragments()),
		rapid.SampledFrom([]string{`"`, ":", " ", "?", "DATA", "ELSE", "A", "7", "$", "(", ",", ".", "e", "&H"}))

	for name, roms := range sets {
		for _, dialect := range []token.Dialect{token.Extended, token.Disk} {
			rapid.Check(t, func(t *rapid.T) {
				text := "LET" + strings.Join(rapid.SliceOfN(fragment, 4, 24).Draw(t, "fragments"), "")
				script, err := keys.Parse("10 " + text + "\n")
				require.NoError(t, err)
				s, err := basic.Start(program, basic.Options{ROMs: roms, BlankDisk: dialect == token.Disk})
				require.NoError(t, err)
				s.Advance(basic.Forever)
				require.NoError(t, s.Continue())
				s.Type(script)
				s.Advance(basic.Forever)

				ram := s.Machine().RAM()
				stored, err := token.Lines(ram[int(ram[rom.ProgramStart])<<8|int(ram[rom.ProgramStart+1]):])
				require.NoError(t, err)
				require.Equal(t, []token.Line{{Number: 10, Text: token.Tokenize([]byte(text), dialect)}}, stored, "%s ROM: %s", name, text)
			})
		}
	}
}
