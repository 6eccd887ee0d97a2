package tape

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/emulator"
)

// dub plays one deck into another until that has recorded so many blocks in all.
func dub(from, to *Deck, blocks int) {
	const step = emulator.TicksPerSecond / 50000
	from.Motor(true, 0)
	to.Motor(true, 0)
	for now := step; len(to.tape.Blocks)+len(to.recorder.blocks) < blocks; now += step {
		var level uint8
		if from.Input(now) {
			level = 63
		}
		to.Output(level, now)
	}
}

func sampleDeck() *Deck { return NewDeck(&Tape{sample().Blocks()}) }

func TestFileChangesOnlyWhenARecordingIsWhole(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tape.WAV")
	deck, err := Open(path)
	require.NoError(t, err)
	dub(sampleDeck(), deck, 3)
	assert.NoFileExists(t, path)

	deck, err = Open(path)
	require.NoError(t, err)
	dub(sampleDeck(), deck, 4)
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.True(t, IsWAV(file))
	assert.Equal(t, []File{sample()}, filesIn(t, file))
}

func TestCloseKeepsAnUnfinishedRecording(t *testing.T) {
	deck := NewDeck(&Tape{})
	dub(sampleDeck(), deck, 2)
	require.NoError(t, deck.Close())
	assert.Equal(t, sample().Blocks()[:2], deck.Tape().Blocks)
}

func TestCloseReportsALostRecording(t *testing.T) {
	deck, err := Open(filepath.Join(t.TempDir(), "no such folder", "tape.cas"))
	require.NoError(t, err)
	dub(sampleDeck(), deck, 4)
	assert.ErrorContains(t, deck.Close(), "tape.cas")
}

func TestOpenRefusesAnotherKindOfFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "letter.cas")
	require.NoError(t, os.WriteFile(path, []byte("Dear Sir"), 0o666))
	_, err := Open(path)
	assert.ErrorIs(t, err, ErrNotTape)
}

func TestTapeWindsBackOnceAndThenPlaysABadBlock(t *testing.T) {
	from, to := sampleDeck(), NewDeck(&Tape{})
	from.Cue(3)
	dub(from, to, 6)
	require.NoError(t, to.Close())
	var types []BlockType
	for _, b := range to.Tape().Blocks {
		types = append(types, b.Type)
	}
	assert.Equal(t, []BlockType{EndBlock, NameBlock, DataBlock, DataBlock, EndBlock, DataBlock}, types)
	assert.False(t, to.Tape().Blocks[5].isSound())
}
