package emulator

import (
	"encoding/hex"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/emulator/m6809"
)

// code reads hexadecimal bytes, with comments from ';' to the end of the line.
func code(listing string) []byte {
	var digits string
	for line := range strings.Lines(listing) {
		line, _, _ = strings.Cut(line, ";")
		digits += strings.Join(strings.Fields(line), "")
	}
	bytes, err := hex.DecodeString(digits)
	if err != nil {
		panic(err)
	}
	return bytes
}

// A test ROM starts at origin, and sends every interrupt to handler.
const (
	origin  = 0x8000
	handler = 0x9000

	spin = "20 FE ; bra *\n"
)

// boot returns a machine about to run a program, with its stack set and its
// PIAs as BASIC leaves them, except that no interrupt is enabled.
func boot(program, interrupt string) *Machine {
	rom := make([]byte, ROMSize)
	copy(rom, append(code("10 CE 7F00 ; lds #$7F00"), code(program)...))
	copy(rom[handler-origin:], code(interrupt))
	copy(rom[ROMSize-14:], code(strings.Repeat("9000", 6)+"8000"))
	m := New(rom)
	for i, direction := range []byte{0x00, 0xFF, 0xFE, 0xF8} {
		data := uint16(ioPIA0 + i/2*selectPIA1 + i%2*selectB)
		m.Write(data, direction)
		m.Write(data+1, 0x34)
	}
	m.Run(m.Now() + 1)
	return m
}

// first is the address of the first instruction of the program given to boot.
const first = origin + 4

func (m *Machine) runFor(d Ticks) bool { return m.Run(m.Now() + d) }

func TestMemoryMap(t *testing.T) {
	m := boot(spin, "")
	m.Write(0x1234, 1)
	m.Write(origin, 2)
	assert.EqualValues(t, 1, m.RAM()[0x1234])
	assert.EqualValues(t, 0x10, m.Read(origin), "ROM cannot be written")
	assert.Zero(t, m.RAM()[origin])

	m.Write(0xFFD5, 0)
	m.Write(0x1234, 3)
	assert.EqualValues(t, 3, m.RAM()[0x9234], "page 1")

	m.Write(0xFFDF, 0)
	assert.EqualValues(t, 1, m.Read(0x1234), "all RAM overrides the page")
	assert.EqualValues(t, 3, m.Read(0x9234))
	assert.EqualValues(t, 0x80, m.Read(0xFFFE), "the vectors stay in ROM")

	m.Reset()
	assert.EqualValues(t, origin, m.PC())
	assert.EqualValues(t, 0x10, m.Read(origin))
	assert.EqualValues(t, 1, m.Read(0x1234))
}

func TestUnmappedAddressReadsLastByteOnBus(t *testing.T) {
	m := boot(`
		8E C000 ; ldx #$C000
		A6 84   ; lda ,x, which has just fetched the next opcode
		`+spin, "")
	m.runFor(TicksPerLine)
	assert.EqualValues(t, 0x20, m.Registers().A)
}

// countInterrupts counts in X, and clears both of PIA0's flags.
const countInterrupts = `
	AE 64 30 01 AF 64 ; increment the stacked X
	B6 FF00 B6 FF02   ; lda $FF00, lda $FF02
	3B                ; rti`

func TestFieldInterruptKeepsItsRateAtEverySpeed(t *testing.T) {
	for _, wait := range []string{"12 12", "13 12", "3C EF"} { // nop, sync, cwai
		for _, poke := range []uint16{65494, 65495, 65497} {
			m := boot("1C EF"+wait+"20 FC", countInterrupts)
			m.Write(0xFF03, 0x35)
			m.Write(poke, 0)
			m.Run(10 * TicksPerSecond)
			assert.EqualValues(t, 599, m.Registers().X, "%s after POKE %d", wait, poke)
			assert.EqualValues(t, 599, m.Field())
		}
	}
}

func TestScanningTheKeyboardLosesNoFieldInterrupt(t *testing.T) {
	m := boot("1C EF 79 FF02 20 FB ; andcc #$EF, rol $FF02, again", countInterrupts)
	m.Write(0xFF03, 0x35)
	m.Run(10 * TicksPerSecond)
	assert.EqualValues(t, m.Field(), m.Registers().X)
}

func TestLineInterrupt(t *testing.T) {
	m := boot("13 B6 FF00 30 01 20 F8 ; sync, lda $FF00, leax 1,x, again", "")
	m.Write(0xFF01, 0x35)
	m.Run(FieldStart(1) + TicksPerLine/2)
	assert.EqualValues(t, 262, m.Registers().X)
}

func TestSyncFlagsRiseOnTheChosenEdge(t *testing.T) {
	for _, test := range []struct {
		control uint16
		value   byte
		at      Ticks
	}{
		{0xFF01, 0x34, FieldStart(1)}, {0xFF01, 0x36, FieldStart(1) + 64},
		{0xFF03, 0x34, FieldStart(1)}, {0xFF03, 0x36, FieldStart(1) + 32*TicksPerLine},
	} {
		m := boot(spin, "")
		m.Write(test.control, test.value)
		m.Skip(FieldStart(1) - 100 - m.Now())
		m.Read(test.control - 1)
		m.Skip(test.at - 1 - m.Now())
		assert.Equal(t, test.value, m.Read(test.control))
		m.Skip(1)
		m.Peek(test.control - 1)
		assert.Equal(t, test.value|0x80, m.Read(test.control))
	}
}

func TestTimeOfALoopAtEachRate(t *testing.T) {
	// 9 cycles, of which the fourth reads RAM. The other 8 cost 16*(8/2+1) ticks when fast.
	const loop = "96 00 12 20 FB ; lda <0, nop, again"
	for poke, want := range map[uint16]Ticks{65494: 9 * 16, 65495: 16 + 80, 65497: 9 * 8} {
		m := boot(loop, "")
		m.Write(poke, 0)
		m.runFor(TicksPerLine)
		m.SetBreakpoint(first, true)
		m.Run(Never)
		start := m.Now()
		m.Run(Never)
		assert.Equal(t, want, m.Now()-start, "POKE %d", poke)
	}
}

func TestBreakpointIsReportedOncePerExecution(t *testing.T) {
	m := boot("1C EF 31 21 20 FC ; andcc #$EF, leay 1,y, again", countInterrupts)
	m.Write(0xFF03, 0x35)
	m.runFor(TicksPerLine)
	m.SetBreakpoint(first+2, true)
	require.True(t, m.Run(Never))
	start := m.Registers().Y
	for pass := range uint16(5) {
		assert.EqualValues(t, first+2, m.PC())
		assert.Equal(t, start+pass, m.Registers().Y)
		assert.False(t, m.Run(m.Now()), "no time to run")
		m.Skip(TicksPerField) // makes an interrupt due
		require.True(t, m.Run(Never))
	}
	assert.EqualValues(t, 5, m.Registers().X)
	m.SetBreakpoint(first+2, false)
	assert.False(t, m.runFor(TicksPerField))
}

func TestBreakpointInsideDelayLoop(t *testing.T) {
	m := boot("4A 26 FD 20 FB ; deca, bne, again", "")
	m.runFor(TicksPerField)
	m.SetBreakpoint(first+1, true)
	m.Run(Never)
	before := m.Registers().A
	m.Run(Never)
	assert.Equal(t, before-1, m.Registers().A)
}

func TestCodeInRAMMayChangeAtAnyTime(t *testing.T) {
	m := boot(spin, "")
	copy(m.RAM()[0x600:], code(`
		7C 0605 ; inc the address below
		BB 0700 ; adda $0700
		20 F8   ; again`))
	copy(m.RAM()[0x700:], []byte{0, 1, 2, 4, 8})
	m.SetRegisters(m6809.Registers{PC: 0x600, CC: m6809.FlagI})
	m.runFor(3 * 15 * TicksPerCycle)
	assert.EqualValues(t, 1+2+4, m.Registers().A)
	m.RAM()[0x603] = 0xB6 // lda
	m.runFor(15 * TicksPerCycle)
	assert.EqualValues(t, 8, m.Registers().A)
}

func TestCopyFromContinuesAlike(t *testing.T) {
	original, duplicate := boot("1C EF 0C 10 20 FC ; andcc #$EF, inc <$10, again", countInterrupts), boot("4C 20 FD", "")
	original.Write(0xFF03, 0x35)
	original.SetBreakpoint(handler, true)
	original.runFor(TicksPerLine)
	duplicate.runFor(TicksPerLine)

	duplicate.CopyFrom(original)
	for _, m := range []*Machine{original, duplicate} {
		assert.True(t, m.runFor(TicksPerSecond))
	}
	assert.Equal(t, original.Now(), duplicate.Now())
	assert.Equal(t, original.Registers(), duplicate.Registers())
	assert.Equal(t, original.RAM(), duplicate.RAM())
}

func TestOnROMCallHearsProgramsOnly(t *testing.T) {
	m := boot("BD 9000 BD 0100 7E 0600 ; jsr $9000, jsr $0100, jmp $0600", "39 ; rts")
	copy(m.RAM()[0x100:], code("7E 9000"))
	copy(m.RAM()[0x600:], code("BD 9000"+spin))
	var calls [][2]uint16
	m.OnROMCall = func(from, to uint16) { calls = append(calls, [2]uint16{from, to}) }
	m.runFor(TicksPerField)
	assert.Equal(t, [][2]uint16{{0x600, handler}}, calls)
}
