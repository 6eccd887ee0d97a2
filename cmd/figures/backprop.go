package main

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"coco/basic"
)

// measureBackprop learns XOR from seeds 1 to 100, with the other settings as
// they come. The time is the ROM engine's, from RUN to the finished picture; a
// seed that fails counts as endless.
func measureBackprop() ([]figure, error) {
	seeds := make([]int, 100)
	for i := range seeds {
		seeds[i] = i + 1
	}
	times, err := inParallel(seeds, func(seed int) (float64, error) {
		report, err := runProgram("backprop", fmt.Sprintf("S\n\n\n\n%d\n1", seed), basic.Options{})
		if err != nil || !strings.Contains(report.Transcript, "\nLEARNED.") {
			return math.Inf(1), err
		}
		return report.Seconds, nil
	})
	if err != nil {
		return nil, err
	}
	slices.Sort(times)
	learned, _ := slices.BinarySearch(times, math.Inf(1))
	middle := len(times) / 2
	return []figure{
		{"backprop-xor-learned", percent(learned, len(times))},
		{"backprop-xor-seconds", (times[middle-1] + times[middle]) / 2},
	}, nil
}
