package emulator

import "coco/emulator/sam"

// The I/O page, in blocks of 32 addresses.
const (
	ioBlockMask = 0xFFE0
	ioPIA0      = 0xFF00
	ioPIA1      = 0xFF20
	ioCartridge = 0xFF40
	ioSAM       = 0xFFC0
	ioVectors   = 0xFFE0 // reads the end of the built-in ROM

	idleAddress = 0xFFFF
)

// Peek returns the byte at addr without any side effect. The cartridge's
// registers cannot be read that way, and appear unmapped.
func (m *Machine) Peek(addr uint16) byte { return m.peek(addr, m.idleByte()) }

// Read reads addr as the processor would, but in no time.
func (m *Machine) Read(addr uint16) byte { return m.read(addr, m.idleByte()) }

// peek finds the byte floating wherever nothing is mapped, and so does read.
func (m *Machine) peek(addr uint16, floating byte) byte {
	if physical, ok := m.sam.RAMAddress(addr); ok {
		return m.RAM()[physical]
	}
	switch block := addr & ioBlockMask; {
	case addr < m.core.ROMEnd():
		return m.core.ROM(addr)
	case block == ioPIA0 || block == ioPIA1:
		return m.peekPIA(addr)
	case block == ioVectors:
		return m.core.ROM(addr - ROMSize)
	}
	return floating
}

func (m *Machine) read(addr uint16, floating byte) byte {
	switch block := addr & ioBlockMask; {
	case block == ioPIA0 || block == ioPIA1:
		return m.readPIA(addr)
	case block == ioCartridge && m.cartridge.device != nil:
		v := m.cartridge.device.Read(addr, m.now)
		m.pollCartridge()
		return v
	}
	return m.peek(addr, floating)
}

// Write writes addr as the processor would, but in no time.
func (m *Machine) Write(addr uint16, v byte) {
	if physical, ok := m.sam.RAMAddress(addr); ok {
		m.RAM()[physical] = v
		return
	}
	switch block := addr & ioBlockMask; {
	case block == ioPIA0 || block == ioPIA1:
		m.writePIA(addr, v)
	case block == ioCartridge && m.cartridge.device != nil:
		m.cartridge.device.Write(addr, v, m.now)
		m.pollCartridge()
	case block == ioSAM:
		m.catchUpVideo()
		if m.sam.Write(addr) {
			m.core.Yield()
		}
	}
}

// idleByte returns what the data bus carries in an idle cycle.
func (m *Machine) idleByte() byte { return m.core.ROM(idleAddress - ROMSize) }

// bus is the machine as the processor sees it: each access takes time.
type bus Machine

func (b *bus) Read(addr uint16) byte {
	b.spend(addr, 1)
	b.lastByte = (*Machine)(b).read(addr, b.lastByte)
	return b.lastByte
}

func (b *bus) Write(addr uint16, v byte) {
	b.spend(addr, 1)
	b.lastByte = v
	(*Machine)(b).Write(addr, v)
}

func (b *bus) Idle(n int) {
	b.spend(idleAddress, n)
	b.lastByte = (*Machine)(b).idleByte()
}

func (b *bus) spend(addr uint16, cycles int) {
	if b.sam.IsFast(addr) {
		b.now = sam.AfterFast(b.now, cycles)
	} else {
		b.now = sam.AfterSlow(b.now, cycles)
	}
}
