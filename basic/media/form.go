package media

import (
	"bytes"
	"slices"

	"coco/basic/token"
	"coco/emulator/disk/jvc"
	"coco/emulator/disk/rsdos"
	"coco/emulator/m6809/opcode"
	"coco/emulator/tape"
)

// Form is a format of host file.
type Form string

// The forms.
const (
	Text      Form = "text"
	Tokenized Form = "tokenized"
	CAS       Form = "cas"
	WAV       Form = "wav"
	DSK       Form = "dsk"
	BIN       Form = "bin"
	Cartridge Form = "cartridge"
)

// identify returns the form that the data's structure shows. Text has no
// structure, so it stands for everything else.
func identify(data []byte) Form {
	switch {
	case tape.IsWAV(data):
		return WAV
	case isDisk(data):
		return DSK
	case tape.IsCAS(data):
		return CAS
	case len(data) > recordSize && data[0] == segmentMark && be.Uint16(data[1:]) != 0:
		return BIN
	case len(data) >= tokenizedHeader && data[0] == tokenizedMark && be.Uint16(data[1:]) <= 0x8000:
		return Tokenized
	}
	return Text
}

// isDisk reports whether the data has an allocation table where a disk does.
// A few wrong entries are damage, to be reported with the file they belong to.
func isDisk(data []byte) bool {
	image, err := jvc.Parse(data)
	if err != nil {
		return false
	}
	table, err := image.Read(jvc.Address{Track: rsdos.DirectoryTrack, Sector: 2})
	if err != nil {
		return false
	}
	links := map[byte]bool{} // no granule is linked to twice
	plausible := 0
	for _, entry := range table[:rsdos.Granules] {
		if entry == 0xFF || entry&0xF0 == 0xC0 || entry < rsdos.Granules && !links[entry] {
			plausible++
		}
		links[entry] = true
	}
	return plausible >= rsdos.Granules*3/4
}

// A tokenized file starts with a mark and the length of the program.
const (
	tokenizedMark   = 0xFF
	tokenizedHeader = 3
)

// isBareProgram reports whether the data is a tokenized program without a
// header, as a tape holds it: all lines, each linked to the next.
func isBareProgram(data []byte) bool {
	lines, err := token.Lines(data)
	if err != nil || len(lines) == 0 {
		return false
	}
	base := be.Uint16(data) - uint16(token.Size(lines[:1])-2)
	return bytes.Equal(token.Link(lines, base), data)
}

// maxCartridge is as much of a cartridge as the machine can address.
const maxCartridge = 0x4000

// isCartridge reports whether the data is 6809 code from its first byte, or
// from just after the "DK" of a cartridge that extends BASIC. A cartridge has
// no header, so this is a judgement: it must have the size of a chip or else
// end in a loop, and must not be as even as noise.
func isCartridge(data []byte) bool {
	if len(data) > 2*maxCartridge || !slices.ContainsFunc(data, func(c byte) bool { return c > '~' }) || isNoise(data) {
		return false
	}
	start := 0
	if bytes.HasPrefix(data, []byte("DK")) {
		start = 2
	}
	const chipUnit = 256
	leaves, loops := firstJump(data, start)
	return leaves && len(data)%chipUnit == 0 || loops
}

// firstJump decodes instructions up to the first that always jumps, and says
// whether there is one and whether it goes back to one of them.
func firstJump(code []byte, at int) (found, loops bool) {
	const origin = 0xC000
	seen := map[int]bool{}
	for at < len(code) {
		i := slices.IndexFunc(opcode.Table[:], func(op opcode.Op) bool { return bytes.HasPrefix(code[at:], op.Bytes()) })
		if i < 0 || at+opcode.Table[i].Size > len(code) {
			break
		}
		op := opcode.Table[i]
		seen[at] = true
		at += op.Size
		switch {
		case op.Mnemonic == "bra":
			return true, seen[at+int(int8(code[at-1]))]
		case op.Mnemonic == "jmp" && op.Mode == opcode.Extended:
			return true, seen[int(be.Uint16(code[at-2:]))-origin]
		case op.Mnemonic == "jmp", op.Mnemonic == "lbra", op.Mnemonic == "rts":
			return true, false
		case op.Mode == opcode.Indexed:
			at += offsetSize(code[at-1])
		}
	}
	return false, false
}

// offsetSize returns the number of bytes that follow an indexed postbyte.
func offsetSize(postbyte byte) int {
	switch postbyte & 0x8F {
	case 0x88, 0x8C:
		return 1
	case 0x89, 0x8D, 0x8F:
		return 2
	}
	return 0
}

// isNoise reports whether two bytes of the data are about as seldom equal as
// chance makes them. In code they are equal several times as often.
func isNoise(data []byte) bool {
	const fewestToJudge, margin = 64, 1.6
	var counts [256]int
	equalPairs := 0
	for _, c := range data {
		equalPairs += counts[c]
		counts[c]++
	}
	pairs := len(data) * (len(data) - 1) / 2
	return len(data) >= fewestToJudge && float64(equalPairs) < margin*float64(pairs)/256
}
