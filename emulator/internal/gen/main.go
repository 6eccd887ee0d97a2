// Command gen turns the one description of each 6809 instruction into the two
// ways of running it:
//
//	m6809/perform_gen.go      every instruction, making every cycle on a bus (exact.go)
//	internal/fast/run_gen.go  the common ones, on plain memory and predecoded (fast.go)
//
// The description (registers.go, operations.go, meaning.go) is in snippets of Go.
// They work on the fields of an m6809.State named c, and on the operand's address
// ea and value m. They are spelled out in each place where they are used, since
// Go inlines almost nothing into a function as large as the fast core's.
package main

import (
	"bytes"
	"embed"
	"fmt"
	"go/format"
	"log"
	"os"
	"slices"
	"strings"
	"text/template"
)

//go:embed *.tmpl
var templates embed.FS

// outputs gives each file's path from this folder, its template, and what fills that in.
var outputs = []struct {
	path, template string
	data           func() any
}{
	{"../../m6809/perform_gen.go", "exact.tmpl", exactParts},
	{"../fast/run_gen.go", "fast.tmpl", fastParts},
}

//go:generate go run .

func main() {
	for _, output := range outputs {
		source, err := generate(output.template, output.data())
		if err == nil {
			err = os.WriteFile(output.path, source, 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}

func generate(name string, data any) ([]byte, error) {
	var source bytes.Buffer
	if err := template.Must(template.ParseFS(templates, name)).Execute(&source, data); err != nil {
		return nil, fmt.Errorf("filling in %s: %w", name, err)
	}
	return format.Source(source.Bytes())
}

// A clause is one case of a generated switch.
type clause struct{ Cases, Name, Code string }

// lines joins the snippets that are not empty.
func lines(snippets ...string) string {
	return strings.Join(slices.DeleteFunc(snippets, func(s string) bool { return s == "" }), "\n")
}

// when is the snippet if the condition holds, and otherwise nothing.
func when(condition bool, snippet string) string {
	if condition {
		return snippet
	}
	return ""
}
