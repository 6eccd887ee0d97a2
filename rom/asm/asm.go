// Package asm assembles Motorola 6809 source into a ROM image.
//
// # Lines
//
// A line is an optional label in the first column (a colon may follow it), an
// operation and its operands. A semicolon starts a comment. Names are case
// sensitive; operations and registers are lower case. A label that starts with
// a dot is local to the last code or data label that does not, and is known
// elsewhere as global.local.
//
// # Expressions
//
// Operators and their precedence are those of C. Terms are names, decimal,
// $hex, %binary, 'c', and * for the address of the line.
//
// # Instructions
//
// The direct page and the shortest index offset are chosen where they fit;
// < forces a byte and > a word. jbra, jbsr, jbeq and so on are short branches
// where those reach, and otherwise jmp, jsr or a long branch.
//
// # Directives
//
//	name equ value           define a constant
//	org address              continue at an address; only reserved bytes may lie outside the image
//	section name             start a block that goes in the first gap it fits
//	section name, address    start a block at a fixed address
//	setdp page               say what DP holds, until the next setdp (0 at first)
//	rmb count                reserve bytes
//	fcb, fcc item, ...       bytes and "strings"
//	fcs item, ...            the same, with 128 added to the last byte
//	fdb value, ...           words
//	fill value, count        repeat a byte
//	align n                  pad to a multiple of n, in a block at a fixed address
//	include "pattern"        assemble the matching files, relative to this one, in name order
//	assert value, "message"  fail if the value is 0
//	export name, ...         list names in Program.Exports
//	name macro ... endm      define an operation; \1 to \9 are its operands
package asm

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
)

// Limits past which source is refused.
const (
	maxNesting = 32      // includes and macro calls inside one another
	maxDepth   = 200     // an expression's operators, or constants defined by one another
	maxLines   = 200_000 // after includes and macros are expanded
	maxText    = 1 << 24 // bytes in those lines
	maxErrors  = 30      // reported at once
)

// Target says where an image lies in memory and what its source may refer to.
type Target struct {
	Origin, Size int
	// Base, if not nil, lends its symbols and macros.
	Base *Program
}

// Program is the result of an assembly.
type Program struct {
	// Image holds Target.Size bytes. Those that nothing occupies are $FF.
	Image   []byte
	Symbols map[string]int
	// Exports are the names given to export, sorted.
	Exports []string
	// Free counts the bytes of Image that nothing occupies.
	Free int
	// Usage counts the bytes of Image that each source file occupies.
	Usage map[string]int

	blocks []*block
	macros map[string]*macro
}

// Error is a fault in one line of source.
type Error struct {
	File string
	Line int
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// assembler holds the state of one assembly.
type assembler struct {
	Target
	files   fs.FS
	symbols map[string]*symbol
	macros  map[string]*macro
	blocks  []*block
	exports []string
	errs    []error

	// While reading.
	scope       string // the last global label
	page        expr   // the operand of the last setdp
	recording   *macro
	lines, text int // read so far

	// While laying out.
	pass  int
	depth int // of constants under evaluation
}

// Assemble assembles the file root. Faults in the source come back as *Error
// values, joined.
func Assemble(files fs.FS, root string, target Target) (*Program, error) {
	a := &assembler{
		Target:  target,
		files:   files,
		symbols: map[string]*symbol{},
		macros:  map[string]*macro{},
		page:    constant(0),
	}
	if target.Base != nil {
		maps.Copy(a.macros, target.Base.macros)
		for name, value := range target.Base.Symbols {
			a.symbols[name] = &symbol{value: constant(value), at: &statement{file: "the base image"}}
		}
	}
	if err := a.readFile(root, 0); err != nil {
		return nil, err
	}
	if len(a.errs) > 0 {
		return nil, errors.Join(a.errs...)
	}
	if err := a.layOut(); err != nil {
		return nil, err
	}
	return a.program(), nil
}

// position is a line of a source file.
type position struct {
	file string
	line int
}

func (p position) wrap(err error) error { return &Error{File: p.file, Line: p.line, Err: err} }

// report notes a fault, if there is one, and lets the assembly go on to find others.
func (a *assembler) report(at position, err error) {
	if err != nil && len(a.errs) < maxErrors {
		a.errs = append(a.errs, at.wrap(err))
	}
}
