package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing/fstest"

	"coco/basic"
)

const (
	phrase          = ".TIE5ROANL" // with its ENTER, the data set's ten intervals
	firstTestSample = 5            // samples before this one are only ever enrolled
	stranger        = "STRANGER"
)

// keystrokes holds each typist's samples, as lists of ticks with commas.
type keystrokes map[string][]string

// A verdict is the program's answer for one sample.
type verdict struct {
	who, closest string
	known        bool
}

// measureTypist gives, for each protocol, how often the closest person is the
// right one, how often the right one is also known, and how often a stranger is not.
func measureTypist() ([]figure, error) {
	rows, err := readCSV("keystrokes.csv")
	if err != nil {
		return nil, err
	}
	data := keystrokes{}
	for _, row := range rows[1:] {
		data[row[0]] = append(data[row[0]], strings.Join(row[2:], ","))
	}
	var figures []figure
	for _, protocol := range []struct{ people, samples int }{{4, 2}, {8, 5}} {
		groups, err := readCSV(fmt.Sprintf("groups%d.csv", protocol.people))
		if err != nil {
			return nil, err
		}
		verdicts, err := inParallel(groups, func(group []string) ([]verdict, error) {
			return data.identify(group, protocol.samples)
		})
		if err != nil {
			return nil, err
		}
		name := fmt.Sprintf("typist-%dx%d", protocol.people, protocol.samples)
		figures = append(figures, tally(name, slices.Concat(verdicts...))...)
	}
	return figures, nil
}

// identify loads a group's first samples as its profiles, and tests on all its
// later ones, and on one sample from each of a few other typists.
func (k keystrokes) identify(group []string, enrolled int) ([]verdict, error) {
	profiles, tests := []string{phrase}, []string{phrase}
	for _, typist := range group {
		for i, sample := range k[typist] {
			if line := typist + "," + sample; i < enrolled {
				profiles = append(profiles, line)
			} else if i >= firstTestSample {
				tests = append(tests, line)
			}
		}
	}
	for _, typist := range k.outsiders(group) {
		tests = append(tests, stranger+","+k[typist][firstTestSample])
	}
	report, err := runProgram("typist", "LPEOPLE\n TTESTS\n", basic.Options{
		Engine: basic.Native,
		Files:  fstest.MapFS{"PEOPLE.DAT": textFile(profiles), "TESTS.DAT": textFile(tests)},
	})
	if err != nil {
		return nil, err
	}
	var verdicts []verdict
	for line := range strings.Lines(report.Transcript) {
		if who, answer, ok := strings.Cut(strings.TrimSpace(line), " > "); ok {
			closest, unknown := strings.CutSuffix(answer, " (NOBODY)")
			verdicts = append(verdicts, verdict{who, closest, !unknown})
		}
	}
	if len(verdicts) != len(tests)-1 {
		return nil, fmt.Errorf("typist answered %d of %d samples:\n%s", len(verdicts), len(tests)-1, report.Screen)
	}
	return verdicts, nil
}

// outsiders returns, for each member, the next typist who is not in the group.
func (k keystrokes) outsiders(group []string) []string {
	all := slices.Sorted(maps.Keys(k))
	var outsiders []string
	for _, member := range group {
		start := slices.Index(all, member) + 1
		round := slices.Concat(all[start:], all[:start])
		if i := slices.IndexFunc(round, func(t string) bool { return !slices.Contains(group, t) }); i >= 0 {
			outsiders = append(outsiders, round[i])
		}
	}
	return outsiders
}

func tally(name string, verdicts []verdict) []figure {
	var right, named, strangers, refused int
	for _, v := range verdicts {
		switch v.who {
		case stranger:
			strangers++
			if !v.known {
				refused++
			}
		case v.closest:
			right++
			if v.known {
				named++
			}
		}
	}
	members := len(verdicts) - strangers
	return []figure{
		{name, percent(right, members)},
		{name + "-named", percent(named, members)},
		{name + "-strangers-refused", percent(refused, strangers)},
	}
}

func readCSV(name string) ([][]string, error) {
	data, err := os.ReadFile(dataPath(name))
	if err != nil {
		return nil, err
	}
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(rows) == 0 {
		return nil, fmt.Errorf("%s is empty", name)
	}
	return rows, nil
}

func textFile(lines []string) *fstest.MapFile {
	return &fstest.MapFile{Data: []byte(strings.Join(lines, "\n") + "\n")}
}
