// Package shape sorts instructions by the handler that runs them. It is the
// agreement between package fast's decoder and the generator of its handlers.
package shape

import (
	"coco/emulator/m6809/isa"
	"coco/emulator/m6809/opcode"
)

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
		index := &isa.Indexes[post]
		simple := !index.Indirect && index.Accumulator == isa.None
		switch {
		case simple && index.Step != 0:
			return []Key{KeyOf(op, Stepped)}
		case simple && index.OffsetBytes == 0:
			return []Key{KeyOf(op, Short)}
		case simple && index.OffsetBytes == 1:
			return []Key{KeyOf(op, Byte)}
		case index.Step != 0:
			return nil
		}
	}
	return []Key{general}
}
