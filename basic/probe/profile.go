package probe

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"

	"coco/basic"
	"coco/emulator"
)

// Profile adds up the emulated time that each line takes.
type Profile struct {
	session *basic.Session
	out     io.Writer
	lines   map[int]*lineTime
	current *lineTime
	since   emulator.Ticks
}

type lineTime struct {
	number     int
	time       emulator.Ticks
	statements int
}

// NewProfile starts profiling a session. Close writes the result to out.
func NewProfile(session *basic.Session, out io.Writer) (*Profile, error) {
	p := &Profile{session: session, out: out, lines: map[int]*lineTime{}, current: &lineTime{number: -1}}
	return p, session.Attach(basic.Probe{Statement: p.statement})
}

func (p *Profile) statement(at basic.Position) {
	p.charge()
	if at.Line != p.current.number {
		if p.lines[at.Line] == nil {
			p.lines[at.Line] = &lineTime{number: at.Line}
		}
		p.current = p.lines[at.Line]
	}
	p.current.statements++
}

func (p *Profile) charge() {
	now := p.session.Machine().Now()
	p.current.time += now - p.since
	p.since = now
}

// Close writes the lines that ran, the slowest first.
func (p *Profile) Close() error {
	p.charge()
	lines := slices.SortedFunc(maps.Values(p.lines), func(a, b *lineTime) int {
		return cmp.Or(cmp.Compare(b.time, a.time), cmp.Compare(a.number, b.number))
	})
	var total emulator.Ticks
	for _, line := range lines {
		total += line.time
	}
	listing := p.session.ListLines()
	out := bufio.NewWriter(p.out)
	fmt.Fprintf(out, "%10s %6s %10s  %s\n", "seconds", "share", "statements", "line")
	for _, line := range lines {
		fmt.Fprintf(out, "%10.3f %5.1f%% %10d  %s\n", float64(line.time)/float64(emulator.TicksPerSecond),
			100*float64(line.time)/float64(max(total, 1)), line.statements, cmp.Or(listing[line.number], fmt.Sprint(line.number)))
	}
	return out.Flush()
}
