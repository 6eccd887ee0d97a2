package tape

import (
	"errors"
	"fmt"
	"slices"
)

// The sizes in bytes of the largest files that are read or written.
const (
	MaxCASSize = 2 << 20   // three hours of tape
	MaxWAVSize = 128 << 20 // 25 minutes of 16-bit mono at 44,100 Hz
)

// ErrNotTape means that a file is neither CAS nor WAV.
var ErrNotTape = errors.New("not a CAS or WAV tape")

// Tape is what is recorded on a cassette.
type Tape struct {
	Blocks []Block
}

// Parse reads a CAS or WAV file. An empty file is a blank tape. Damage is not
// an error here: see File.Damage.
func Parse(file []byte) (*Tape, error) {
	if err := checkSize(file); err != nil {
		return nil, err
	}
	switch {
	case IsWAV(file):
		w, err := parseWAV(file)
		if err != nil {
			return nil, err
		}
		return &Tape{w.blocks()}, nil
	case len(file) == 0 || IsCAS(file):
		return &Tape{casBlocks(file)}, nil
	}
	return nil, ErrNotTape
}

// Append returns a CAS or WAV file with blocks recorded after all that it
// holds. An empty file becomes a CAS file; SoundWAV starts a WAV file.
func Append(file []byte, blocks []Block) ([]byte, error) {
	switch {
	case IsWAV(file):
		w, err := parseWAV(file)
		if err != nil {
			return nil, err
		}
		file = w.extended(blocks)
	case len(file) == 0 || IsCAS(file):
		file = appendCAS(slices.Clip(file), blocks)
	default:
		return nil, ErrNotTape
	}
	if err := checkSize(file); err != nil {
		return nil, fmt.Errorf("the tape is full: %w", err)
	}
	return file, nil
}

// MaxSize returns the size limit for a tape file that starts with these bytes.
func MaxSize(head []byte) int {
	if IsWAV(head) {
		return MaxWAVSize
	}
	return MaxCASSize
}

func checkSize(file []byte) error {
	if limit := MaxSize(file); len(file) > limit {
		return fmt.Errorf("a file of its kind may have up to %d MB", limit>>20)
	}
	return nil
}
