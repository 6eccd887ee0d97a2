//go:build unix

package main

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"
)

const (
	tries = 3
	// enough is how many seconds a repeated job must take for its time to be trusted.
	enough = 0.2
)

// A job does something and returns the seconds of processor time that it took.
type job func() (float64, error)

// least returns the shortest time of several tries.
func least(j job) (float64, error) {
	best := math.Inf(1)
	for range tries {
		seconds, err := j()
		if err != nil {
			return 0, err
		}
		best = min(best, seconds)
	}
	return best, nil
}

// perPass returns the time that one more pass of a job takes, which leaves out
// starting up.
func perPass(repeated func(passes int) job) (float64, error) {
	once, err := least(repeated(1))
	if err != nil {
		return 0, err
	}
	passes := 2
	for {
		seconds, err := repeated(passes)()
		if err != nil {
			return 0, err
		}
		if seconds-once >= enough {
			break
		}
		passes = int(float64(passes)*min(10, 1.2*enough/max(seconds-once, 1e-6))) + 1
	}
	many, err := least(repeated(passes))
	return (many - once) / float64(passes-1), err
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
