package emulator

import (
	"math/bits"

	"coco/emulator/sam"
)

const cartridgeStart = sam.ROMStart + ROMSize

// Cartridge is a device in the expansion slot. If it has a method Reset(), the
// reset button calls it.
type Cartridge interface {
	// ROM returns what appears at $C000, which is read once, on insertion.
	ROM() []byte
	// Read and Write are the processor's accesses to $FF40-$FF5F.
	Read(addr uint16, now Ticks) byte
	Write(addr uint16, v byte, now Ticks)
	// Lines returns the lines that the device asserts, and when they may next
	// change by themselves, or Never. It is called then, and after each access.
	Lines(now Ticks) (lines CartridgeLines, next Ticks)
}

// CartridgeLines are the signals from a cartridge to the machine.
type CartridgeLines struct {
	NMI  bool // interrupts the processor on becoming true
	Halt bool // holds the processor between instructions
	CART bool // pulses PIA1's CB1, which makes BASIC start the cartridge
}

// ProgramPak is a cartridge that holds only a ROM, and starts by itself.
type ProgramPak []byte

// ROM returns the cartridge's contents.
func (p ProgramPak) ROM() []byte { return p }

// Read finds nothing.
func (ProgramPak) Read(uint16, Ticks) byte { return pulledUp }

// Write does nothing.
func (ProgramPak) Write(uint16, byte, Ticks) {}

// Lines always asserts CART.
func (ProgramPak) Lines(Ticks) (CartridgeLines, Ticks) { return CartridgeLines{CART: true}, Never }

type cartridgePort struct {
	device Cartridge
	lines  CartridgeLines
	next   Ticks
}

// Insert plugs in a cartridge; nil empties the slot. A small ROM repeats, as
// the chip that would hold it does.
func (m *Machine) Insert(c Cartridge) {
	m.cartridge = cartridgePort{device: c, next: Never}
	var image []byte
	if c != nil {
		image = c.ROM()
	}
	if len(image) == 0 {
		m.core.SetROMEnd(cartridgeStart)
	} else {
		var slot [ROMSize]byte
		chipSize := 1 << bits.Len(uint(len(image)-1))
		for at := 0; at < len(slot); at += chipSize {
			copy(slot[at:], image)
		}
		m.core.LoadROM(cartridgeStart, slot[:])
		m.core.SetROMEnd(sam.IOStart)
	}
	m.pollCartridge()
}

func (m *Machine) pollCartridge() {
	port := &m.cartridge
	if port.device == nil {
		return
	}
	m.core.Yield()
	nmi := port.lines.NMI
	port.lines, port.next = port.device.Lines(m.now)
	if port.lines.NMI && !nmi {
		m.core.NMI()
	}
}
