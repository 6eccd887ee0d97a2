// Package opcode describes each documented instruction of the Motorola 6809
// once. The assembler encodes from this table and the CPU is tested against it.
package opcode

// Mode is the way an instruction finds its operand.
type Mode uint8

// The addressing modes.
const (
	Inherent     Mode = iota // no operand
	Immediate8               // a byte follows
	Immediate16              // a word follows
	Direct                   // a byte follows; DP supplies the high half of the address
	Indexed                  // a postbyte follows, then up to two offset bytes
	Extended                 // an address follows
	Relative8                // a signed byte offset follows
	Relative16               // a word offset follows
	RegisterPair             // a postbyte names two registers (EXG, TFR)
	RegisterList             // a postbyte has a bit per register (PSH, PUL)
)

// Op is one instruction in one addressing mode.
type Op struct {
	// Code is the opcode, with its page prefix ($10 or $11), if any, as the high byte.
	Code     uint16
	Mnemonic string
	Mode     Mode
	// Size counts all the bytes except an indexed offset.
	Size int
	// Cycles is the least time taken. Indexing, each byte pushed or pulled, a
	// long conditional branch that is taken and a full RTI frame add to it.
	Cycles int
}

// Bytes returns the opcode as it is stored: its prefix, if any, comes first.
func (op Op) Bytes() []byte {
	if op.Code > 0xFF {
		return []byte{byte(op.Code >> 8), byte(op.Code)}
	}
	return []byte{byte(op.Code)}
}
