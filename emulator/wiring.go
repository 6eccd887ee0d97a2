package emulator

import "coco/emulator/pia"

// What the PIAs' data pins are wired to. Port B of PIA0 drives the keyboard's
// columns, and bits 0-6 of its port A read the rows.
const (
	pinComparator = 0x80 // PIA0 A: the chosen joystick axis is at or above the DAC
	pinRAMProbe   = 0x40 // PIA0 B: with 64K, this column is tied to pinRAMSize

	pinCassetteIn = 0x01 // PIA1 A
	dacShift      = 2    // PIA1 A: bits 2-7 are the DAC

	pinSound   = 0x02 // PIA1 B: one-bit sound. Bit 0, printer busy, is always low.
	pinRAMSize = 0x04 // PIA1 B
	vdgShift   = 3    // PIA1 B: bits 3-7 are CSS, GM0, GM1, GM2 and A/G

	pulledUp = 0xFF
)

// The address lines that choose a PIA's register.
const (
	selectControl = 0x01
	selectB       = 0x02
	selectPIA1    = 0x20
)

func (m *Machine) piaSide(addr uint16) *pia.Side {
	chip := &m.pia0
	if addr&selectPIA1 != 0 {
		chip = &m.pia1
	}
	if addr&selectB != 0 {
		return &chip.B
	}
	return &chip.A
}

func (m *Machine) peekPIA(addr uint16) byte {
	m.catchUpFlags()
	side := m.piaSide(addr)
	if addr&selectControl != 0 {
		return side.Control()
	}
	return side.Peek(m.inputs(side))
}

func (m *Machine) readPIA(addr uint16) byte {
	if addr&selectControl != 0 {
		return m.peekPIA(addr)
	}
	side := m.piaSide(addr)
	if side == &m.pia0.A && m.OnKeyboardRead != nil && m.pia0.B.Pins(pulledUp) != pulledUp {
		m.OnKeyboardRead()
	}
	// If the side is still armed, any edge has come during this very instruction.
	// It is taken to follow the read, so that an interrupt is never lost unseen.
	if !side.Armed() {
		m.catchUpFlags()
	}
	if side.Interrupt() {
		m.core.Yield()
	}
	return side.Read(m.inputs(side))
}

func (m *Machine) writePIA(addr uint16, v byte) {
	m.catchUpFlags()
	m.catchUpVideo()
	before := m.cassetteOutputs()
	if side := m.piaSide(addr); addr&selectControl != 0 {
		side.SetControl(v)
		m.findSyncEdges()
		m.core.Yield()
	} else {
		side.Write(v)
	}
	m.driveOutputs(before)
}

// inputs returns the levels that the rest of the machine puts on a side's pins.
func (m *Machine) inputs(side *pia.Side) byte {
	switch side {
	case &m.pia0.A:
		pins := ^(m.rowsDown() | m.fireButtons())
		if m.joysticks[m.selector()/2].axes[m.selector()%2] < m.dac() {
			pins &^= pinComparator
		}
		return pins
	case &m.pia0.B:
		return ^m.columnsDown()
	case &m.pia1.A:
		if m.cassette != nil && !m.cassette.Input(m.now) {
			return pulledUp &^ pinCassetteIn
		}
		return pulledUp
	}
	if m.pia0.B.Pins(pulledUp)&pinRAMProbe != 0 {
		return pinSound | pinRAMSize
	}
	return pinSound
}

// selector returns the setting of the switch that picks both a joystick axis
// and a source of sound. PIA0's C2 pins drive it.
func (m *Machine) selector() (n int) {
	if m.pia0.A.C2() {
		n = 1
	}
	if m.pia0.B.C2() {
		n += 2
	}
	return n
}

// dac returns the level of the digital-to-analogue converter, 0 to 63.
func (m *Machine) dac() uint8 { return m.pia1.A.Pins(pulledUp) >> dacShift }

// driveOutputs passes any change in the PIAs' pins on to the cassette and the speaker.
func (m *Machine) driveOutputs(before cassetteOutputs) {
	m.driveCassette(before)
	if m.speaker != nil {
		m.driveSpeaker()
	}
}
