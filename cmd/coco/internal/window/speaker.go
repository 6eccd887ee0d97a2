package window

import (
	"encoding/binary"
	"slices"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"coco/cmd/coco/internal/console"
)

// Amounts of sound, in samples.
const (
	leadIn     = console.SampleRate / 25 // gathered before playing, to ride out a late field
	mostQueued = console.SampleRate / 5  // past this, the oldest is dropped
	sampleSize = 2
)

// speaker plays the machine's sound. It opens the device at the first sound,
// through oto and not Ebitengine's audio, which ends the game if there is none.
type speaker struct {
	open    sync.Once
	player  *oto.Player // kept, since a player stops when it is collected
	mutex   sync.Mutex
	queue   []int16
	playing bool
}

func (s *speaker) play(samples []int16) {
	if slices.Min(samples) != slices.Max(samples) {
		s.open.Do(func() { go s.openDevice() })
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.queue = append(s.queue, samples...); len(s.queue) > mostQueued {
		s.queue = slices.Delete(s.queue, 0, len(s.queue)-leadIn)
	}
}

func (s *speaker) openDevice() {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: console.SampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE, BufferSize: 30 * time.Millisecond,
	})
	if err != nil {
		return
	}
	if <-ready; device.Err() == nil {
		s.player = device.NewPlayer(s)
		s.player.SetBufferSize(leadIn * sampleSize)
		s.player.Play()
	}
}

// Read gives the device what is queued, and silence while too little is.
func (s *speaker) Read(out []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.playing = len(s.queue) >= leadIn || s.playing && len(s.queue) > 0
	if !s.playing {
		silence := out[:min(len(out), leadIn/4*sampleSize)]
		clear(silence)
		return len(silence), nil
	}
	count := min(len(s.queue), len(out)/sampleSize)
	n, err := binary.Encode(out, binary.LittleEndian, s.queue[:count])
	s.queue = slices.Delete(s.queue, 0, count)
	return n, err
}
