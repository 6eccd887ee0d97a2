//go:build unix

package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A peer is another way to do the arithmetic of a workload.
type peer struct {
	name string
	run  func(w workload, passes int) (output string, seconds float64, err error)
}

var peers = []peer{{"brandy", inBrandy}, {"bwbasic", inBywater}, {"go-float64", inFloat64}}

// checked returns the peer's job, which fails unless it prints the answer.
func (p peer) checked(w workload, answer string) repeated {
	return func(passes int) job {
		return func() (float64, error) {
			output, seconds, err := p.run(w, passes)
			if err == nil && !slices.Contains(strings.Fields(output), answer) {
				err = fmt.Errorf("%s prints %q for %s, not %s", p.name, output, w.name, answer)
			}
			return seconds, err
		}
	}
}

var printStatement = regexp.MustCompile(`PRINT (\w+)`)

// inBrandy gives the program its input and takes its output by other means,
// since Debian's Brandy has a window in place of a terminal.
func inBrandy(w workload, passes int) (string, float64, error) {
	text := strings.Replace(w.text, "INPUT R", fmt.Sprint("R=", passes), 1)
	text = printStatement.ReplaceAllString(text, `H=OPENOUT("output"):BPUT#H,STR$$($1):CLOSE#H`)
	return outcome(execute(map[string]string{"work.bas": text}, "", "brandy", "-quit", "work.bas"))
}

// inBywater puts each statement on a line of its own, since bwBASIC loses
// track of a FOR and NEXT that share one.
func inBywater(w workload, passes int) (string, float64, error) {
	var text strings.Builder
	for line := range strings.Lines(w.text) {
		label, statements, _ := strings.Cut(strings.TrimSpace(line), " ")
		number, err := strconv.Atoi(label)
		if err != nil {
			return "", 0, err
		}
		for i, statement := range strings.Split(statements, ":") {
			fmt.Fprintln(&text, number+i, statement)
		}
	}
	return outcome(execute(map[string]string{"work.bas": text.String()}, fmt.Sprintln(passes), "bwbasic", "work.bas"))
}

func outcome(p process, err error) (string, float64, error) {
	if err != nil {
		return "", 0, err
	}
	return p.output, p.seconds(), nil
}

func inFloat64(w workload, passes int) (string, float64, error) {
	var answer float64
	seconds, err := inProcess(func() error {
		for range passes {
			answer = inGo[w.name]()
		}
		return nil
	})()
	return fmt.Sprint(answer), seconds, err
}

// inGo holds one pass of each workload that the peers run, with every variable a float64.
var inGo = map[string]func() float64{"mandel": mandel, "sieve": sieve}

func mandel() (s float64) {
	for v := 0.0; v <= 15; v++ {
		for u := 0.0; u <= 31; u++ {
			a, b := u/12-2, v/7-1.1
			var x, y, n float64
			for n < 16 && x*x+y*y < 4 {
				x, y, n = x*x-y*y+a, 2*x*y+b, n+1
			}
			s += n
		}
	}
	return s
}

func sieve() (c float64) {
	const top = 2000
	var f [top + 1]float64
	for i := 2.0; i <= top; i++ {
		f[int(i)] = 1
	}
	for i := 2.0; i <= top; i++ {
		if f[int(i)] != 0 {
			c++
			for j := i + i; j <= top; j += i {
				f[int(j)] = 0
			}
		}
	}
	return c
}
