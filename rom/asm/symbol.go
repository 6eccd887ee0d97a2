package asm

import (
	"fmt"
	"regexp"
)

// symbol is a label or constant. It is evaluated when asked for, so it may be
// used before it is defined.
type symbol struct {
	value expr
	at    *statement

	// The result of the last evaluation, and the pass in which that was.
	cached int
	err    error
	pass   int
}

var namePattern = regexp.MustCompile(`^\.?[A-Za-z_]\w*$`)

func isName(text string) bool { return namePattern.MatchString(text) }

// qualify puts the current global label before a local one.
func (a *assembler) qualify(name string) string {
	if name[0] == '.' {
		return a.scope + name
	}
	return name
}

func (a *assembler) define(name string, value expr, at *statement) error {
	if !isName(name) {
		return fmt.Errorf("%q is not a valid label", name)
	}
	if _, ok := registers[name]; ok {
		return fmt.Errorf("%s is a register, so it cannot be a label", name)
	}
	name = a.qualify(name)
	if first := a.symbols[name]; first != nil {
		return fmt.Errorf("%s is already defined at %s:%d", name, first.at.file, first.at.line)
	}
	a.symbols[name] = &symbol{value: value, at: at}
	return nil
}

// lookUp returns a symbol's value in the current layout.
func (a *assembler) lookUp(name string) (int, error) {
	s := a.symbols[name]
	if s == nil {
		return 0, fmt.Errorf("%s is not defined", name)
	}
	if s.pass == a.pass {
		return s.cached, s.err
	}
	if a.depth == maxDepth {
		return 0, fmt.Errorf("%s depends on more than %d constants in a row", name, maxDepth)
	}
	// An evaluation that comes back to this symbol finds the error.
	s.pass, s.cached, s.err = a.pass, 0, circularError(name)
	c := context{assembler: a, statement: s.at}
	a.depth++
	s.cached = s.value(&c)
	a.depth--
	s.err = c.err
	return s.cached, s.err
}

type circularError string

func (e circularError) Error() string { return string(e) + " is defined in terms of itself" }
