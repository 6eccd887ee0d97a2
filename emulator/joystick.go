package emulator

// The joystick ports.
const (
	JoystickRight = 0
	JoystickLeft  = 1
)

// An axis runs from 0, at the left or top, to JoystickMax.
const (
	JoystickCentre = 32
	JoystickMax    = 63
)

type joystick struct {
	axes [2]uint8
	fire bool
}

// SetJoystick moves the stick in a port, JoystickRight or JoystickLeft, and
// presses or releases its button.
func (m *Machine) SetJoystick(port int, x, y uint8, fire bool) {
	m.joysticks[port] = joystick{[2]uint8{min(x, JoystickMax), min(y, JoystickMax)}, fire}
}

// fireButtons returns the keyboard rows that the buttons hold low.
func (m *Machine) fireButtons() (rows byte) {
	for port, stick := range m.joysticks {
		if stick.fire {
			rows |= 1 << port
		}
	}
	return rows
}
