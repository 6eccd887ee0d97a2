package rsdos

import "encoding/binary"

// Kind says what a file holds.
type Kind uint8

// The kinds of file.
const (
	Basic Kind = iota
	Data
	MachineCode
	Text
)

// File is what a directory says about a file, apart from where it lies.
type File struct {
	Name  Name
	Kind  Kind
	ASCII bool
}

// Entry is one slot of the directory.
type Entry struct {
	File
	First     uint8 // the file's first granule
	LastBytes int   // bytes used in its last sector
}

// An entry takes EntrySize bytes, of which the first EntryUsed have a meaning.
const (
	EntrySize = 32
	EntryUsed = 16
)

// Positions in an entry, after the name.
const (
	entryKind = len(Name{}) + iota
	entryASCII
	entryFirst
	entryLastBytes
)

// First bytes of a slot that holds no file.
const (
	slotKilled = 0x00
	slotUnused = 0xFF // this slot and all after it
)

// DecodeEntry reads the first EntryUsed bytes of slot.
func DecodeEntry(slot []byte) Entry {
	return Entry{
		Name:      Name(slot),
		Kind:      Kind(slot[entryKind]),
		ASCII:     slot[entryASCII] != 0,
		First:     slot[entryFirst],
		LastBytes: int(binary.BigEndian.Uint16(slot[entryLastBytes:])),
	}
}

// Encode returns the EntrySize bytes that stand for e on a disk.
func (e Entry) Encode() []byte {
	slot := make([]byte, EntrySize)
	copy(slot, e.Name[:])
	slot[entryKind] = byte(e.Kind)
	if e.ASCII {
		slot[entryASCII] = 0xFF
	}
	slot[entryFirst] = e.First
	binary.BigEndian.PutUint16(slot[entryLastBytes:], uint16(e.LastBytes))
	return slot
}
