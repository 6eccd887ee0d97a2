//go:build unix

package main

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"coco/basic"
	"coco/basic/keys"
)

//go:embed workloads
var workloadFiles embed.FS

// A workload is a BASIC program whose line 10 asks how many passes to make.
type workload struct{ name, text string }

func workloads() (all []workload, err error) {
	names, err := fs.Glob(workloadFiles, "workloads/*.bas")
	for _, name := range names {
		text, err := workloadFiles.ReadFile(name)
		if err != nil {
			return nil, err
		}
		all = append(all, workload{strings.TrimSuffix(path.Base(name), ".bas"), string(text)})
	}
	return append(all, crowded()), err
}

// crowded keeps calling the ROM while about 1,800 variables exist.
func crowded() workload {
	const letters, digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"
	var text strings.Builder
	text.WriteString("10 INPUT R:K=0:I=0\n")
	for i, first := range letters {
		var names []string
		for _, second := range letters + digits {
			if name := string(first) + string(second); !strings.Contains("AS FN GO IF ON OR TO", name) {
				names = append(names, name)
			}
		}
		fmt.Fprintf(&text, "%d DIM %s\n", 100+i, strings.Join(names, ","))
		fmt.Fprintf(&text, "%d DIM %s$\n", 200+i, strings.Join(names, "$,"))
	}
	text.WriteString(`300 PMODE 4,1:FOR K=1 TO R
310 FOR I=0 TO 190:PSET(I,I):LINE(I,0)-(I+4,4),PSET:NEXT I
320 NEXT K:PRINT PPOINT(9,9)
`)
	return workload{"crowded", text.String()}
}

// needsDisk reports whether the workload runs with Disk BASIC.
func (w workload) needsDisk() bool { return strings.Contains(w.text, "OPEN") }

// poked returns the workload with the speed-up POKE ahead of it.
func (w workload) poked() workload {
	return workload{w.name + "-poke", "1 POKE 65495,0\n" + w.text}
}

// start begins a run of so many passes.
func (w workload) start(passes int, options basic.Options) (*basic.Session, error) {
	program, err := basic.Parse([]byte(w.text))
	if err != nil {
		return nil, err
	}
	options.BlankDisk = w.needsDisk()
	if options.Keys, err = keys.Parse(fmt.Sprintln(passes)); err != nil {
		return nil, err
	}
	return basic.Start(program, options)
}

// run runs the workload, and fails unless it ends in the way given.
func (w workload) run(passes int, options basic.Options, want basic.Ending) (*basic.Report, error) {
	session, err := w.start(passes, options)
	if err != nil {
		return nil, err
	}
	session.Advance(basic.Forever)
	return w.finish(session, want)
}

func (w workload) finish(session *basic.Session, want basic.Ending) (*basic.Report, error) {
	report := session.Report()
	if err := session.Close(); err != nil {
		return nil, err
	}
	if report.Ended != want {
		return nil, fmt.Errorf("%s: %s", w.name, report.Outcome())
	}
	return report, nil
}
