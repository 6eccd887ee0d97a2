package emulator

// The sources that the selector can connect to the speaker. The third is the
// cartridge, which is silent here.
const (
	sourceDAC      = 0
	sourceCassette = 1
	sourceNone     = 3
)

// How far each source can move the speaker, in units of a 16-bit sample.
const (
	dacStep        = 256
	cassetteVolume = 6000
	oneBitVolume   = 8000
)

// RecordAudio starts recording the speaker at sampleRate samples a second,
// dropping any samples not yet taken. A rate of 0 stops it.
func (m *Machine) RecordAudio(sampleRate int) {
	m.speaker = nil
	if sampleRate > 0 {
		m.speaker = newSpeaker(sampleRate, m.now, m.soundLevel())
	}
}

// TakeAudio returns the mono samples recorded since the last call.
func (m *Machine) TakeAudio() []int16 { return m.AppendAudio(nil) }

// AppendAudio is TakeAudio for callers that reuse a buffer.
func (m *Machine) AppendAudio(samples []int16) []int16 {
	if m.speaker == nil {
		return samples
	}
	return m.speaker.take(samples, m.now)
}

// soundSource returns the selector's choice, if PIA1's CB2 lets it through.
func (m *Machine) soundSource() int {
	if !m.pia1.B.C2() {
		return sourceNone
	}
	return m.selector()
}

func (m *Machine) soundLevel() (level int) {
	switch m.soundSource() {
	case sourceDAC:
		level = int(m.dac()) * dacStep
	case sourceCassette:
		if m.cassette != nil && m.cassette.Input(m.now) {
			level = cassetteVolume
		}
	}
	if m.pia1.B.Pins(0)&pinSound != 0 {
		level += oneBitVolume
	}
	return level
}

func (m *Machine) driveSpeaker() { m.speaker.move(m.soundLevel(), m.now) }
