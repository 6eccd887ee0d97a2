// Package wd1793 emulates the Western Digital WD1793 floppy disk controller.
//
//	register  read     write
//	0         status   command
//	1         track    track
//	2         sector   sector
//	3         data     data
//
//	command  type  action           command  type  action
//	0x       I     restore          8x, 9x   II    read one or many sectors
//	1x       I     seek             Ax, Bx   II    write one or many sectors
//	2x, 3x   I     step again       Cx       III   read address
//	4x, 5x   I     step in          Dx       IV    force interrupt
//	6x, 7x   I     step out         Fx       III   write track
//
// The mechanics take no time. The head arrives at once, and DRQ stays high from
// the first byte of a transfer to the last. The chip has no clock: when Phase
// is not Idle, the board calls Finish after a suitable delay, which ends the
// command and raises INTRQ.
//
// Not emulated: single density, sectors of other than 256 bytes, deleted-data
// marks, the index pulse, and read track (Ex), which finds no record.
package wd1793

import "errors"

// Register is one of the chip's four addresses.
type Register uint8

// The registers.
const (
	Control Register = iota // status when read, command when written
	Track
	Sector
	Data
)

// Bits of the status register. Bits 1, 2 and 5 mean one thing after a type I
// command and another after the rest.
const (
	Busy           = 1 << 0
	DataRequest    = 1 << 1
	LostData       = 1 << 2
	AtTrackZero    = 1 << 2
	CRCError       = 1 << 3
	NotFound       = 1 << 4
	WriteFault     = 1 << 5
	WriteProtected = 1 << 6
	NotReady       = 1 << 7
)

// Commands, in the top four bits.
const (
	restore        = 0x00
	seek           = 0x10
	stepIn         = 0x40
	stepOut        = 0x60
	readSector     = 0x80
	writeSector    = 0xA0
	readAddress    = 0xC0
	forceInterrupt = 0xD0
	writeTrack     = 0xF0
)

// Options in a command.
const (
	verifyTrack  = 0x04 // type I
	updateTrack  = 0x10 // the three steps
	manySectors  = 0x10 // type II
	interruptNow = 0x08 // type IV
)

const (
	sectorSize = 256
	sizeCode   = 1    // sectorSize, as an address field gives it
	trackSize  = 6250 // bytes in one turn, in double density
)

// ErrNoSector is what a Drive returns for a sector that is not on the track.
// Any other error is a CRC error when reading and a write fault when writing.
var ErrNoSector = errors.New("no such sector")

// Drive is the mechanism at the end of the chip's cable.
type Drive interface {
	// Ready reports whether a disk is turning.
	Ready() bool
	// Protected reports whether the disk is write-protected.
	Protected() bool
	// Formattable reports whether write track is allowed on a disk that is not.
	Formattable() bool
	// Cylinder returns where the head is, which is also the track number
	// recorded there.
	Cylinder() int
	// Step moves the head inwards by so many tracks, or outwards if negative.
	Step(tracks int)
	// ReadSector returns a sector of the track under the head.
	ReadSector(sector int) ([]byte, error)
	// WriteSector replaces a sector of the track under the head.
	WriteSector(sector int, data []byte) error
}

// Phase is how far a command has got.
type Phase uint8

// The phases.
const (
	Idle         Phase = iota
	Transferring       // DRQ is high
	Finishing          // busy, with no more bytes to move
)

// Chip is a controller.
type Chip struct {
	drive               Drive
	command             byte
	faults              byte // the status bits that the command has set
	track, sector, data byte
	direction           int // of the last step
	phase               Phase
	buffer              []byte // the transfer in progress
	moved               int    // bytes of buffer
}

// New returns an idle controller that is wired to drive.
func New(drive Drive) *Chip { return &Chip{drive: drive, sector: 1, direction: 1} }

// Phase returns how far the current command has got.
func (c *Chip) Phase() Phase { return c.phase }

// Finish ends the current command, and reports whether there was one, which is
// when INTRQ rises. Ending a transfer early loses data.
func (c *Chip) Finish() (interrupt bool) {
	if c.phase == Transferring {
		c.faults |= LostData
	}
	interrupt, c.phase = c.phase != Idle, Idle
	return interrupt
}

// Read reads a register.
func (c *Chip) Read(r Register) byte {
	switch r {
	case Control:
		return c.status()
	case Track:
		return c.track
	case Sector:
		return c.sector
	}
	if c.phase == Transferring && !c.writing() {
		c.data = c.buffer[c.moved]
		c.advance()
	}
	return c.data
}

// Write writes a register.
func (c *Chip) Write(r Register, v byte) {
	switch r {
	case Control:
		c.start(v)
	case Track:
		c.track = v
	case Sector:
		c.sector = v
	case Data:
		c.data = v
		if c.phase == Transferring && c.writing() {
			c.buffer[c.moved] = v
			c.advance()
		}
	}
}

func (c *Chip) status() byte {
	status := c.faults
	set := func(bit byte, on bool) {
		if on {
			status |= bit
		}
	}
	set(Busy, c.phase != Idle)
	set(DataRequest, c.phase == Transferring)
	set(NotReady, !c.drive.Ready())
	if c.command < readSector {
		set(AtTrackZero, c.drive.Cylinder() == 0)
		set(WriteProtected, c.drive.Protected())
	}
	return status
}

func (c *Chip) writing() bool {
	return c.command&0xE0 == writeSector || c.command&0xF0 == writeTrack
}

func (c *Chip) start(command byte) {
	if command&0xF0 == forceInterrupt {
		c.abort(command)
		return
	}
	if c.phase != Idle {
		return
	}
	c.command, c.faults, c.phase = command, 0, Finishing
	switch {
	case command < readSector:
		c.position()
	case !c.drive.Ready():
	case c.writing() && c.drive.Protected(), command&0xF0 == writeTrack && !c.drive.Formattable():
		c.faults = WriteProtected
	case command < readAddress:
		c.startSector()
	case command&0xF0 == readAddress:
		c.sector = byte(c.drive.Cylinder())
		c.transfer(addressField(c.sector))
	case command&0xF0 == writeTrack:
		c.transfer(make([]byte, trackSize))
	default:
		c.faults = NotFound
	}
}

func (c *Chip) abort(command byte) {
	if c.phase == Idle {
		c.command, c.faults = restore, 0 // The status takes the form of type I.
	}
	c.phase = Idle
	if command&interruptNow != 0 {
		c.phase = Finishing
	}
}

// position carries out a type I command.
func (c *Chip) position() {
	switch c.command & 0xF0 {
	case restore:
		c.move(-c.drive.Cylinder())
		c.track = 0
	case seek:
		c.move(int(c.data) - int(c.track))
		c.track = c.data
	case stepIn, stepIn | updateTrack:
		c.step(1)
	case stepOut, stepOut | updateTrack:
		c.step(-1)
	default:
		c.step(c.direction)
	}
	if c.command&verifyTrack != 0 && int(c.track) != c.drive.Cylinder() {
		c.faults = NotFound
	}
}

func (c *Chip) step(direction int) {
	c.move(direction)
	if c.command&updateTrack != 0 {
		c.track += byte(direction)
	}
}

func (c *Chip) move(tracks int) {
	if tracks != 0 {
		c.direction = max(-1, min(tracks, 1))
		c.drive.Step(tracks)
	}
}

// startSector begins to read or write the sector that the registers name.
func (c *Chip) startSector() {
	if int(c.track) != c.drive.Cylinder() {
		c.faults = NotFound
		return
	}
	if c.writing() {
		c.transfer(make([]byte, sectorSize))
		return
	}
	if data, err := c.drive.ReadSector(int(c.sector)); c.check(err, CRCError) {
		c.transfer(data)
	}
}

func (c *Chip) transfer(buffer []byte) { c.buffer, c.moved, c.phase = buffer, 0, Transferring }

// advance counts one byte of the transfer, and acts on the last.
func (c *Chip) advance() {
	if c.moved++; c.moved < len(c.buffer) {
		return
	}
	c.phase = Finishing
	switch {
	case c.command&0xF0 == writeTrack:
		c.format()
	case c.command >= readAddress:
	case c.writing() && !c.check(c.drive.WriteSector(int(c.sector), c.buffer), WriteFault):
	case c.command&manySectors != 0:
		c.sector++
		c.startSector()
	}
}

// check records a drive's error in the status, and reports whether there was none.
func (c *Chip) check(err error, fault byte) bool {
	if errors.Is(err, ErrNoSector) {
		fault = NotFound
	}
	if err != nil {
		c.faults |= fault
	}
	return err == nil
}
