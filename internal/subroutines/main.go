// Subroutines copies into each bundled program the parts of common.bas that it
// calls, since a BASIC program has to stand alone. It runs in the programs
// folder, and rewrites what follows a program's marker line.
package main

import (
	_ "embed"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

//go:embed common.bas
var library []byte

const marker = "8999 REM THE REST IS COPIED FROM COMMON.BAS BY GO GENERATE\n"

var (
	// A subroutine is a remark and the lines up to the next.
	subroutine = regexp.MustCompile(`(?m)^(\d+) REM .*\n(?:\d+ (?:[^R\n]|R[^E]|RE[^M]).*\n)*`)
	jump       = regexp.MustCompile(`(?:GOSUB|GOTO|THEN|ELSE) ([\d,]+)`)
)

func main() {
	stale, err := update(".")
	if err != nil {
		log.Fatal(err)
	}
	for path, source := range stale {
		if err := os.WriteFile(path, []byte(source), 0o666); err != nil {
			log.Fatal(err)
		}
	}
}

// update returns the new text of each program under dir that is out of date, by path.
func update(dir string) (map[string]string, error) {
	common := withLF(library)
	paths, err := filepath.Glob(filepath.Join(dir, "*", "*.bas"))
	if err != nil {
		return nil, err
	}
	stale := map[string]string{}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if own, copied, marked := strings.Cut(withLF(source), marker); marked && copied != calledBy(own, common) {
			stale[path] = own + marker + calledBy(own, common)
		}
	}
	return stale, nil
}

func withLF(text []byte) string { return strings.ReplaceAll(string(text), "\r\n", "\n") }

// calledBy returns the subroutines of common that a program reaches, in order.
func calledBy(program, common string) (called string) {
	for {
		targets := map[string]bool{}
		for _, match := range jump.FindAllStringSubmatch(program+called, -1) {
			for target := range strings.SplitSeq(match[1], ",") {
				targets[target] = true
			}
		}
		var reached strings.Builder
		for _, match := range subroutine.FindAllStringSubmatch(common, -1) {
			if targets[match[1]] {
				reached.WriteString(match[0])
			}
		}
		if reached.String() == called {
			return called
		}
		called = reached.String()
	}
}
