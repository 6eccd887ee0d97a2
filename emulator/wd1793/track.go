package wd1793

import "encoding/binary"

// A field on the track is three sync bytes, a mark, its content and a CRC. An
// address field holds track, side, sector and size code.
const (
	sync          = 0xA1
	writeSync     = 0xF5 // what write track turns into sync
	addressMark   = 0xFE
	dataMark      = 0xFB
	addressSize   = 4
	addressSector = 2
)

// format stores the sectors in the stream that write track has collected.
func (c *Chip) format() {
	sector := -1
	for at := 1; at < len(c.buffer); at++ {
		if c.buffer[at-1] != writeSync {
			continue
		}
		switch mark, field := c.buffer[at], c.buffer[at+1:]; {
		case mark == addressMark && len(field) >= addressSize:
			sector = int(field[addressSector])
			at += addressSize
		case mark == dataMark && len(field) >= sectorSize && sector >= 0:
			if c.drive.WriteSector(sector, field[:sectorSize]) != nil {
				c.faults |= WriteFault
			}
			sector = -1
			at += sectorSize
		}
	}
}

// addressField returns what read address gives: that of sector 1, with its CRC.
func addressField(track byte) []byte {
	field := []byte{track, 0, 1, sizeCode}
	return binary.BigEndian.AppendUint16(field, crc(append([]byte{sync, sync, sync, addressMark}, field...)))
}

// crc is CRC-CCITT, starting from all ones.
func crc(data []byte) uint16 {
	const polynomial = 0x1021
	sum := uint16(0xFFFF)
	for _, b := range data {
		sum ^= uint16(b) << 8
		for range 8 {
			sum = sum<<1 ^ polynomial*(sum>>15)
		}
	}
	return sum
}
