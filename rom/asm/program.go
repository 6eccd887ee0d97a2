package asm

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// program collects the results of a layout that has no faults.
func (a *assembler) program() *Program {
	slices.Sort(a.exports)
	p := &Program{
		Image:   slices.Clone(padding[:a.Size]),
		Symbols: map[string]int{},
		Exports: slices.Compact(a.exports),
		Free:    a.Size,
		macros:  a.macros,
		Usage:   map[string]int{},
		blocks:  a.blocks,
	}
	for name, s := range a.symbols {
		p.Symbols[name] = s.cached
	}
	for _, b := range a.blocks {
		for _, s := range b.statements {
			if len(s.bytes) > 0 && a.inImage(s.address) {
				copy(p.Image[s.address-a.Origin:], s.bytes)
				p.Free -= len(s.bytes)
				p.Usage[s.file] += len(s.bytes)
			}
		}
	}
	return p
}

// Listing returns each line of source beside its address and first bytes, and
// then the symbols.
func (p *Program) Listing() string {
	const shown = 5 // enough for any instruction
	var out strings.Builder
	for _, b := range p.blocks {
		for _, s := range b.statements {
			code := s.bytes[:min(len(s.bytes), shown)]
			if s.reserve {
				code = nil
			}
			fmt.Fprintf(&out, "%04X %-10X %-32s %s\n", s.address, code, fmt.Sprintf("%s:%d", s.file, s.line), s.text)
		}
	}
	for _, name := range sortedKeys(p.Symbols) {
		fmt.Fprintf(&out, "%04X %s\n", uint16(p.Symbols[name]), name)
	}
	return out.String()
}
