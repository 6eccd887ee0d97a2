package tape

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
)

var le = binary.LittleEndian

// A WAV file is "RIFF", a size, "WAVE", and chunks that each start with a name and a size.
const (
	riffHeader  = 12
	chunkHeader = 8
)

// Codings in the format chunk.
const (
	codingInteger    = 1
	codingFloat      = 3
	codingExtensible = 0xFFFE // the real one follows, at extensibleCoding
	extensibleCoding = 24
)

const (
	minRate     = 8000
	maxRate     = 384000
	maxChannels = 8
)

// wavFormat is the start of the format chunk.
type wavFormat struct {
	Coding, Channels uint16
	Rate, ByteRate   uint32
	FrameSize, Bits  uint16
}

// wav is a WAV file, cut around its samples.
type wav struct {
	wavFormat
	before, samples, after []byte
}

// IsWAV reports whether a file starts as a WAV file does.
func IsWAV(file []byte) bool {
	return len(file) >= riffHeader && string(file[:4]) == "RIFF" && string(file[8:riffHeader]) == "WAVE"
}

// SampleRate is the number of samples a second in a new WAV file.
const SampleRate = 44100

// SoundWAV returns a mono WAV file of the samples. With none, it is a blank tape.
func SoundWAV(samples []int16) []byte {
	format, _ := binary.Append(nil, le, wavFormat{codingInteger, 1, SampleRate, 2 * SampleRate, 2, 16}) // it has a fixed size
	header := slices.Concat([]byte("RIFF....WAVEfmt "), le.AppendUint32(nil, uint32(len(format))), format, []byte("data...."))
	sound, _ := binary.Append(nil, le, samples)
	return (&wav{before: header}).joined(sound)
}

func parseWAV(file []byte) (*wav, error) {
	var w wav
	for at := riffHeader; at+chunkHeader <= len(file); {
		name, size := string(file[at:at+4]), le.Uint32(file[at+4:])
		start := at + chunkHeader
		// Recorders that stream leave the size of the samples too large, or 0.
		end := int(min(int64(start)+int64(size), int64(len(file))))
		if name == "data" && size == 0 && int(le.Uint32(file[4:])) <= start {
			end = len(file)
		}
		at = min(end+int(size%2), len(file))
		switch name {
		case "fmt ":
			if err := w.readFormat(file[start:end]); err != nil {
				return nil, err
			}
		case "data":
			if w.Channels == 0 {
				return nil, errors.New("the WAV file has no format before its samples")
			}
			end -= (end - start) % int(w.FrameSize)
			w.before, w.samples, w.after = file[:start], file[start:end], file[at:]
			return &w, nil
		}
	}
	return nil, errors.New("the WAV file is cut short before its samples")
}

func (w *wav) readFormat(chunk []byte) error {
	if _, err := binary.Decode(chunk, le, &w.wavFormat); err != nil {
		return errors.New("the WAV file is cut short in its format")
	}
	if w.Coding == codingExtensible && len(chunk) >= extensibleCoding+2 {
		w.Coding = le.Uint16(chunk[extensibleCoding:])
	}
	integer := w.Coding == codingInteger && slices.Contains([]uint16{8, 16, 24, 32}, w.Bits)
	switch {
	case !integer && (w.Coding != codingFloat || w.Bits != 32):
		return fmt.Errorf("the WAV file has %d-bit samples in coding %d: save it as plain PCM", w.Bits, w.Coding)
	case w.Channels < 1 || w.Channels > maxChannels:
		return fmt.Errorf("the WAV file has %d channels, not 1 to %d", w.Channels, maxChannels)
	case w.Rate < minRate || w.Rate > maxRate:
		return fmt.Errorf("the WAV file has %d samples a second, not %d to %d", w.Rate, minRate, maxRate)
	}
	w.FrameSize = w.Channels * w.Bits / 8
	return nil
}

// sample reads the sample that starts b, as a value from -1 to 1.
func (w *wav) sample(b []byte) float64 {
	switch {
	case w.Coding == codingFloat:
		if v := float64(math.Float32frombits(le.Uint32(b))); math.Abs(v) <= math.MaxFloat32 {
			return v
		}
		return 0
	case w.Bits == 8:
		return float64(int(b[0])-128) / 128
	}
	return float64(int16(le.Uint16(b[w.Bits/8-2:]))) / (1 << 15)
}

func (w *wav) appendSample(b []byte, v float64) []byte {
	switch {
	case w.Coding == codingFloat:
		return le.AppendUint32(b, math.Float32bits(float32(v)))
	case w.Bits == 8:
		return append(b, byte(128+math.Round(v*127)))
	}
	return le.AppendUint16(append(b, make([]byte, w.Bits/8-2)...), uint16(int16(v*math.MaxInt16)))
}

// blocks reads the channel that gives the most sound blocks. A mix would lose
// a recording whose channels are in opposite phase.
func (w *wav) blocks() []Block {
	var best []Block
	bestScore := -1
	for channel := range int(w.Channels) {
		blocks := w.channelBlocks(channel)
		if score := len(slices.DeleteFunc(slices.Clone(blocks), func(b Block) bool { return !b.isSound() })); score > bestScore {
			best, bestScore = blocks, score
		}
	}
	return best
}

func (w *wav) channelBlocks(channel int) []Block {
	var d demodulator
	s := newSlicer(int(w.Rate))
	frame, offset := int(w.FrameSize), channel*int(w.Bits/8)
	frames := len(w.samples) / frame
	for n := range frames {
		if s.take(n, w.sample(w.samples[n*frame+offset:])) {
			d.cross(s.crossing)
		}
	}
	d.cross(float64(frames))
	d.interrupt()
	return d.blocks
}

// extended returns the file with the blocks' sound after its own, in its own format.
func (w *wav) extended(blocks []Block) []byte {
	var added []byte
	modulate(blocks, int(w.Rate), func(v float64) {
		for c := 0; c < int(w.Channels) && len(added) <= MaxWAVSize; c++ {
			added = w.appendSample(added, v)
		}
	})
	return w.joined(added)
}

func (w *wav) joined(added []byte) []byte {
	size := len(w.samples) + len(added)
	file := slices.Concat(w.before, w.samples, added, bytes.Repeat([]byte{0}, size%2), w.after)
	le.PutUint32(file[4:], uint32(len(file)-chunkHeader))
	le.PutUint32(file[len(w.before)-4:], uint32(size))
	return file
}
