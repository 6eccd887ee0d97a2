// Figures measures the bundled networks. It runs the BASIC programs as a user
// would, on the data sets in the shared folder, and prints a name and a value
// on each line.
//
// Usage:
//
//	figures [GROUP...]
//
// With no group it measures them all.
package main

import (
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"coco/internal/shared"
)

// A figure is one measurement. It is printed with five significant digits.
type figure struct {
	name  string
	value float64
}

var groups = map[string]func() ([]figure, error){
	"autonet":    measureAutonet,
	"backprop":   measureBackprop,
	"biometrics": measureBiometrics,
	"digits":     measureDigits,
}

func main() {
	if err := run(os.Stdout, os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "figures:", err)
		os.Exit(1)
	}
}

func run(out io.Writer, chosen []string) error {
	all := slices.Sorted(maps.Keys(groups))
	if len(chosen) == 0 {
		chosen = all
	}
	for _, group := range chosen {
		if groups[group] == nil {
			return fmt.Errorf("no group %q: the groups are %s", group, strings.Join(all, ", "))
		}
	}
	for _, group := range chosen {
		figures, err := groups[group]()
		if err != nil {
			return fmt.Errorf("%s: %w", group, err)
		}
		for _, f := range figures {
			if _, err := fmt.Fprintf(out, "%s %.5g\n", f.name, f.value); err != nil {
				return err
			}
		}
	}
	return nil
}

// dataPath returns the path of a data set in the shared folder.
func dataPath(name string) string {
	return filepath.Join(shared.Dir(), "data", name)
}

// inParallel applies job to each item, on all cores, and returns the results in
// the items' order.
func inParallel[T, R any](items []T, job func(T) (R, error)) ([]R, error) {
	results := make([]R, len(items))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, item := range items {
		workers.Go(func() (err error) {
			results[i], err = job(item)
			return err
		})
	}
	return results, workers.Wait()
}

// gather measures the items on all cores, and joins their figures in order.
func gather[T any](items []T, measure func(T) ([]figure, error)) ([]figure, error) {
	figures, err := inParallel(items, measure)
	return slices.Concat(figures...), err
}
