// Command gen writes package fast's run_gen.go, with a handler for each useful
// pairing of an operation and a way to address its operand.
//
// The handlers are spelled out because Go inlines almost nothing into a function
// that large. They are made from snippets of Go, in which these names are in scope:
//
//	c, pc, a, b, nz, overflow, carry   the Core, and the registers held in locals
//	clock, mixed                       the time, and whether the rate is address-dependent
//	ea, m                              the operand's address and value
//
// A snippet that cannot go on does "goto leave" before it has changed anything.
package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"go/format"
	"log"
	"os"
	"slices"
	"strings"
	"text/template"

	"coco/emulator/internal/fast/shape"
	"coco/emulator/m6809/opcode"
)

//go:embed run.tmpl
var runTemplate string

type handler struct {
	Key        shape.Key
	Name, Code string
}

func main() {
	source, err := generate()
	if err == nil {
		err = os.WriteFile("run_gen.go", source, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func generate() ([]byte, error) {
	var all []handler
	for i := range opcode.Table {
		all = append(all, handlers(&opcode.Table[i])...)
	}
	slices.SortFunc(all, func(a, b handler) int { return cmp.Compare(a.Key, b.Key) })

	functions := template.FuncMap{"startsRow": func(i int) bool { return i%8 == 0 }}
	page := template.Must(template.New("run").Funcs(functions).Parse(runTemplate))
	var source bytes.Buffer
	if err := page.Execute(&source, map[string]any{"Handlers": all, "ByteOperations": byteOperations()}); err != nil {
		return nil, fmt.Errorf("filling in the template: %w", err)
	}
	return format.Source(source.Bytes())
}

// handlers returns those of one opcode; none if it is left to package m6809.
func handlers(op *opcode.Op) (all []handler) {
	add := func(s shape.Shape, detail, code string) {
		if code != "" {
			all = append(all, handler{shape.KeyOf(op, s), strings.TrimSpace(op.Mnemonic + " " + detail), code})
		}
	}
	switch op.Mode {
	case opcode.Relative8, opcode.Relative16:
		add(shape.General, "", branch(op))
	case opcode.RegisterPair:
		for _, pair := range registerPairs() {
			add(pair.post, pair.first+","+pair.second, lines(transfer(op, pair), spend(op.Cycles), advance(op.Size)))
		}
	case opcode.RegisterList:
		for _, list := range commonLists(op) {
			add(shape.Shape(list), listNames(op, list), stackFixed(op, list))
		}
		add(shape.General, "any list", stackAny(op))
	default:
		for _, mode := range modes(op) {
			add(mode.shape, mode.name, instruction(op.Mnemonic, mode))
		}
	}
	return all
}

// A byteOperation is an instruction that works on one byte of memory, in all its modes.
type byteOperation struct{ Name, Opcodes, Access, Code string }

func byteOperations() (all []byteOperation) {
	for _, op := range opcode.Table {
		w, ok := memoryWork(op.Mnemonic, func(int) string { return "result = r" })
		if !ok || w.bits != 8 || op.Mode != opcode.Direct {
			continue
		}
		var codes []string
		for _, other := range opcode.Table {
			if other.Mnemonic == op.Mnemonic && other.Mode != opcode.Immediate8 {
				codes = append(codes, fmt.Sprintf("0x%02X", other.Code))
			}
		}
		all = append(all, byteOperation{op.Mnemonic, strings.Join(codes, ", "), w.access, w.code})
	}
	return all
}

// lines joins the snippets that are not empty.
func lines(snippets ...string) string {
	return strings.Join(slices.DeleteFunc(snippets, func(s string) bool { return s == "" }), "\n")
}

func advance(size any) string { return fmt.Sprintf("pc += %v", size) }
