package tape

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
)

// Kind says what a file holds.
type Kind byte

// The kinds of file.
const (
	Basic Kind = iota
	Data
	MachineCode
)

// NameLength is the length of the longest name.
const NameLength = 8

// Positions in a name block.
const (
	headerKind = NameLength + iota
	headerASCII
	headerGapped
	headerExec
	headerLoad = headerExec + 2
	headerSize = headerLoad + 2
)

// File is a name block and the data after it.
type File struct {
	Name       string // printable ASCII, without padding
	Kind       Kind
	ASCII      bool
	Gapped     bool   // the motor stops between blocks
	Exec, Load uint16 // for machine code, unless it is gapped and so holds a BIN file
	Data       []byte

	End    int   // index of the first block after the file, when read from a tape
	Damage error // names the first block that could not be read
}

// Blocks returns the file as BASIC would write it.
func (f File) Blocks() []Block {
	header := fmt.Appendf(nil, "%-*.*s", NameLength, NameLength, f.Name)
	header = append(header, byte(f.Kind), flag(f.ASCII), flag(f.Gapped))
	header = binary.BigEndian.AppendUint16(header, f.Exec)
	header = binary.BigEndian.AppendUint16(header, f.Load)
	blocks := []Block{newBlock(NameBlock, header, true)}
	add := func(t BlockType, payload []byte) {
		blocks = append(blocks, newBlock(t, payload, f.Gapped || len(blocks) == 1))
	}
	for payload := range slices.Chunk(f.Data, maxPayload) {
		add(DataBlock, payload)
	}
	add(EndBlock, nil)
	return blocks
}

func flag(set bool) byte {
	if set {
		return 0xFF
	}
	return 0
}

// Files returns the files on the tape, damaged ones included. Data whose name
// block is lost counts as a damaged data file.
func (t *Tape) Files() []File {
	var files []File
	for at := 0; at < len(t.Blocks); at = files[len(files)-1].End {
		files = append(files, t.fileAt(at))
	}
	return files
}

// Limits on Block.stray. Only the pause before a leader may hold noise.
const (
	strayInRun = 8
	strayInGap = 96
)

func (t *Tape) fileAt(start int) File {
	f := File{Kind: Data, End: start}
	damage := func(block int, what string) {
		if f.Damage == nil {
			f.Damage = fmt.Errorf("block %d of the tape %s", block+1, what)
		}
	}
	for ended := false; !ended; f.End++ {
		if f.End == len(t.Blocks) || f.End > start && t.Blocks[f.End].Type == NameBlock {
			damage(f.End-1, "is the last of a file that is cut short")
			break
		}
		b := t.Blocks[f.End]
		switch {
		case b.Cut:
			damage(f.End, "is cut short")
		case !b.isSound():
			damage(f.End, "has a wrong checksum")
		case f.End == start && (b.Type != NameBlock || len(b.Payload) < headerSize):
			damage(f.End, "has no name block before it")
		case f.End > start && (b.stray > strayInGap || b.stray > strayInRun && !f.Gapped && f.End > start+1):
			damage(f.End, "follows a block that cannot be read")
		}
		if b.Type != NameBlock {
			f.Data = append(f.Data, b.Payload...)
		} else if len(b.Payload) >= headerSize {
			f.readHeader(b.Payload)
		}
		ended = b.Type == EndBlock
	}
	return f
}

func (f *File) readHeader(header []byte) {
	name := slices.Clone(header[:NameLength])
	for i, c := range name {
		if c == 0 {
			name[i] = ' '
		} else if c < ' ' || c > '~' {
			name[i] = '?'
		}
	}
	f.Name = strings.TrimRight(string(name), " ")
	f.Kind = Kind(header[headerKind])
	f.ASCII = header[headerASCII] != 0
	f.Gapped = header[headerGapped] != 0
	f.Exec = binary.BigEndian.Uint16(header[headerExec:])
	f.Load = binary.BigEndian.Uint16(header[headerLoad:])
}
