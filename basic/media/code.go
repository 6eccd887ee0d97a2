package media

import (
	"encoding/binary"
	"errors"
	"fmt"
)

var be = binary.BigEndian

// A BIN file is a series of records, each a mark, a length and an address. A
// segment's record is followed by its bytes; the last gives the start address.
const (
	recordSize  = 5
	segmentMark = 0x00
	execMark    = 0xFF
)

// Code is a machine-code program.
type Code struct {
	Segments []Segment // at least one, in the order of loading
	Exec     uint16
}

// Segment is a run of bytes to load. It does not pass $FFFF.
type Segment struct {
	Address uint16
	Data    []byte
}

// ParseCode reads a BIN file, as LOADM does.
func ParseCode(bin []byte) (*Code, error) {
	var code Code
	for len(bin) >= recordSize {
		mark, length, address := bin[0], int(be.Uint16(bin[1:])), be.Uint16(bin[3:])
		bin = bin[recordSize:]
		number := len(code.Segments) + 1
		switch {
		case mark == execMark && number == 1:
			return nil, errors.New("the machine code has no bytes to load")
		case mark == execMark:
			code.Exec = address
			return &code, nil
		case mark != segmentMark:
			return nil, fmt.Errorf("the machine code is damaged at segment %d", number)
		case length > len(bin):
			return nil, fmt.Errorf("the machine code is cut short in segment %d", number)
		case int(address)+length > 1<<16:
			return nil, fmt.Errorf("segment %d of the machine code runs past the end of memory", number)
		case length > 0:
			code.Segments = append(code.Segments, Segment{address, bin[:length]})
		}
		bin = bin[length:]
	}
	return nil, errors.New("the machine code is cut short before its start address")
}

// Bytes returns the program as a BIN file.
func (c *Code) Bytes() []byte {
	var bin []byte
	record := func(mark byte, length int, address uint16) {
		bin = be.AppendUint16(be.AppendUint16(append(bin, mark), uint16(length)), address)
	}
	for _, s := range c.Segments {
		record(segmentMark, len(s.Data), s.Address)
		bin = append(bin, s.Data...)
	}
	record(execMark, 0, c.Exec)
	return bin
}
