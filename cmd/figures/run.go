package main

import (
	"fmt"
	"strings"

	"coco/basic"
	"coco/basic/keys"
	"coco/programs"
)

// runProgram runs a bundled program with a key script, and returns its report.
// A BASIC error, or reaching the limit, is an error.
func runProgram(name, script string, options basic.Options) (*basic.Report, error) {
	entry, ok := programs.FindBundled(name)
	if !ok {
		return nil, fmt.Errorf("%s: %w", name, programs.ErrNotFound)
	}
	program, err := basic.Parse(entry.Source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if options.Keys, err = keys.Parse(script); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	report, err := basic.Run(program, options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if report.Ended == basic.EndedError || report.Ended == basic.EndedLimit {
		return nil, fmt.Errorf("%s: %s, with this on the screen:\n%s", name, report.Outcome(), strings.TrimSpace(report.Screen))
	}
	return report, nil
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }
