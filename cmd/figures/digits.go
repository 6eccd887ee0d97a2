package main

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing/fstest"

	"coco/basic"
)

// A digitReader is a program that trains on TRAIN.DAT and is then tested on TEST.DAT.
type digitReader struct {
	program string
	script  string
	big     bool
}

// errorCount matches a method's score on the test digits.
var errorCount = regexp.MustCompile(`(NETWORK|TEMPLATE) +(\d+) OF +(\d+) WRONG`)

// measureDigits measures the percentage of the USPS test digits that each
// program misreads, with its default training.
func measureDigits() ([]figure, error) {
	drive := fstest.MapFS{}
	for name, source := range map[string]string{"TRAIN.DAT": "digits-train.dat", "TEST.DAT": "digits-test.dat"} {
		data, err := os.ReadFile(dataPath(source))
		if err != nil {
			return nil, err
		}
		drive[name] = &fstest.MapFile{Data: data}
	}
	readers := []digitReader{
		{program: "digits", script: "TE"},
		{program: "lenet", script: "T\n E", big: true},
	}
	return gather(readers, func(r digitReader) ([]figure, error) { return r.measure(drive) })
}

func (r digitReader) measure(drive fstest.MapFS) ([]figure, error) {
	report, err := runProgram(r.program, r.script, basic.Options{Engine: basic.Native, Big: r.big, Files: drive})
	if err != nil {
		return nil, err
	}
	var figures []figure
	for _, match := range errorCount.FindAllStringSubmatch(report.Transcript, -1) {
		name := r.program + "-error"
		if match[1] == "TEMPLATE" {
			name = r.program + "-template-error"
		}
		wrong, _ := strconv.Atoi(match[2]) // the pattern admits only digits
		seen, _ := strconv.Atoi(match[3])
		figures = append(figures, figure{name, percent(wrong, seen)})
	}
	if figures == nil {
		return nil, fmt.Errorf("%s gave no score:\n%s", r.program, strings.TrimSpace(report.Screen))
	}
	return figures, nil
}
