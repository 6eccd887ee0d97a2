// Package tape reads and writes cassettes as CAS and WAV files, and plays and
// records them on the machine's cassette port.
//
// A bit is one cycle, short for 1 and long for 0, and bytes go low bit first.
// A CAS file holds those bytes, and a WAV file their sound. They form blocks:
//
//	55 3C type length payload checksum 55
//
// A file is a name block, data blocks and an end block. Wherever the motor may
// have stopped, a leader of 55s comes first.
//
// Only such blocks are read, at any steady speed. Sound in another coding is
// left as it is in its file, but is not played.
package tape

import "bytes"

// BlockType says what part of a file a block is.
type BlockType byte

// The types of block.
const (
	NameBlock BlockType = 0x00
	DataBlock BlockType = 0x01
	EndBlock  BlockType = 0xFF
)

const (
	leaderByte = 0x55
	syncByte   = 0x3C
	maxPayload = 255
)

// Block is one block as it was read.
type Block struct {
	Type     BlockType
	Payload  []byte
	Checksum byte
	Gap      bool // a leader comes before it
	Cut      bool // the recording stops before its checksum
	stray    int  // signs of unreadable data between it and the block before
}

func newBlock(t BlockType, payload []byte, gap bool) Block {
	b := Block{Type: t, Payload: payload, Gap: gap}
	b.Checksum = b.sum()
	return b
}

func (b Block) sum() byte {
	sum := byte(b.Type) + byte(len(b.Payload))
	for _, c := range b.Payload {
		sum += c
	}
	return sum
}

func (b Block) isSound() bool { return !b.Cut && b.Checksum == b.sum() }

// framed returns the block's bytes after a leader of the given length. A block
// that was cut gets a wrong checksum.
func (b Block) framed(leader int) []byte {
	if b.Cut {
		b.Checksum = ^b.sum()
	}
	stream := append(bytes.Repeat([]byte{leaderByte}, leader+1), syncByte, byte(b.Type), byte(len(b.Payload)))
	return append(append(stream, b.Payload...), b.Checksum, leaderByte)
}

// framer finds blocks in a stream of bits, at any alignment.
type framer struct {
	blocks  []Block
	recent  uint16 // the last bits, the newest highest
	bits    int    // since the last block, or within the current one
	stray   int
	inBlock bool
	block   Block
	read    []byte // type, length and payload so far
}

const (
	// gapBits is the least distance between blocks that counts as a leader.
	gapBits = 16 * 8
	// pauseBits at the start of a block may be spoilt, as BASIC pauses there to add up its bytes.
	pauseBits = 2
)

func (f *framer) push(bit uint16) {
	f.recent = f.recent>>1 | bit<<15
	f.bits++
	switch {
	case f.inBlock:
		if f.bits%8 == 0 {
			f.take(byte(f.recent >> 8))
		}
	case f.recent>>pauseBits == (syncByte<<8|leaderByte)>>pauseBits:
		f.block = Block{Gap: f.bits >= gapBits || len(f.blocks) == 0, stray: f.stray}
		f.inBlock, f.bits, f.read = true, 0, nil
	case f.recent>>12 == 0b0110 || f.recent>>12 == 0b1001:
		f.stray++ // common in data, absent from leaders and from filler
	}
}

func (f *framer) take(c byte) {
	if len(f.read) < 2 || len(f.read) < 2+int(f.read[1]) {
		f.read = append(f.read, c)
		return
	}
	f.block.Checksum = c
	f.finish()
}

// interrupt marks a break in the stream.
func (f *framer) interrupt() {
	if f.inBlock {
		f.block.Cut = true
		f.finish()
	}
	f.bits = gapBits
}

func (f *framer) finish() {
	f.block.Type = DataBlock
	if len(f.read) >= 2 {
		f.block.Type, f.block.Payload = BlockType(f.read[0]), f.read[2:]
	}
	f.blocks = append(f.blocks, f.block)
	f.inBlock, f.bits, f.stray, f.recent = false, 0, 0, 0
}
