package isa

// An Index is the meaning of an indexed post-byte. The address is the sum of a
// base register, a constant offset and an accumulator.
type Index struct {
	Base        Register // X, Y, U, S, PC or None
	Accumulator Register // A, B, D or None
	Offset      int8     // a constant within the post-byte
	OffsetBytes uint8    // how many bytes of a constant follow it
	Step        int8     // added to Base afterwards
	Indirect    bool     // the sum is where to find the address

	// After the last byte come cycles that read ahead, and then idle ones.
	Prefetches, Idles uint8

	// Only an undocumented mode has bits that it sets in the address.
	Ones uint16
}

// indexModes goes by the low four bits of a post-byte 1RRImmmm. Where it gives
// no base, that is the register RR.
var indexModes = [16]Index{
	0x0: {Accumulator: None, Step: 1, Prefetches: 1, Idles: 2},                  // ,R+
	0x1: {Accumulator: None, Step: 2, Prefetches: 1, Idles: 3},                  // ,R++
	0x2: {Accumulator: None, Step: -1, Offset: -1, Prefetches: 1, Idles: 2},     // ,-R
	0x3: {Accumulator: None, Step: -2, Offset: -2, Prefetches: 1, Idles: 3},     // ,--R
	0x4: {Accumulator: None, Prefetches: 1},                                     // ,R
	0x5: {Accumulator: B, Prefetches: 1, Idles: 1},                              // B,R
	0x6: {Accumulator: A, Prefetches: 1, Idles: 1},                              // A,R
	0x7: {Accumulator: A, Prefetches: 1, Idles: 1},                              // undocumented
	0x8: {Accumulator: None, OffsetBytes: 1, Idles: 1},                          // n8,R
	0x9: {Accumulator: None, OffsetBytes: 2, Prefetches: 1, Idles: 2},           // n16,R
	0xA: {Base: PC, Accumulator: None, Ones: 0x00FF, Prefetches: 1, Idles: 3},   // undocumented
	0xB: {Accumulator: D, Prefetches: 2, Idles: 3},                              // D,R
	0xC: {Base: PC, Accumulator: None, OffsetBytes: 1, Idles: 1},                // n8,PC
	0xD: {Base: PC, Accumulator: None, OffsetBytes: 2, Prefetches: 1, Idles: 3}, // n16,PC
	0xE: {Base: None, Accumulator: None, Ones: 0xFFFF, Prefetches: 1, Idles: 4}, // undocumented
	0xF: {Base: None, Accumulator: None, OffsetBytes: 2, Prefetches: 1},         // [n16]
}

// Indexes gives the meaning of every post-byte.
var Indexes = func() (all [256]Index) {
	for post := range all {
		index := &all[post]
		if post&0x80 == 0 { // 0RRnnnnn
			*index = Index{Accumulator: None, Offset: int8(post<<3) >> 3, Prefetches: 1, Idles: 1}
		} else {
			*index = indexModes[post&0x0F]
			index.Indirect = post&0x10 != 0
		}
		if index.Base == 0 {
			index.Base = X + Register(post>>5&3)
		}
	}
	return all
}()
