package isa

import (
	"slices"
	"strings"

	"coco/emulator/m6809/opcode"
)

// The prefixes that select the second and third pages of the opcode map.
const (
	Page2 = 0x10
	Page3 = 0x11
)

// undocumented lists the opcodes that Motorola left out, other than those that
// lie beside a one-operand instruction. The mnemonics are our own.
var undocumented = []opcode.Op{
	{Code: Page2, Mnemonic: "prefix", Mode: opcode.Inherent},
	{Code: Page3, Mnemonic: "prefix", Mode: opcode.Inherent},
	{Code: 0x14, Mnemonic: "hang", Mode: opcode.Inherent},
	{Code: 0x15, Mnemonic: "hang", Mode: opcode.Inherent},
	{Code: 0xCD, Mnemonic: "hang", Mode: opcode.Inherent},
	{Code: 0x18, Mnemonic: "shiftcc", Mode: opcode.Inherent},
	{Code: 0x1B, Mnemonic: "nop", Mode: opcode.Inherent},
	{Code: 0x38, Mnemonic: "slowandcc", Mode: opcode.Immediate8},
	{Code: 0x3E, Mnemonic: "restart", Mode: opcode.Inherent},
	{Code: 0x4E, Mnemonic: "zeroa", Mode: opcode.Inherent},
	{Code: 0x5E, Mnemonic: "zerob", Mode: opcode.Inherent},
	{Code: 0x87, Mnemonic: "minus", Mode: opcode.Immediate8},
	{Code: 0xC7, Mnemonic: "minus", Mode: opcode.Immediate8},
	{Code: 0x8F, Mnemonic: "spillx", Mode: opcode.Immediate8},
	{Code: 0xCF, Mnemonic: "spillu", Mode: opcode.Immediate8},
	{Code: 0x108F, Mnemonic: "spilly", Mode: opcode.Immediate8},
	{Code: 0x10CF, Mnemonic: "spills", Mode: opcode.Immediate8},
	{Code: 0x1020, Mnemonic: "lbra", Mode: opcode.Relative16},
}

// neighbours gives the undocumented opcodes that follow a one-operand
// instruction in each of its modes. NGC negates with the carry as a borrow.
var neighbours = map[string][]string{"neg": {"neg", "ngc"}, "lsr": {"lsr"}, "dec": {"dec"}}

// Ops lists every opcode that has a meaning of its own, the documented ones first.
// Those that are not documented may lack a size and cycles.
var Ops = func() []opcode.Op {
	all := slices.Concat(opcode.Table[:], undocumented)
	for _, op := range opcode.Table {
		name := strings.TrimRight(op.Mnemonic, "ab")
		register := op.Mnemonic[len(name):]
		for _, neighbour := range neighbours[name] {
			op.Code, op.Mnemonic = op.Code+1, neighbour+register
			all = append(all, op)
		}
	}
	return all
}()

// Number is a place in Ops.
type Number uint16

// Documented reports whether Motorola lists the opcode.
func (n Number) Documented() bool { return int(n) < len(opcode.Table) }

// A page holds the Number of each opcode.
type page [256]Number

// pages ignores a prefix wherever it gives an opcode no meaning of its own.
var pages = func() (all [Page3 + 1]*page) {
	all[0] = new(page)
	for _, prefix := range []uint16{0, Page2, Page3} {
		p := *all[0]
		for n, op := range Ops {
			if op.Code>>8 == prefix {
				p[byte(op.Code)] = Number(n)
			}
		}
		all[prefix] = &p
	}
	return all
}()

// LookUp finds an opcode, given its prefix or 0.
func LookUp(prefix, code byte) Number { return pages[prefix][code] }
