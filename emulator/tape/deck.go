package tape

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"coco/emulator"
	"coco/internal/hostfile"
)

// Deck is a cassette recorder that needs no operator. It plays on from where
// it stopped, winds back at the end, and records after all that the tape holds.
// It implements emulator.Cassette.
type Deck struct {
	tape   Tape
	path   string // where recordings go as well, if not empty
	err    error
	motor  bool
	player player

	recorder demodulator
	high     bool // the side of the midpoint that the DAC was last on
	recorded int  // bytes, counted against MaxCASSize
}

// NewDeck returns a deck with a copy of the tape. What it records stays in memory.
func NewDeck(t *Tape) *Deck {
	return &Deck{tape: Tape{slices.Clone(t.Blocks)}}
}

// Open returns a deck that adds each file it records to a CAS or WAV file, in
// one step. If there is no such file yet, the first recording makes one: WAV if
// the name ends in .wav, and otherwise CAS.
func Open(path string) (*Deck, error) {
	file, err := readFile(path)
	if err != nil {
		return nil, err
	}
	t, err := Parse(file)
	if err != nil {
		return nil, hostfile.Named(path, err)
	}
	return &Deck{tape: *t, path: path}, nil
}

func readFile(path string) ([]byte, error) {
	file, err := hostfile.ReadByHead(path, MaxSize)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if len(file) == 0 && strings.EqualFold(filepath.Ext(path), ".wav") {
		return SoundWAV(nil), nil
	}
	return file, nil
}

// Tape returns the tape as it is now.
func (d *Deck) Tape() *Tape { return &d.tape }

// Cue winds the tape to a block, such as File.End.
func (d *Deck) Cue(block int) { d.player = player{next: block} }

// Running reports whether the motor is on.
func (d *Deck) Running() bool { return d.motor }

// Close keeps any blocks that were recorded without an end block after them,
// and returns the first failure to keep a recording.
func (d *Deck) Close() error {
	d.recorder.unlock()
	d.keep()
	return d.err
}

// Motor starts or stops the tape.
func (d *Deck) Motor(on bool, now emulator.Ticks) {
	d.motor = on
	d.player.motor(on, now)
	if !on {
		d.recorder.unlock()
	}
}

// Input returns the level under the head.
func (d *Deck) Input(now emulator.Ticks) bool {
	return d.motor && d.player.level(d.tape.Blocks, now)
}

// Output records a level of the DAC.
func (d *Deck) Output(level uint8, now emulator.Ticks) {
	const midpoint = 32
	if !d.motor || d.high == (level >= midpoint) {
		return
	}
	d.high = !d.high
	before := len(d.recorder.blocks)
	d.recorder.cross(float64(now))
	if blocks := d.recorder.blocks; len(blocks) > before {
		const mostUnended = 512 // blocks: twice what RAM holds
		if blocks[before].Type == EndBlock || len(blocks) >= mostUnended {
			d.keep()
		}
	}
}

// keep moves the blocks recorded so far onto the tape and into its file.
func (d *Deck) keep() {
	blocks := d.recorder.blocks
	d.recorder.blocks = nil
	if len(blocks) == 0 || d.err != nil {
		return
	}
	if d.recorded += len(appendCAS(nil, blocks)); d.recorded > MaxCASSize {
		d.err = errors.New("the tape is full")
		return
	}
	d.tape.Blocks = append(d.tape.Blocks, blocks...)
	d.player.laps = 0
	if d.path != "" {
		d.err = appendToFile(d.path, blocks)
	}
}

func appendToFile(path string, blocks []Block) error {
	defer hostfile.Lock(path)()
	file, err := readFile(path)
	if err != nil {
		return err
	}
	if file, err = Append(file, blocks); err != nil {
		return hostfile.Named(path, err)
	}
	return hostfile.Write(path, file)
}
