package main

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"

	"coco/basic"
)

// A signer's samples in signatures.dat come in this order.
const (
	enrolledSignatures = 5
	genuineSignatures  = 15
	skilledForgeries   = 20
	signaturesEach     = enrolledSignatures + genuineSignatures + skilledForgeries
)

var fitLine = regexp.MustCompile(`FIT (\d\.\d+)`)

// measureSignature gives the equal error rates, with one threshold for all
// signers. A random forgery is another signer's first sample.
func measureSignature() ([]figure, error) {
	data, err := os.ReadFile(dataPath("signatures.dat"))
	if err != nil {
		return nil, err
	}
	var samples []string
	for lines := range slices.Chunk(strings.Fields(string(data)), 2) {
		samples = append(samples, strings.Join(lines, "\n"))
	}
	if len(samples) == 0 || len(samples)%signaturesEach != 0 {
		return nil, fmt.Errorf("signatures.dat has %d samples, not %d for each signer", len(samples), signaturesEach)
	}
	signers := slices.Collect(slices.Chunk(samples, signaturesEach))
	fits, err := inParallel(signers, func(own []string) ([]float64, error) {
		file := slices.Clone(own)
		for _, other := range signers {
			if other[0] != own[0] {
				file = append(file, other[0])
			}
		}
		return fitSignatures(file)
	})
	if err != nil {
		return nil, err
	}
	var genuine, skilled, random []float64
	for _, fit := range fits {
		genuine = append(genuine, fit[:genuineSignatures]...)
		skilled = append(skilled, fit[genuineSignatures:][:skilledForgeries]...)
		random = append(random, fit[genuineSignatures+skilledForgeries:]...)
	}
	return []figure{
		{"signature-skilled-eer", equalErrorRate(genuine, skilled)},
		{"signature-random-eer", equalErrorRate(genuine, random)},
	}, nil
}

// fitSignatures enrols the first samples and returns the fit of the others.
func fitSignatures(samples []string) ([]float64, error) {
	report, err := runProgram("signature", "FSIGNER\n", basic.Options{
		Engine: basic.Native,
		Files:  fstest.MapFS{"SIGNER.DAT": textFile(samples)},
	})
	if err != nil {
		return nil, err
	}
	var fits []float64
	for _, match := range fitLine.FindAllStringSubmatch(report.Transcript, -1) {
		fit, err := strconv.ParseFloat(match[1], 64)
		if err != nil {
			return nil, err
		}
		fits = append(fits, fit)
	}
	if want := len(samples) - enrolledSignatures; len(fits) != want {
		return nil, fmt.Errorf("signature answered %d of %d samples:\n%s", len(fits), want, report.Screen)
	}
	return fits, nil
}

// equalErrorRate is the mean, in percent, of the false rejections and false
// acceptances at the threshold that brings them closest. A fit at the
// threshold is accepted.
func equalErrorRate(genuine, forged []float64) float64 {
	genuine, forged = slices.Sorted(slices.Values(genuine)), slices.Sorted(slices.Values(forged))
	gap, rate := math.Inf(1), 0.0
	for _, threshold := range slices.Concat(genuine, forged) {
		rejected, _ := slices.BinarySearch(genuine, threshold)
		caught, _ := slices.BinarySearch(forged, threshold)
		falseRejects, falseAccepts := percent(rejected, len(genuine)), percent(len(forged)-caught, len(forged))
		if d := math.Abs(falseRejects - falseAccepts); d < gap {
			gap, rate = d, (falseRejects+falseAccepts)/2
		}
	}
	return rate
}
