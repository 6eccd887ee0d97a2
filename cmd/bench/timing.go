//go:build unix

package main

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"
)

const (
	tries = 10
	// enough is how many seconds a repeated job must take for its time to be trusted.
	enough = 0.1
)

// A job does something and returns the seconds of processor time that it took.
type job func() (float64, error)

// least returns each job's shortest time of several tries. The jobs take turns,
// so that a host whose speed drifts favours none of them.
func least(jobs ...job) ([]float64, error) {
	best := slices.Repeat([]float64{math.Inf(1)}, len(jobs))
	for range tries {
		for i, j := range jobs {
			seconds, err := j()
			if err != nil {
				return nil, err
			}
			best[i] = min(best[i], seconds)
		}
	}
	return best, nil
}

// A repeated job makes as many passes as it is asked for.
type repeated func(passes int) job

// perPass returns the time that one more pass of each job takes, which leaves
// out starting up.
func perPass(all ...repeated) ([]float64, error) {
	var jobs []job
	passes := make([]int, len(all))
	for i, r := range all {
		var err error
		if passes[i], err = r.enoughPasses(); err != nil {
			return nil, err
		}
		jobs = append(jobs, r(1), r(passes[i]))
	}
	seconds, err := least(jobs...)
	if err != nil {
		return nil, err
	}
	each := make([]float64, len(all))
	for i := range each {
		once, many := seconds[2*i], seconds[2*i+1]
		each[i] = (many - once) / float64(passes[i]-1)
	}
	return each, nil
}

// enoughPasses returns how many passes take long enough to be timed.
func (r repeated) enoughPasses() (int, error) {
	once, err := r(1)()
	if err != nil {
		return 0, err
	}
	for passes := 2; ; {
		seconds, err := r(passes)()
		if err != nil || seconds-once >= enough {
			return passes, err
		}
		passes = int(float64(passes)*min(10, 1.2*enough/max(seconds-once, 1e-6))) + 1
	}
}

// inProcess times work done by this process.
func inProcess(work func() error) job {
	return func() (float64, error) {
		var before, after syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &before); err != nil {
			return 0, err
		}
		if err := work(); err != nil {
			return 0, err
		}
		err := syscall.Getrusage(syscall.RUSAGE_SELF, &after)
		return (spent(&after) - spent(&before)).Seconds(), err
	}
}

func spent(usage *syscall.Rusage) time.Duration {
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// A process is a program that has finished.
type process struct {
	output string
	usage  *syscall.Rusage
}

func (p process) seconds() float64 { return spent(p.usage).Seconds() }

// execute runs a program, with no display, in a new folder that holds the given files.
// If it writes a file named "output", that replaces what it printed.
func execute(files map[string]string, input string, command ...string) (process, error) {
	dir, err := os.MkdirTemp("", "coco-bench")
	if err != nil {
		return process{}, err
	}
	defer os.RemoveAll(dir)
	for name, text := range files {
		if err := os.WriteFile(dir+"/"+name, []byte(text), 0o644); err != nil {
			return process{}, err
		}
	}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Env = dir, strings.NewReader(input), append(os.Environ(), "SDL_VIDEODRIVER=dummy")
	output, err := cmd.CombinedOutput()
	if err != nil {
		return process{}, fmt.Errorf("%s: %w\n%s", strings.Join(command, " "), err, output)
	}
	if written, err := os.ReadFile(dir + "/output"); err == nil {
		output = written
	}
	return process{string(output), cmd.ProcessState.SysUsage().(*syscall.Rusage)}, nil
}
