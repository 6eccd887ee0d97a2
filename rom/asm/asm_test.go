package asm

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/emulator/m6809/opcode"
)

var testTarget = Target{Origin: 0x8000, Size: 0x400}

// assemble assembles lines that are separated by " / ".
func assemble(source string) (*Program, error) {
	files := fstest.MapFS{
		"main.asm":    {Data: []byte(strings.ReplaceAll(source, " / ", "\n"))},
		"parts/b.asm": {Data: []byte(" fcb 2\r\n include \"../leaf.asm\"\r\n")},
		"parts/a.asm": {Data: []byte(" fcb 1")},
		"leaf.asm":    {Data: []byte(" fcb 3")},
	}
	return Assemble(files, "main.asm", testTarget)
}

func used(p *Program) string { return fmt.Sprintf("%X", p.Image[:len(p.Image)-p.Free]) }

// encodings were worked out from Motorola's data sheet.
var encodings = map[string]string{
	" lda #-1":                   "86FF",
	" ldy #$1234":                "108E1234",
	" lda $12":                   "9612",
	" lda >$12":                  "B60012",
	" lda $1234":                 "B61234",
	" setdp $12 /  lda $1234":    "9634",
	" lda cell / cell equ 5":     "9605",
	" lda ,x /  lda 0,y":         "A684A6A4",
	" lda 15,u /  lda -16,s":     "A64FA670",
	" lda 16,x /  lda -128,x":    "A68810A68880",
	" lda 128,x /  lda $FFFF,x":  "A6890080A61F",
	" lda <1,x /  lda >1,x":      "A68801A6890001",
	" lda [1,y] /  lda [,x]":     "A6B801A694",
	" lda a,x /  lda b, y":       "A686A6A5",
	" lda [d,u]":                 "A6DB",
	" lda ,x+ /  ldd ,--s":       "A680ECE3",
	" lda ,-y /  ldd [,u++]":     "A6A2ECD1",
	" jmp [$A000]":               "6E9FA000",
	" leax *,pcr":                "308CFD",
	" ldy [*+300,pcr]":           "10AE9D0127",
	" tfr a,dp /  exg d,pc":      "1F8B1E05",
	" pshs d,x,u /  pulu s,pc":   "345637C0",
	" lslb /  blo * /  lbhs *":   "5825FE1024FFFC",
	" jbra *+129 /  jbra *+130":  "207F7E8084",
	" jbsr *-126 /  jbsr *-127":  "8D80BD7F83",
	" jbeq *+2 /  jbhs *+$104":   "270010240100",
	" lbra *":                    "16FFFD",
	" fcb 1+2*3, (1+2)*3, 7%4":   "070903",
	" fcb %101|8, 1<<4>>1, ~0&3": "0D0803",
	" fcb 2>1&&1!=1, !0, 9/2^1":  "000105",
	" fdb *+2, -2, * - *":        "8002FFFE0000",
	` fcc "a;,\"", 13 ; note`:    "613B2C220D",
	` fcb ';', ',', '"', '''`:    "3B2C2227",
	` fcs "OK"`:                  "4FCB",
	" fill 7, 2 /  align 4":      "0707FFFF",
	` include "parts/*.asm"`:     "010203",

	"one: nop / .l bra .l / two / .l bra one.l":                                      "1220FE20FC",
	" org 3 / v rmb 2 /  org *+1 / w rmb 1 /  section code /  fcb v, w":              "0306",
	"pair macro /  fcb \\2, \\1 /  endm / at pair 1, ',' /  fdb at":                  "2C018000",
	" section big /  fdb 1 /  section pin, $8001 /  fcb 2 /  section small /  fcb 3": "03020001",
}

func TestEncodings(t *testing.T) {
	for source, want := range encodings {
		p, err := assemble(source)
		if assert.NoError(t, err, source) {
			assert.Equal(t, want, used(p), source)
		}
	}
}

func TestEveryOpcodeCanBeWritten(t *testing.T) {
	operands := map[opcode.Mode]string{
		opcode.Immediate8: "#1", opcode.Immediate16: "#1", opcode.Direct: "1", opcode.Indexed: ",x",
		opcode.Extended: "$100", opcode.Relative8: "*", opcode.Relative16: "*",
		opcode.RegisterPair: "a,b", opcode.RegisterList: "a",
	}
	for _, op := range opcode.Table {
		p, err := assemble(" " + op.Mnemonic + " " + operands[op.Mode])
		require.NoError(t, err)
		assert.Equal(t, op.Bytes(), p.Image[:len(op.Bytes())], op.Mnemonic)
		assert.Equal(t, op.Size, len(p.Image)-p.Free, op.Mnemonic)
	}
}

var faults = map[string]string{
	" nop /  frob":                     `main.asm:2: unknown operation "frob"`,
	" lda nowhere":                     "nowhere is not defined",
	"unused equ nowhere":               "nowhere is not defined",
	" export nowhere":                  "nowhere is not defined",
	"l nop / l nop":                    "l is already defined at main.asm:1",
	"x nop":                            "x is a register",
	"9z nop":                           "not a valid label",
	"p equ q / q equ p":                "defined in terms of itself",
	" lda #256":                        "byte 256 is outside -128 to 255",
	" lda #1/0":                        "division by zero",
	" lda #(1":                         "missing )",
	" lda #1 2":                        `unexpected "2"`,
	" lda #$G":                         "bad number",
	" lda":                             "missing value",
	" sta #1":                          "does not take an immediate operand",
	" leax 5":                          "does not take a memory operand",
	" nop 1":                           "takes no operand",
	" lda <$100":                       "not on the direct page",
	" lda <200,x":                      "does not fit in a byte",
	" lda [,x+]":                       "not an indexed operand",
	" tfr a,x":                         "two registers of the same size",
	" pshs s":                          `cannot move "s"`,
	" beq *+130":                       "jbeq would reach",
	` assert 1>2, "order"`:             `assertion failed: "order"`,
	` fcc "open`:                       "not a string",
	" org 0 /  nop":                    "$0000 is outside the image",
	" org $83FF /  fdb 1":              "runs 1 bytes past the image",
	" fdb 1 /  org $8001 /  nop":       "overlaps the start by 1 bytes",
	" nop /  section s /  rmb $400":    "no room for the 1024 bytes of section s",
	" section s /  align 2":            "needs a block at a fixed address",
	" rmb end==$8000 / end":            "do not settle",
	` include "absent.asm"`:            "no file",
	` include "main.asm"`:              "nest more than 32 deep",
	"m macro /  m /  endm /  m":        "nest more than 32 deep",
	"m macro /  nop":                   "main.asm:1: macro has no endm",
	"lda macro /  endm":                "already an operation",
	" fcb " + strings.Repeat("(", 999): "more than 200 terms",

	`m macro /  m \1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1 /  endm /  m 1`: "expands to more than",
}

func TestFaults(t *testing.T) {
	for source, want := range faults {
		_, err := assemble(source)
		assert.ErrorContains(t, err, want, source)
	}
}

func TestFaultsAreReportedTogether(t *testing.T) {
	_, err := assemble(" lda one /  lda two")
	assert.EqualError(t, err, "main.asm:1: one is not defined\nmain.asm:2: two is not defined")
}

func TestBaseLendsSymbolsAndMacros(t *testing.T) {
	base, err := assemble("entry rts / call macro /  jsr \\1 /  endm")
	require.NoError(t, err)
	files := fstest.MapFS{"cart.asm": {Data: []byte(" call entry")}}
	p, err := Assemble(files, "cart.asm", Target{Origin: 0xC000, Size: 4, Base: base})
	require.NoError(t, err)
	assert.Equal(t, []byte{0xBD, 0x80, 0x00, 0xFF}, p.Image)
}

func TestReports(t *testing.T) {
	p, err := assemble(` export top, end / top ldd #1 /  include "leaf.asm" / end`)
	require.NoError(t, err)
	assert.Equal(t, []string{"end", "top"}, p.Exports)
	assert.Equal(t, map[string]int{"top": 0x8000, "end": 0x8004}, p.Symbols)
	assert.Equal(t, map[string]int{"main.asm": 3, "leaf.asm": 1}, p.Usage)
	assert.Regexp(t, `(?m)^8000 CC0001 +main.asm:2 +top ldd #1$`, p.Listing())
	assert.Contains(t, p.Listing(), "\n8004 end\n")
}

func FuzzAssemble(f *testing.F) {
	for _, cases := range []map[string]string{encodings, faults} {
		for source := range cases {
			f.Add(source)
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		if p, err := assemble(source); err == nil {
			assert.Len(t, p.Image, testTarget.Size)
			assert.GreaterOrEqual(t, p.Free, 0)
			p.Listing()
		}
	})
}
