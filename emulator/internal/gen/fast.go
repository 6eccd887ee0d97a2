package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"coco/emulator/internal/fast/shape"
	"coco/emulator/m6809/isa"
	"coco/emulator/m6809/opcode"
)

// A handler is the fast core's code for an opcode in one shape. It finds what
// was decoded at the address at, and has the time in clock; mixed says whether
// the rate is address-dependent. If it cannot go on, it does "goto leave" before
// it has changed anything.
type handler struct {
	Key        shape.Key
	Name, Code string
}

// fastParts fills in fast.tmpl.
func fastParts() any {
	var all []handler
	for _, op := range opcode.Table {
		all = append(all, handlers(op)...)
	}
	slices.SortFunc(all, func(a, b handler) int { return cmp.Compare(a.Key, b.Key) })
	return map[string]any{"Handlers": all, "Rows": slices.Collect(slices.Chunk(all, 8))}
}

// handlers returns those of one opcode.
func handlers(op opcode.Op) (all []handler) {
	add := func(m meaning, way mode) {
		if !m.rare && (!m.peeks || way.commit == "") {
			name := strings.TrimSpace(op.Mnemonic + " " + way.name)
			all = append(all, handler{shape.KeyOf(&op, way.shape), name, localize(fast(op, m, way))})
		}
	}
	if op.Mode == opcode.RegisterPair {
		for post := range shape.Shape(256) {
			if first, second := isa.Pair(byte(post)); isCommonPair(first, second) {
				add(transfer(op.Mnemonic, placeOf(first), placeOf(second)), plain(op, post, fmt.Sprint(first, ",", second)))
			}
		}
		return all
	}
	m := meaningOf(op.Mnemonic)
	if op.Mnemonic == "rti" { // with E set in its frame, RTI is a pull of every register
		way := plain(op, shape.General, "")
		way.guard = leaveIf("c.ram[" + get(isa.S) + "]&FlagE == 0")
		add(meaning{pull: isa.S, list: isa.ListAll}, way)
	}
	for _, way := range modes(op) {
		add(m, way)
	}
	for list := range shape.Shape(256) {
		if m.list = byte(list); op.Mode == opcode.RegisterList && isCommonList(m) {
			add(m, plain(op, list, fmt.Sprintf("#$%02X", m.list)))
		}
	}
	return all
}

func isCommonPair(first, second isa.Register) bool {
	usual := func(r isa.Register) bool { return r.String() != "" && r != isa.PC }
	return usual(first) && usual(second) && first != second && first.Bits() == second.Bits()
}

func placeOf(r isa.Register) place {
	return place{get(r), func(v string) string { return set(r, v) }}
}

// fast is an instruction's meaning, done on plain memory.
func fast(op opcode.Op, m meaning, way mode) string {
	var operand string
	switch {
	case isImmediate(op):
		operand = lines(fmt.Sprintf("m := uint%d(ea)", m.reads), way.spend(false))
	case m.writes != 0:
		operand = lines(leaveIf("ea >= "+ramLimit(m.writes)), way.spend(false), when(m.reads != 0, "m := c.ram[ea]"))
	case m.reads != 0:
		operand = lines(fmt.Sprintf("var m uint%d", m.reads), read(m.reads, "m", way.spend(false), way.spend(true)))
	case m.peeks:
		operand = lines(leaveIf("ea >= sam.IOStart"), "if mixed && ea >= c.ramEnd {", way.spend(true), "} else {", way.spend(false), "}")
	default:
		operand = way.spend(false)
	}
	check, move := stack(m)
	work := lines(way.guard, check, operand, way.commit, "c.PC += "+way.size, move,
		strings.ReplaceAll(m.code, idle(1), idleCycle), when(m.writes != 0, store(m.writes, "int(ea)", "r")))
	return lines("at := c.PC", when(usesAddress.MatchString(work), way.address), work,
		when(strings.Contains(work, setsMasks), "if c.pending&^c.Masks != 0 {\nc.limit = 0\n}"))
}

var (
	usesAddress = regexp.MustCompile(`\bea\b`)
	hotField    = regexp.MustCompile(`\bc\.(PC|A|B|NZ|Carry)\b`)
	flagName    = regexp.MustCompile(`\bFlag[A-Z]\b`)
)

// localize moves a snippet into package fast, where the busiest registers are local variables.
func localize(code string) string {
	code = hotField.ReplaceAllStringFunc(code, func(field string) string { return strings.ToLower(field[len("c."):]) })
	return flagName.ReplaceAllString(code, "m6809.$0")
}
