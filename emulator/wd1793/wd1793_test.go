package wd1793

import (
	"bytes"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
)

// testDrive has three sectors on each track. The last cannot be read or written.
type testDrive struct {
	empty, protected, unformattable bool
	cylinder                        int
	written                         map[[2]int][]byte
}

func (d *testDrive) Ready() bool       { return !d.empty }
func (d *testDrive) Protected() bool   { return d.protected }
func (d *testDrive) Formattable() bool { return !d.unformattable }
func (d *testDrive) Cylinder() int     { return d.cylinder }
func (d *testDrive) Step(tracks int)   { d.cylinder = max(0, d.cylinder+tracks) }

func (d *testDrive) ReadSector(sector int) ([]byte, error) {
	return filled(10*d.cylinder + sector), sectorError(sector)
}

func (d *testDrive) WriteSector(sector int, data []byte) error {
	d.written[[2]int{d.cylinder, sector}] = bytes.Clone(data)
	return sectorError(sector)
}

func sectorError(sector int) error {
	switch sector {
	case 1, 2:
		return nil
	case 3:
		return errors.New("damaged")
	}
	return ErrNoSector
}

func filled(v int) []byte { return bytes.Repeat([]byte{byte(v)}, sectorSize) }

func newChip(d testDrive) (*Chip, *testDrive) {
	d.written = map[[2]int][]byte{}
	return New(&d), &d
}

// run gives a command, supplies or takes its bytes, and returns those taken and the status.
func run(c *Chip, command byte, supply ...byte) (taken []byte, status byte) {
	c.Write(Control, command)
	for c.Read(Control)&DataRequest != 0 {
		if len(supply) == 0 {
			taken = append(taken, c.Read(Data))
			continue
		}
		c.Write(Data, supply[0])
		supply = supply[min(1, len(supply)-1):]
	}
	c.Finish()
	return taken, c.Read(Control)
}

func TestMovingTheHead(t *testing.T) {
	chip, drive := newChip(testDrive{cylinder: 7})
	chip.Write(Data, 5)
	for _, step := range []struct {
		command, track, status byte
		cylinder               int
	}{
		{command: 0x03, status: AtTrackZero},
		{command: 0x17, track: 5, cylinder: 5},
		{command: 0x50, track: 6, cylinder: 6},
		{command: 0x30, track: 7, cylinder: 7},
		{command: 0x70, track: 6, cylinder: 6},
		{command: 0x20, track: 6, cylinder: 5},
		{command: 0x64, track: 6, cylinder: 4, status: NotFound},
	} {
		_, status := run(chip, step.command)
		assert.Equal(t, []any{step.track, step.cylinder, step.status}, []any{chip.Read(Track), drive.cylinder, status}, "%02X", step.command)
	}
}

func TestReadingSectors(t *testing.T) {
	chip, _ := newChip(testDrive{cylinder: 4})
	chip.Write(Track, 4)
	data, status := run(chip, 0x80)
	assert.Equal(t, filled(41), data)
	assert.Zero(t, status)

	data, status = run(chip, 0x90)
	assert.Equal(t, append(filled(41), filled(42)...), data)
	assert.EqualValues(t, CRCError, status)
	assert.EqualValues(t, 3, chip.Read(Sector))
}

func TestWritingASector(t *testing.T) {
	chip, drive := newChip(testDrive{})
	chip.Write(Sector, 2)
	_, status := run(chip, 0xA0, 9)
	assert.Zero(t, status)
	assert.Equal(t, map[[2]int][]byte{{0, 2}: filled(9)}, drive.written)
}

func TestFailures(t *testing.T) {
	for name, c := range map[string]struct {
		drive                   testDrive
		sector, command, status byte
	}{
		"no disk":         {testDrive{empty: true}, 1, 0x80, NotReady},
		"no such sector":  {testDrive{}, 9, 0x80, NotFound},
		"wrong track":     {testDrive{cylinder: 1}, 1, 0x80, NotFound},
		"write fault":     {testDrive{}, 3, 0xA0, WriteFault},
		"protected":       {testDrive{protected: true}, 1, 0xA0, WriteProtected},
		"not formattable": {testDrive{unformattable: true}, 1, 0xF4, WriteProtected},
	} {
		chip, _ := newChip(c.drive)
		chip.Write(Sector, c.sector)
		_, status := run(chip, c.command, 0)
		assert.Equal(t, c.status, status, name)
	}
}

func TestAnUnfinishedWriteChangesNothing(t *testing.T) {
	chip, drive := newChip(testDrive{})
	chip.Write(Control, 0xA0)
	chip.Write(Data, 1)
	chip.Write(Control, 0x03) // ignored while busy
	assert.EqualValues(t, Busy|DataRequest, chip.Read(Control))
	assert.True(t, chip.Finish())
	assert.EqualValues(t, LostData, chip.Read(Control))
	assert.Empty(t, drive.written)
}

func TestForceInterrupt(t *testing.T) {
	chip, _ := newChip(testDrive{})
	chip.Write(Control, 0x80)
	chip.Write(Control, 0xD0)
	assert.False(t, chip.Finish())
	chip.Write(Control, 0xD8)
	assert.True(t, chip.Finish())
	assert.EqualValues(t, AtTrackZero, chip.Read(Control))
}

func TestReadAddress(t *testing.T) {
	chip, _ := newChip(testDrive{})
	data, _ := run(chip, 0xC0)
	assert.Equal(t, []byte{0, 0, 1, 1}, data[:4])
	assert.Zero(t, crc(append([]byte{sync, sync, sync, addressMark}, data...)))
	assert.EqualValues(t, 0x29B1, crc([]byte("123456789")), "the standard check value")
}

func TestWriteTrack(t *testing.T) {
	var stream []byte
	for _, sector := range []byte{2, 1} {
		stream = append(stream, 0x4E, 0, 0xF5, 0xF5, 0xF5, 0xFE, 0, 0, sector, 1, 0xF7, 0x4E, 0, 0xF5, 0xF5, 0xF5, 0xFB)
		stream = append(append(stream, filled(int(0xE0+sector))...), 0xF7, 0x4E)
	}
	chip, drive := newChip(testDrive{})
	_, status := run(chip, 0xF4, stream...)
	assert.Zero(t, status)
	assert.Equal(t, map[[2]int][]byte{{0, 1}: filled(0xE1), {0, 2}: filled(0xE2)}, drive.written)
}
