package disk

import (
	"errors"
	"math/bits"

	"coco/emulator"
	"coco/emulator/disk/jvc"
	"coco/emulator/wd1793"
)

// The cartridge's addresses, besides the host port.
const (
	latchAddress      = 0xFF40 // to FF47; write only
	controllerAddress = 0xFF48 // to FF4F: the WD1793's four registers, twice
)

// Bits of the latch.
const (
	latchDrives = 0x07 // drives 0 to 2
	latchMotor  = 0x08
	latchNMI    = 0x20 // double density, which also lets INTRQ raise NMI
	latchSide   = 0x40 // side 1, or drive 3 if no other is selected
	latchHalt   = 0x80 // hold the processor while DRQ is low; INTRQ clears it
)

const (
	maxDrives    = 4
	lastCylinder = 83 // where the head meets its stop

	finishTime  = 60 * emulator.TicksPerCycle // two bytes of CRC
	timeoutTime = emulator.TicksPerSecond     // for a transfer that nobody serves
	restTime    = emulator.TicksPerSecond     // without a write, before the host is updated
)

// Cartridge is the disk controller with its ROM. It implements emulator.Cartridge.
//
// DRQ is low during a command only while it finishes. Halting the processor
// for that time comes to the same as finishing at its next access, so the
// cartridge does that, and never asserts HALT.
type Cartridge struct {
	rom        []byte
	cable      cable
	controller *wd1793.Chip
	port       hostPort
	interrupt  bool           // INTRQ
	finishAt   emulator.Ticks // when the controller's command ends
	restAt     emulator.Ticks
}

// NewCartridge returns a cartridge with rom at $C000 and up to four drives,
// from drive 0. A nil drive is an empty one.
func NewCartridge(rom []byte, drives ...*Drive) *Cartridge {
	c := &Cartridge{rom: rom}
	copy(c.cable.drives[:], drives)
	c.powerOn()
	return c
}

func (c *Cartridge) powerOn() {
	c.controller = wd1793.New(&c.cable)
	c.cable.latch, c.port, c.interrupt = 0, hostPort{}, false
	c.finishAt, c.restAt = emulator.Never, emulator.Never
}

// Reset is the reset button. Open files are forgotten.
func (c *Cartridge) Reset() {
	c.powerOn()
	c.cable.each((*Drive).release)
}

// ROM returns the ROM.
func (c *Cartridge) ROM() []byte { return c.rom }

// Read is a read of $FF40-$FF5F.
func (c *Cartridge) Read(addr uint16, now emulator.Ticks) byte {
	switch {
	case addr >= portData:
		return c.port.read(addr)
	case addr < controllerAddress:
		return 0
	}
	register, phase := wd1793.Register(addr&3), c.controller.Phase()
	if register == wd1793.Control {
		c.interrupt = false
	}
	v := c.controller.Read(register)
	c.afterAccess(phase, now)
	return v
}

// Write is a write to $FF40-$FF5F.
func (c *Cartridge) Write(addr uint16, v byte, now emulator.Ticks) {
	phase := c.controller.Phase()
	switch register := wd1793.Register(addr & 3); {
	case addr == portDrive:
		c.port.selectDrive(c.cable.drive(int(v)))
	case addr >= portData:
		c.port.write(addr, v)
	case addr < controllerAddress:
		c.cable.latch = v
		c.afterAccess(phase, now)
	default:
		c.interrupt = c.interrupt && register != wd1793.Control
		c.controller.Write(register, v)
		c.afterAccess(phase, now)
	}
}

// afterAccess sets the timers, given the controller's phase before the access.
func (c *Cartridge) afterAccess(before wd1793.Phase, now emulator.Ticks) {
	switch phase := c.controller.Phase(); phase {
	case wd1793.Idle:
		c.finishAt = emulator.Never
	case before:
		if phase == wd1793.Finishing && c.cable.latch&latchHalt != 0 {
			c.finishAt = now
		}
	case wd1793.Finishing:
		c.finishAt = now + finishTime
	default:
		c.finishAt = now + timeoutTime
	}
	if c.cable.written {
		c.cable.written, c.restAt = false, now+restTime
	}
}

// Lines returns the state of NMI, and when the cartridge next has work to do.
func (c *Cartridge) Lines(now emulator.Ticks) (emulator.CartridgeLines, emulator.Ticks) {
	if now >= c.finishAt {
		c.finishAt, c.interrupt = emulator.Never, c.controller.Finish()
		c.cable.latch &^= latchHalt
	}
	if now >= c.restAt {
		c.restAt = emulator.Never
		c.cable.each(func(d *Drive) { d.note(d.medium.rest()) })
	}
	return emulator.CartridgeLines{NMI: c.interrupt && c.cable.latch&latchNMI != 0}, min(c.finishAt, c.restAt)
}

// cable joins the controller to whichever drive the latch selects.
type cable struct {
	drives  [maxDrives]*Drive
	latch   byte
	written bool // since the cartridge last looked
}

func (c *cable) drive(n int) *Drive {
	if n >= maxDrives {
		return nil
	}
	return c.drives[n]
}

func (c *cable) each(do func(*Drive)) {
	for _, d := range c.drives {
		if d != nil {
			do(d)
		}
	}
}

// selected returns the drive and side that the latch picks, or nil.
func (c *cable) selected() (d *Drive, side int) {
	if c.latch&latchSide != 0 {
		if c.latch&latchDrives == 0 {
			return c.drives[3], 0
		}
		side = 1
	}
	return c.drive(bits.TrailingZeros8(c.latch & latchDrives)), side
}

func (c *cable) Ready() bool {
	d, _ := c.selected()
	return d != nil && c.latch&latchMotor != 0
}

func (c *cable) Protected() bool {
	d, _ := c.selected()
	return d != nil && d.medium.protected()
}

// Formattable keeps DSKINI from emptying a folder.
func (c *cable) Formattable() bool {
	d, _ := c.selected()
	return !d.holdsFolder()
}

func (c *cable) Cylinder() int {
	if d, _ := c.selected(); d != nil {
		return d.cylinder
	}
	return 0
}

func (c *cable) Step(tracks int) {
	if d, _ := c.selected(); d != nil {
		d.cylinder = max(0, min(d.cylinder+tracks, lastCylinder))
	}
}

func (c *cable) ReadSector(sector int) ([]byte, error) {
	d, side := c.selected()
	if d == nil {
		return nil, wd1793.ErrNoSector
	}
	data, err := d.medium.read(jvc.Address{Track: d.cylinder, Side: side, Sector: sector})
	return data, sectorError(err)
}

func (c *cable) WriteSector(sector int, data []byte) error {
	d, side := c.selected()
	if d == nil || d.medium.protected() { // The latch can change during a transfer.
		return wd1793.ErrNoSector
	}
	c.written = true
	return sectorError(d.medium.write(jvc.Address{Track: d.cylinder, Side: side, Sector: sector}, data))
}

func sectorError(err error) error {
	if errors.Is(err, jvc.ErrMissing) {
		return wd1793.ErrNoSector
	}
	return err
}
