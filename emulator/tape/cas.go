package tape

import "bytes"

const (
	// romLeader is the length of the leader that BASIC writes.
	romLeader = 128
	// casLeader also covers the time in which the motor starts, for players that add no pause.
	casLeader = romLeader + 104
)

// Some emulators add a section of their own to a CAS file, between these marks.
var cueOpen, cueClose = []byte("[CUE"), []byte("CUE]")

// IsCAS reports whether a file starts as a CAS file does: with a leader, or
// with a name block after a little noise.
func IsCAS(file []byte) bool {
	const noise = 1024
	start := file[:min(len(file), noise)]
	if bytes.HasPrefix(start, bytes.Repeat([]byte{leaderByte}, 16)) {
		return true
	}
	blocks := casBlocks(start)
	return len(blocks) > 0 && blocks[0].Type == NameBlock && len(blocks[0].Payload) >= headerSize && blocks[0].isSound()
}

func casBlocks(file []byte) []Block {
	var f framer
	for len(file) > 0 {
		if !f.inBlock && bytes.HasPrefix(file, cueOpen) {
			_, file, _ = bytes.Cut(file, cueClose)
			continue
		}
		for bit := range 8 {
			f.push(uint16(file[0] >> bit & 1))
		}
		file = file[1:]
	}
	f.interrupt()
	return f.blocks
}

func appendCAS(file []byte, blocks []Block) []byte {
	if old := casBlocks(file); len(old) > 0 && old[len(old)-1].Cut {
		// Whatever comes next is read as the rest of that block.
		file = append(file, bytes.Repeat([]byte{leaderByte}, maxPayload)...)
	}
	for i, b := range blocks {
		leader := 0
		if b.Gap || i == 0 {
			leader = casLeader
		}
		file = append(file, b.framed(leader)...)
	}
	return file
}
