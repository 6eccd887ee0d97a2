// Package shape sorts instructions by the handler that runs them. It is the
// agreement between package fast's decoder and the generator of its handlers.
package shape

import "coco/emulator/m6809/opcode"

// The fields of an indexed post-byte.
const (
	NotShort = 0x80 // clear when the low five bits are an offset
	Indirect = 0x10
	ModeMask = 0x0F
)

// The documented values of a post-byte's mode.
const (
	Increment1 = 0x0
	Increment2 = 0x1
	Decrement1 = 0x2
	Decrement2 = 0x3
	NoOffset   = 0x4
	OffsetB    = 0x5
	OffsetA    = 0x6
	Offset8    = 0x8
	Offset16   = 0x9
	OffsetD    = 0xB
	Relative8  = 0xC
	Relative16 = 0xD
	Absolute   = 0xF
)

// IsIndirect reports whether an indexed post-byte asks for indirection.
func IsIndirect(post byte) bool { return post&(NotShort|Indirect) == NotShort|Indirect }

// OffsetBytes returns how many bytes follow an indexed post-byte.
func OffsetBytes(post byte) int {
	switch post & (NotShort | ModeMask) {
	case NotShort | Offset8, NotShort | Relative8:
		return 1
	case NotShort | Offset16, NotShort | Relative16, NotShort | Absolute:
		return 2
	}
	return 0
}

// A Shape tells apart the handlers of one opcode. Below 256, it is the one
// post-byte of a PSH, PUL, TFR or EXG that the handler serves.
type Shape uint16

// The shapes that serve many post-bytes.
const (
	Short   Shape = 256 + iota // indexed by a constant within the post-byte
	Byte                       // indexed by a constant byte
	Stepped                    // auto-increment or auto-decrement
	General                    // anything else
)

// A Key names a handler.
type Key uint32

// KeyOf returns the key of an opcode's handler for a shape.
func KeyOf(op *opcode.Op, s Shape) Key { return Key(op.Code)<<16 | Key(s) }

// Keys returns the handlers that could run an instruction, best first. post is
// the byte after its opcode.
func Keys(op *opcode.Op, post byte) []Key {
	general := KeyOf(op, General)
	switch op.Mode {
	case opcode.RegisterList, opcode.RegisterPair:
		return []Key{KeyOf(op, Shape(post)), general}
	case opcode.Indexed:
		switch mode, direct := post&ModeMask, !IsIndirect(post); {
		case post&NotShort == 0, direct && mode == NoOffset:
			return []Key{KeyOf(op, Short)}
		case direct && mode == Offset8:
			return []Key{KeyOf(op, Byte)}
		case direct && mode <= Decrement2:
			return []Key{KeyOf(op, Stepped)}
		case mode <= Decrement2, mode == 0x7, mode == 0xA, mode == 0xE: // rare, or undocumented
			return nil
		}
	}
	return []Key{general}
}
