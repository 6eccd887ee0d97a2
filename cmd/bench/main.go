//go:build unix

// Bench measures coco beside its peers, in one run, and prints a name and a
// value on each line. All times are processor time, the least of several tries.
// It needs bin/coco, mame, brandy and bwbasic; docs/performance.md has the method.
//
// Usage:
//
//	bench [commands] [pace] [rom] [native]
//
// With no group it measures them all.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
)

// A group is a set of figures that can be asked for by name.
type group struct {
	name    string
	measure func() error
}

// Commands come first, since a child's peak memory starts from its parent's.
var groups = []group{
	{"commands", measureCommands}, {"pace", measurePace}, {"rom", measureROM}, {"native", measureNative},
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	chosen := os.Args[1:]
	for _, name := range chosen {
		if !slices.ContainsFunc(groups, func(g group) bool { return g.name == name }) {
			log.Fatalf("no group %q: the groups are commands, pace, rom and native", name)
		}
	}
	for _, g := range groups {
		if len(chosen) == 0 || slices.Contains(chosen, g.name) {
			if err := g.measure(); err != nil {
				log.Fatalf("%s: %v", g.name, err)
			}
		}
	}
}

// show prints a figure, whose name is given as to Printf.
func show(value float64, name string, args ...any) {
	digits := 3
	if value >= 100 {
		digits = len(fmt.Sprintf("%.0f", value))
	}
	fmt.Printf("%s %.*g\n", fmt.Sprintf(name, args...), digits, value)
}
