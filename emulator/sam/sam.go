// Package sam emulates the Motorola MC6883 synchronous address multiplexer,
// which makes the processor's clock, decodes its addresses and fetches the
// display's bytes.
//
// Its 16-bit register is written a bit at a time: a write to $FFC0+2n clears
// bit n, and one to the next address sets it.
//
//	bits 0-2    V   display mode
//	     3-9    F   display start, in units of 512 bytes
//	     10     P1  the upper 32K of RAM appears at $0000, unless TY is set
//	     11-12  R   processor rate
//	     13-14  M   memory size
//	     15     TY  RAM replaces the ROMs
//
// Not emulated: refresh, and the address scrambling of a wrong memory size.
package sam

// The parts of the address space.
const (
	ROMStart = 0x8000 // ROM, or RAM in all-RAM mode
	IOStart  = 0xFF00 // I/O, the SAM's register and the vectors
	// FastIOStart ends the part of the I/O page that is always slow.
	FastIOStart = 0xFF20
)

const (
	modeMask   = 0x0007
	startShift = 3
	startMask  = 0x7F
	startUnit  = 512
	bitP1      = 1 << 10
	bitR0      = 1 << 11
	bitR1      = 1 << 12
	bitTY      = 1 << 15
)

// SAM is the chip's register. Its zero value is its state after reset.
type SAM uint16

// Write sets or clears the bit that addr stands for, and reports whether that
// changed the processor's rate or memory map.
func (s *SAM) Write(addr uint16) (remapped bool) {
	before, bit := *s, addr>>1&15
	*s = *s&^(1<<bit) | SAM(addr&1)<<bit
	return (*s^before)&(bitP1|bitR0|bitR1|bitTY) != 0
}

// AllRAM reports whether RAM has replaced the ROMs.
func (s SAM) AllRAM() bool { return s&bitTY != 0 }

// Paged reports whether the upper 32K of RAM appears at $0000.
func (s SAM) Paged() bool { return s&(bitP1|bitTY) == bitP1 }

// RAMAddress returns the place in RAM that addr selects, if it selects RAM.
func (s SAM) RAMAddress(addr uint16) (physical uint16, ok bool) {
	if s.Paged() {
		return addr + ROMStart, addr < ROMStart
	}
	return addr, addr < ROMStart || s.AllRAM() && addr < IOStart
}

// Rate returns the processor's clock rate.
func (s SAM) Rate() Rate {
	switch {
	case s&bitR1 != 0:
		return Fast
	case s&bitR0 != 0:
		return AddressDependent
	}
	return Normal
}

// IsFast reports whether a cycle that puts addr on the bus is a fast one.
func (s SAM) IsFast(addr uint16) bool {
	if s&(bitR0|bitR1) != bitR0 {
		return s&bitR1 != 0
	}
	return addr >= FastIOStart || addr-ROMStart < IOStart-ROMStart && s&bitTY == 0
}
