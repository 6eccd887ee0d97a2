package emulator

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestKeyboardMatrix(t *testing.T) {
	m := boot(spin, "")
	for key := range Key(keyRows * keyColumns) {
		m.SetKey(key, true)
		assert.True(t, m.AnyKeyDown())
		for column := range Key(keyColumns) {
			m.Write(0xFF02, ^(1 << column))
			want := byte(0xFF)
			if column == key%8 {
				want &^= 1 << (key / 8)
			}
			assert.Equal(t, want, m.Read(0xFF00))
		}
		m.SetKey(key, false)
	}
	assert.False(t, m.AnyKeyDown())
}

func TestOnKeyboardReadMayPressAKeyAndStop(t *testing.T) {
	m := boot("C6 07 B6 FF00 7F FF02 B6 FF00 ; ldb #7, read, drive every column, read\n"+spin, "")
	m.Write(0xFF02, 0xFF)
	calls := 0
	m.OnKeyboardRead = func() {
		calls++
		assert.EqualValues(t, 7, m.Registers().B)
		m.SetKey(KeyEnter, true)
		m.Stop()
	}
	assert.False(t, m.Run(Never))
	assert.Equal(t, 1, calls)
	assert.EqualValues(t, 0xBF, m.Registers().A)
	assert.EqualValues(t, first+11, m.PC())
}

func TestJoysticks(t *testing.T) {
	m := boot(spin, "")
	m.SetJoystick(JoystickRight, 0, 17, false)
	m.SetJoystick(JoystickLeft, 40, 255, true)
	for axis, want := range []byte{0, 17, 40, 63} {
		m.Write(0xFF01, 0x34|byte(axis%2)<<3)
		m.Write(0xFF03, 0x34|byte(axis/2)<<3)
		for level := range byte(64) {
			m.Write(0xFF20, level<<2)
			assert.Equal(t, want >= level, m.Read(0xFF00)&0x80 != 0, "axis %d at %d", axis, level)
		}
	}
	m.Write(0xFF02, 0xFF)
	assert.EqualValues(t, 0x7D, m.Read(0xFF00)&0x7F, "the left button")
}

func TestRAMSizeFollowsTheProbeAndPrinterIsReady(t *testing.T) {
	m := boot(spin, "")
	m.Write(0xFF02, 0x40)
	assert.EqualValues(t, 0x04, m.Read(0xFF22)&0x05)
	m.Write(0xFF02, 0xBF)
	assert.EqualValues(t, 0x00, m.Read(0xFF22)&0x05)
}

// toneTape plays a square wave of 1 kHz, and notes what it is told.
type toneTape struct{ log []string }

func (c *toneTape) Motor(on bool, _ Ticks)      { c.log = append(c.log, fmt.Sprint("motor ", on)) }
func (c *toneTape) Output(level uint8, _ Ticks) { c.log = append(c.log, fmt.Sprint(level)) }
func (c *toneTape) Input(now Ticks) bool        { return now*2000/TicksPerSecond%2 == 1 }

func TestCassettePort(t *testing.T) {
	m, tape := boot(spin, ""), new(toneTape)
	m.SetCassette(tape)
	m.Write(0xFF21, 0x3C)
	m.Write(0xFF20, 5<<2)
	m.Write(0xFF20, 5<<2|2)
	m.Write(0xFF21, 0x34)
	assert.Equal(t, []string{"motor true", "5", "motor false"}, tape.log)

	assert.EqualValues(t, 0, m.Read(0xFF20)&1)
	m.Skip(TicksPerSecond / 2000)
	assert.EqualValues(t, 1, m.Read(0xFF20)&1)
}

func TestProgramPakRepeatsAndInterrupts(t *testing.T) {
	m := boot("1C BF ; andcc #$BF\n"+spin, "7E E000 ; jmp $E000")
	pak := make(ProgramPak, 0x2000)
	copy(pak, code("86 2A ; lda #42\n"+spin))
	m.Insert(pak)
	m.Write(0xFF23, 0x37)
	m.runFor(TicksPerLine)
	assert.EqualValues(t, 42, m.Registers().A)

	m.Insert(nil)
	assert.NotEqualValues(t, 0x86, m.Peek(0xC000))
}

// alarm halts the processor from when it is written until a set time, and then raises NMI.
type alarm struct {
	ProgramPak
	set  bool
	time Ticks
}

func (a *alarm) Write(uint16, byte, Ticks) { a.set = true }
func (a *alarm) Reset()                    { a.set = false }
func (a *alarm) Lines(now Ticks) (CartridgeLines, Ticks) {
	if a.set && now < a.time {
		return CartridgeLines{Halt: true}, a.time
	}
	return CartridgeLines{NMI: a.set}, Never
}

func TestCartridgeHaltsAndRaisesNMI(t *testing.T) {
	m, device := boot("B7 FF40 4C 20 FD ; sta $FF40, then count in A", spin), &alarm{time: 1000 * TicksPerCycle}
	m.Insert(device)
	m.SetBreakpoint(handler, true)
	assert.True(t, m.runFor(TicksPerSecond))
	assert.Zero(t, m.Registers().A)
	assert.Equal(t, device.time+19*TicksPerCycle, m.Now())
	m.Reset()
	assert.False(t, device.set)
}
