package emulator

// Cassette is a recorder plugged into the cassette port.
type Cassette interface {
	// Motor is called when the motor's relay closes or opens.
	Motor(on bool, now Ticks)
	// Input returns the level of the tape's signal, as bit 0 of $FF20 reads it.
	Input(now Ticks) bool
	// Output is called when the DAC changes to a new level, 0 to 63, whether or
	// not the motor is on.
	Output(level uint8, now Ticks)
}

// SetCassette plugs in a recorder; nil unplugs it.
func (m *Machine) SetCassette(c Cassette) {
	m.cassette = c
	if c != nil && m.cassetteOutputs().motor {
		c.Motor(true, m.now)
	}
}

type cassetteOutputs struct {
	motor bool // PIA1's CA2
	level uint8
}

func (m *Machine) cassetteOutputs() cassetteOutputs {
	return cassetteOutputs{m.pia1.A.C2(), m.dac()}
}

// driveCassette tells the recorder what has changed.
func (m *Machine) driveCassette(before cassetteOutputs) {
	if m.cassette == nil {
		return
	}
	after := m.cassetteOutputs()
	if after.motor != before.motor {
		m.cassette.Motor(after.motor, m.now)
	}
	if after.level != before.level {
		m.cassette.Output(after.level, m.now)
	}
}
