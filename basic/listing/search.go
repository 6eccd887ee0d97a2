package listing

import "slices"

// What the search weighs, on the scale of costFault. One fault outweighs a
// line, so a remark is split only where good BASIC follows. A listing must have
// two lines to pay for itself.
const (
	gainLine       = 10
	gainFirstInRow = 4
	costListing    = 15
	costWithinRow  = 12 // a line begins in mid-row, where its neighbours do not
	costOtherCase  = 13 // a line is in lower case and its neighbour is not
	costBackwards  = 8  // a number is out of order, in a listing that keeps its rows
	costUnround    = 1  // a number is not a multiple of 10
)

// span is a line of BASIC as it lies in the article.
type span struct {
	start
	end int
	ending
}

// path is the best reading found of all the text up to one start.
type path struct {
	score    int
	previous int  // the start of the line before, or -1
	first    bool // this start begins a listing
	opening  int  // the first line number of its listing
	last     span // the line before, if it is in the same listing
	found    bool
}

// search returns the runs of lines that read best as BASIC, by dynamic
// programming over the starts. The last line of each has no end yet.
func (a *article) search() [][]span {
	paths := make([]path, len(a.starts))
	offer := func(to int, p path) {
		if p.score += a.starts[to].worth(); !paths[to].found || p.score > paths[to].score {
			p.found = true
			paths[to] = p
		}
	}
	closed, closedScore := -1, 0 // the best start so far with which to end a listing
	for i, s := range a.starts {
		offer(i, path{score: closedScore - costListing, previous: closed, first: true, opening: s.number})
		here, all := paths[i], a.judge(s)
		for j := i + 1; j < len(a.starts); j++ {
			line, ok := a.spanTo(s, all, a.trimEnd(a.starts[j].at))
			if !ok {
				break
			}
			if cost, ok := stepCost(line, a.starts[j], here.opening); ok {
				offer(j, path{score: here.score - cost, previous: i, opening: here.opening, last: line})
			}
		}
		if score := here.score - a.closingCost(s, all); score > closedScore {
			closed, closedScore = i, score
		}
	}

	var runs [][]span
	for i := closed; i >= 0; i = paths[i].previous {
		run := []span{{start: a.starts[i]}}
		for ; !paths[i].first; i = paths[i].previous {
			run = append(run, paths[i].last)
		}
		slices.Reverse(run)
		runs = append(runs, run)
	}
	slices.Reverse(runs)
	return runs
}

func (s start) worth() int {
	worth := gainLine
	if s.firstInRow && s.inRows {
		worth += gainFirstInRow
	} else if s.inRows {
		worth -= costWithinRow
	}
	if s.number%10 != 0 {
		worth -= costUnround
	}
	return worth
}

// spanTo returns the line from s to end, unless that is beyond what was judged.
// A line that is exactly a row among rows is a line, however faulty.
func (a *article) spanTo(s start, all []ending, end int) (span, bool) {
	n := max(end-s.body, 0)
	line := span{s, end, ending{cost: costLimit}}
	if n < len(all) {
		line.ending = all[n]
	}
	if s.inRows && s.firstInRow && n > 0 && n <= maxSpan && a.rowEnd(s.body, end) == end && a.endsRow(end) {
		if line.cost = min(line.cost, costFault); line.cost == costOdd {
			line.cost = 0
		}
		return line, true
	}
	return line, n < len(all)
}

// stepCost returns the cost of a line when next follows it.
func stepCost(line span, next start, opening int) (cost int, possible bool) {
	cost = line.cost
	if line.lower != next.lower {
		cost += costOtherCase
	}
	if next.number > line.number {
		return cost, true
	}
	return cost + costBackwards, next.inRows && next.firstInRow && next.statement && next.number > opening
}

// closingCost returns the least cost of a line that prose follows.
func (a *article) closingCost(s start, all []ending) int {
	least := costLimit
	for n := 1; n < len(all) && least > 0; n++ {
		if all[n].cost < least && a.endsWord(s.body+n) {
			least = all[n].cost
		}
	}
	return least
}

// endsWord reports whether an offset is after a word, and before a space or the stop that ends a sentence.
func (a *article) endsWord(at int) bool {
	if a.keys[at-1] == ' ' {
		return false
	}
	if at < len(a.keys) && a.keys[at] == '.' {
		at++
	}
	return at == len(a.keys) || a.keys[at] == ' '
}
