package main

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing/fstest"

	"coco/basic"
)

// A gmdhSet is a data file and how its rows are split. The rows between the
// training rows and the test rows are for validation.
type gmdhSet struct {
	name, file  string
	train, test int
	part        string // whose error is the figure
	more        string // keys typed afterwards
	extra       func(*basic.Report) (figure, error)
}

var gmdhSets = []gmdhSet{
	{name: "xor", file: "XOR.DAT", train: 8, part: "VALIDATION", extra: layerCount},
	{name: "chill", file: "CHILL.DAT", train: 66, part: "VALIDATION", more: "K20\n-15\n", extra: calculation},
	{name: "rabies", file: "RABIES.DAT", train: 96, test: 32, part: "VALIDATION", extra: casesRight},
	{name: "tank", file: "TANK.DAT", train: 36, part: "VALIDATION"},
	{name: "air", file: "AIR.DAT", train: 72, test: 24, part: "TEST"},
	{name: "sp500", file: "SP500WL.DAT", train: 167, test: 56, part: "TEST"},
	{name: "hrbl", file: "HRBL.DAT", train: 59, test: 20, part: "TEST"},
}

// measureAutonet measures the RMSE of the network that autonet builds for each
// set, with every option but the split at its default.
func measureAutonet() ([]figure, error) { return gather(gmdhSets, gmdhSet.measure) }

func (s gmdhSet) measure() ([]figure, error) {
	data, err := os.ReadFile(dataPath(s.file))
	if err != nil {
		return nil, err
	}
	// Read the file, set the split, turn the printer on, create and compare.
	script := fmt.Sprintf("R\n\nO1%d\n2%d\n8QC MQ %s", s.train, s.test, s.more)
	options := basic.Options{Engine: basic.Native, Big: true, Files: fstest.MapFS{s.file: {Data: data}}}
	report, err := runProgram("autonet", script, options)
	if err != nil {
		return nil, err
	}
	rmse, err := numberAfter(s.part+" +RMSE", report.Printer)
	figures := []figure{{"autonet-" + s.name, rmse}}
	if err != nil || s.extra == nil {
		return figures, err
	}
	extra, err := s.extra(report)
	return append(figures, figure{figures[0].name + "-" + extra.name, extra.value}), err
}

func layerCount(report *basic.Report) (figure, error) {
	layers, err := numberAfter("LAYERS", report.Printer)
	return figure{"layers", layers}, err
}

func calculation(report *basic.Report) (figure, error) {
	output, err := numberAfter("OUTPUT =", report.Transcript)
	return figure{"example", output}, err
}

// casesRight counts the validation rows whose computed output rounds to the actual one.
func casesRight(report *basic.Report) (figure, error) {
	right := figure{name: "right"}
	for line := range strings.Lines(report.Printer) {
		if !strings.HasSuffix(line, " VALID\n") {
			continue
		}
		var row int
		var actual, computed float64
		if _, err := fmt.Sscan(line, &row, &actual, &computed); err != nil {
			return right, fmt.Errorf("%q: %w", line, err)
		}
		if math.Round(computed) == actual {
			right.value++
		}
	}
	return right, nil
}

// numberAfter returns the last number in text that follows the pattern label.
func numberAfter(label, text string) (float64, error) {
	matches := regexp.MustCompile(label+` +(-?[\d.]+(?:E[-+]\d+)?)`).FindAllStringSubmatch(text, -1)
	if matches == nil {
		return 0, fmt.Errorf("the program printed no %q", label)
	}
	return strconv.ParseFloat(matches[len(matches)-1][1], 64)
}
