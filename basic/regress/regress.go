// Package regress runs recorded BASIC cases: it is "coco test".
//
// A case is NAME.bas, an optional key script NAME.in, and the recording
// NAME.want. Further cases of the same program are NAME.CASE.in and
// NAME.CASE.want. Each case gets a cold machine and scratch copies of its disk
// and tape, so results depend on neither order, host nor core count.
package regress

import (
	"cmp"
	"iter"
	"regexp"
	"runtime"
	"time"

	"coco/basic"
	"coco/basic/probe"
)

// DefaultLimit is the emulated time, in seconds, after which a case fails as endless.
const DefaultLimit = 3600

// Options say which cases to run, and how.
type Options struct {
	Engines []basic.Engine // for cases that name none; the default is the ROM engine
	Update  bool           // record results instead of failing on them
	Cover   bool
	Match   *regexp.Regexp // run only the cases whose names match
	Shard   Shard
}

// Shard picks every Count-th case, starting with number Index (from 1). The zero value picks all.
type Shard struct{ Index, Count int }

// Status is how a case came out.
type Status string

// The statuses.
const (
	Passed  Status = "pass"
	Failed  Status = "fail"
	Updated Status = "updated" // its recording has been written
)

// Result is the outcome of a case.
type Result struct {
	Name    string `json:"name"` // the path of its recording, without the extension
	Status  Status `json:"status"`
	Message string `json:"message,omitempty"`
	Diff    string `json:"diff,omitempty"` // unified, from the recording to this run

	Notes    []string        `json:"notes,omitempty"`
	Elapsed  time.Duration   `json:"-"`
	Program  string          `json:"-"` // the path of its program
	Coverage *probe.Coverage `json:"-"`
}

// Run runs the cases on all cores, and yields their results in order. Only a
// few are in hand at a time, however many there are.
func Run(cases iter.Seq[Case], options Options) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		const aheadPerCore = 32 // lets the other cores go on past a slow case
		cores := runtime.GOMAXPROCS(0)
		working, pending := make(chan struct{}, cores), make(chan chan Result, aheadPerCore*cores)
		stop := make(chan struct{})
		defer close(stop)
		go func() {
			defer close(pending)
			for c := range options.pick(cases) {
				result := make(chan Result, 1)
				select {
				case pending <- result:
				case <-stop:
					return
				}
				working <- struct{}{}
				go func() {
					result <- c.Run(options)
					<-working
				}()
			}
		}()
		for result := range pending {
			if !yield(<-result) {
				return
			}
		}
	}
}

// Selects reports whether any case matches the pattern, in this shard or another.
func (o Options) Selects(cases iter.Seq[Case]) bool {
	for range (Options{Match: o.Match}).pick(cases) {
		return true
	}
	return false
}

// pick yields the cases that the pattern and the shard leave.
func (o Options) pick(cases iter.Seq[Case]) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		seen := 0
		for c := range cases {
			if o.Match != nil && !o.Match.MatchString(c.Name()) {
				continue
			}
			mine := seen%max(o.Shard.Count, 1) == cmp.Or(o.Shard.Index, 1)-1
			if seen++; mine && !yield(c) {
				return
			}
		}
	}
}
