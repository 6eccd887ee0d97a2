package asm

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

// statement is one line of source after expansion.
type statement struct {
	position
	text    string
	encode  encoder // nil if the line takes no room
	reserve bool    // its bytes are only set aside, so it may lie in RAM

	address int
	bytes   []byte
}

// encoder returns a statement's bytes for the current layout. After a fault it
// still returns as many bytes as it can, so that the layout settles.
type encoder func(c *context) []byte

// macro is the text between macro and endm.
type macro struct {
	position
	body []string
}

var errTooBig = fmt.Errorf("the source expands to more than %d lines or %d bytes", maxLines, maxText)
var errTooDeep = fmt.Errorf("includes and macros nest more than %d deep", maxNesting)

// readFile turns a file into statements. Like the other read methods, it
// returns only errors that must stop the reading, and reports the others.
func (a *assembler) readFile(name string, nesting int) error {
	data, err := fs.ReadFile(a.files, name)
	if err != nil {
		return err
	}
	at := position{file: name}
	for line := range strings.Lines(string(data)) {
		at.line++
		if err := a.readLine(at, strings.TrimRight(line, " \t\r\n"), nesting); err != nil {
			return err
		}
	}
	if a.recording != nil {
		return a.recording.wrap(errors.New("macro has no endm"))
	}
	return nil
}

func (a *assembler) readLine(at position, text string, nesting int) error {
	a.lines++
	a.text += len(text)
	if a.lines > maxLines || a.text > maxText {
		return at.wrap(errTooBig)
	}
	if nesting > maxNesting {
		return at.wrap(errTooDeep)
	}
	label, op, operand := splitLine(text)
	switch {
	case a.recording != nil && op == "endm":
		a.recording = nil
		return nil
	case a.recording != nil:
		a.recording.body = append(a.recording.body, text)
		return nil
	case op == "macro":
		a.report(at, a.startMacro(at, label))
		return nil
	}

	s := &statement{position: at, text: text}
	a.report(at, a.parse(s, label, op, operand))
	if op == "include" {
		return a.readIncludes(at, operand, nesting+1)
	}
	if m := a.macros[op]; m != nil {
		return a.readMacro(at, m, splitList(operand), nesting+1)
	}
	return nil
}

func (a *assembler) readIncludes(at position, operand string, nesting int) error {
	pattern, err := unquote(operand)
	if err != nil {
		return at.wrap(err)
	}
	names, err := fs.Glob(a.files, path.Join(path.Dir(at.file), pattern))
	if err != nil {
		return at.wrap(err)
	}
	if len(names) == 0 && !strings.Contains(pattern, "*") {
		return at.wrap(fmt.Errorf("no file %q to include", pattern))
	}
	for _, name := range names {
		if err := a.readFile(name, nesting); err != nil {
			return err
		}
	}
	return nil
}

func (a *assembler) startMacro(at position, name string) error {
	a.recording = &macro{position: at}
	if !isName(name) {
		return errors.New("macro needs a name")
	}
	if a.macros[name] != nil || directives[name] != nil || instructions[name] != nil {
		return fmt.Errorf("%s is already an operation", name)
	}
	a.macros[name] = a.recording
	return nil
}

var parameter = regexp.MustCompile(`\\[1-9]`)

func (a *assembler) readMacro(at position, m *macro, operands []string, nesting int) error {
	for _, line := range m.body {
		size := len(line)
		line = parameter.ReplaceAllStringFunc(line, func(p string) string {
			n := int(p[1] - '1')
			if n >= len(operands) {
				return ""
			}
			if size += len(operands[n]); size > maxText {
				return ""
			}
			return operands[n]
		})
		if size > maxText {
			return at.wrap(errTooBig)
		}
		if err := a.readLine(at, line, nesting); err != nil {
			return err
		}
	}
	return nil
}

// parse defines a statement's label, gives it an encoder and adds it to its block.
func (a *assembler) parse(s *statement, label, op, operand string) error {
	defer func() { a.add(s) }() // last, since the statement may start a block
	if op == "equ" {
		value, err := a.parseExpr(operand)
		if err != nil {
			return err
		}
		return a.define(label, value, s)
	}
	if label != "" {
		if label[0] != '.' {
			a.scope = label
		}
		if err := a.define(label, here, s); err != nil {
			return err
		}
	}
	if op == "" || op == "include" || a.macros[op] != nil {
		return nil
	}
	if directive := directives[op]; directive != nil {
		return directive(a, s, splitList(operand))
	}
	if modes := instructions[op]; modes != nil {
		var err error
		s.encode, err = a.parseInstruction(op, modes, operand)
		return err
	}
	return fmt.Errorf("unknown operation %q", op)
}

// splitLine returns a line's three fields, without its comment.
func splitLine(text string) (label, op, operand string) {
	label, text = cutWord(text[:indexOutsideQuotes(text, ';')])
	op, operand = cutWord(strings.TrimSpace(text))
	return strings.TrimSuffix(label, ":"), op, strings.TrimSpace(operand)
}

func cutWord(text string) (word, rest string) {
	if i := strings.IndexAny(text, " \t"); i >= 0 {
		return text[:i], text[i:]
	}
	return text, ""
}

// splitList splits operands at their commas.
func splitList(text string) []string {
	if text == "" {
		return nil
	}
	var items []string
	for {
		i := indexOutsideQuotes(text, ',')
		items = append(items, strings.TrimSpace(text[:i]))
		if i == len(text) {
			return items
		}
		text = text[i+1:]
	}
}

// indexOutsideQuotes returns the place of the first c that is in neither a
// string nor a character constant, or else len(text).
func indexOutsideQuotes(text string, c byte) int {
	quoted := false
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '"':
			quoted = !quoted
		case quoted:
			if text[i] == '\\' {
				i++
			}
		case isCharacter(text[i:]):
			i += 2
		case text[i] == c:
			return i
		}
	}
	return len(text)
}

// isCharacter tells whether text starts with a constant such as 'c'.
func isCharacter(text string) bool { return len(text) >= 3 && text[0] == '\'' && text[2] == '\'' }
