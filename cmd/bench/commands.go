//go:build unix

package main

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"coco/internal/shared"
)

// commands are timed as whole processes, on files made at a usual size and at ten times that.
var commands = []struct {
	name, arguments string
	files           func(scale int) map[string]string
}{
	{"run", "run long.bas", longProgram},
	{"run-native", "run long.bas --engine native", longProgram},
	{"check", "check long.bas", longProgram},
	{"lint", "lint long.bas", longProgram},
	{"convert-to-disk", "convert long.bas long.dsk", longProgram},
	{"convert-to-wav", "convert long.bas long.wav", longProgram},
	{"import", "import article.txt --to listings", article},
	{"test", "test", cases},
}

func measureCommands() error {
	coco := filepath.Join(shared.Root(), "bin", "coco")
	var last process
	timeOf := func(arguments string, files map[string]string) (float64, error) {
		best, err := least(func() (seconds float64, err error) {
			last, err = execute(files, "", append([]string{coco}, strings.Fields(arguments)...)...)
			_, seconds, err = outcome(last, err)
			return seconds, err
		})
		if err != nil {
			return 0, err
		}
		return best[0], nil
	}

	seconds, err := timeOf("run one.bas", map[string]string{"one.bas": "10 PRINT 6*7\n"})
	if err != nil {
		return err
	}
	show(seconds*1000, "commands.one-line-run.ms")
	show(last.peakMegabytes(), "commands.one-line-run.megabytes")

	for _, command := range commands {
		for _, scale := range []int{1, 10} {
			seconds, err := timeOf(command.arguments, command.files(scale))
			if err != nil {
				return err
			}
			show(seconds*1000, "commands.%s.size-%d.ms", command.name, scale)
		}
	}
	return nil
}

func (p process) peakMegabytes() float64 {
	unit := 1024.0
	if runtime.GOOS == "darwin" {
		unit = 1
	}
	return float64(p.usage.Maxrss) * unit / 1e6
}

// listing returns a program of about so many lines, each ended by separator.
func listing(lines int, separator string) string {
	var text strings.Builder
	for i := range lines {
		statement := []string{"A=A+%d/7", "IF A>%d THEN B=B+1", `PRINT "AT";%d`, "C=SQR(%d)"}[i%4]
		fmt.Fprintf(&text, "%d "+statement+separator, 10*(i+1), i)
	}
	return text.String()
}

// longProgram has 100 lines for each unit of scale.
func longProgram(scale int) map[string]string {
	return map[string]string{"long.bas": listing(100*scale, "\n")}
}

// article has 3 listings for each unit of scale, flattened into its prose.
func article(scale int) map[string]string {
	prose := strings.Repeat("The network learns from each example in turn, over 20 passes or more. ", 100)
	return map[string]string{"article.txt": strings.Repeat(prose+"\n\n"+listing(60, " ")+"\n\n", 3*scale)}
}

// cases has 100 regression cases for each unit of scale.
func cases(scale int) map[string]string {
	files := map[string]string{}
	for i := range 100 * scale {
		stem := fmt.Sprint("case", i)
		files[stem+".bas"] = "10 INPUT N:FOR I=1 TO 50:S=S+N:NEXT:PRINT S\n"
		files[stem+".in"] = fmt.Sprintln(i)
		files[stem+".want"] = fmt.Sprintf("-- transcript --\n|? %d|\n| %d |\n", i, 50*i)
	}
	return files
}
