package pia

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDirectionChoosesEachPinsSource(t *testing.T) {
	var s Side
	s.Write(0xF0)
	assert.EqualValues(t, 0xF0, s.Read(0x55), "the direction register is selected after reset")
	s.SetControl(selectData)
	s.Write(0xAA)
	assert.EqualValues(t, 0xA5, s.Read(0x55))
}

func TestFlagIsSetWhenDisabledAndClearedOnlyByReadingData(t *testing.T) {
	var p PIA
	p.B.Edge()
	assert.False(t, p.Interrupt())

	p.B.Read(0) // the direction register
	p.B.SetControl(selectData | interruptEnable)
	p.B.Peek(0)
	p.B.Write(0)
	p.A.Read(0)
	assert.True(t, p.Interrupt())
	assert.False(t, p.B.Armed())

	p.B.Read(0)
	assert.False(t, p.Interrupt())
	assert.True(t, p.B.Armed())
}

func TestFlagsCannotBeWritten(t *testing.T) {
	var s Side
	s.SetControl(0xFF)
	assert.EqualValues(t, 0x3F, s.Control())
}

func TestC2IsHighOnlyAsAnOutput(t *testing.T) {
	for control, want := range map[byte]bool{0x3C: true, 0x34: false, 0x0C: false} {
		var s Side
		s.SetControl(control)
		assert.Equal(t, want, s.C2(), "control %02X", control)
	}
}
