//go:build unix

package main

import (
	"encoding/json/v2"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"coco/basic"
	"coco/basic/keys"
	"coco/internal/shared"
)

// genuineLoopTicks is what the genuine ROMs take over emptyLoop.
const genuineLoopTicks = 325

var emptyLoop = workload{"empty-loop", "10 TIMER=0:FOR I=1 TO 5000:NEXT:PRINT TIMER"}

// measurePace gives the free ROM's emulated time as a share of the genuine ROMs'.
func measurePace() error {
	report, err := emptyLoop.run(1, basic.Options{}, basic.EndedEnd)
	if err != nil {
		return err
	}
	ticks, err := strconv.ParseFloat(strings.TrimSpace(report.Transcript), 64)
	if err != nil {
		return err
	}
	show(ticks/genuineLoopTicks, "pace.%s", emptyLoop.name)

	for _, folder := range []string{"bench", "listings"} {
		programs, _ := filepath.Glob(filepath.Join(shared.Dir(), folder, "*.bas"))
		if len(programs) == 0 {
			return fmt.Errorf("no programs in %s: set COCO_SHARED", filepath.Join(shared.Dir(), folder))
		}
		for _, path := range programs {
			if err := paceOf(strings.TrimSuffix(path, ".bas")); err != nil {
				return err
			}
		}
	}
	return nil
}

// paceOf measures the recorded case whose files start with stem.
func paceOf(stem string) error {
	var recorded basic.Report
	text, err := os.ReadFile(stem + ".json")
	if err != nil {
		return err
	}
	if err := json.Unmarshal(text, &recorded, json.MatchCaseInsensitiveNames(true)); err != nil {
		return err
	}
	program, err := basic.Open(stem+".bas", "")
	if err != nil {
		return err
	}
	script, err := keys.ReadFile(stem + ".in")
	if err != nil {
		return err
	}
	report, err := basic.Run(program, basic.Options{Keys: script, Limit: 3 * recorded.Seconds})
	if err != nil {
		return err
	}
	if report.Transcript != recorded.Transcript {
		return fmt.Errorf("%s.bas does not print what was recorded", stem)
	}
	show(report.Seconds/recorded.Seconds, "pace.%s", filepath.Base(stem))
	return nil
}
