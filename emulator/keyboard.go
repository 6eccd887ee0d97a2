package emulator

const (
	keyColumns = 8
	keyRows    = 7
)

// Key is a place in the keyboard's matrix: 8 times its row, plus its column.
// The letters follow KeyA in order, and the digits Key0.
type Key uint8

// The keys.
const (
	KeyAt Key = 0
	KeyA  Key = 1
	KeyZ  Key = 26

	KeyUp    Key = 27
	KeyDown  Key = 28
	KeyLeft  Key = 29
	KeyRight Key = 30
	KeySpace Key = 31

	Key0         Key = 32
	Key9         Key = 41
	KeyColon     Key = 42
	KeySemicolon Key = 43
	KeyComma     Key = 44
	KeyMinus     Key = 45
	KeyPeriod    Key = 46
	KeySlash     Key = 47

	KeyEnter Key = 48
	KeyClear Key = 49
	KeyBreak Key = 50
	KeyShift Key = 55
)

// SetKey presses or releases a key. One outside the matrix is ignored.
func (m *Machine) SetKey(k Key, down bool) {
	row, column := k/keyColumns, k%keyColumns
	m.keys[column] &^= 1 << row
	if down && row < keyRows {
		m.keys[column] |= 1 << row
	}
}

// AnyKeyDown reports whether some key is pressed.
func (m *Machine) AnyKeyDown() bool { return m.keys != [keyColumns]byte{} }

// rowsDown returns the rows that a pressed key joins to a column driven low.
func (m *Machine) rowsDown() (rows byte) {
	if !m.AnyKeyDown() {
		return 0
	}
	driven := ^m.pia0.B.Pins(pulledUp)
	for column, down := range m.keys {
		if driven>>column&1 != 0 {
			rows |= down
		}
	}
	return rows
}

// columnsDown is the reverse of rowsDown, for programs that drive the rows.
func (m *Machine) columnsDown() (columns byte) {
	driven := ^m.pia0.A.Pins(pulledUp)
	for column, down := range m.keys {
		if down&driven != 0 {
			columns |= 1 << column
		}
	}
	return columns
}
