package listing

import (
	"regexp"
	"slices"
	"strconv"

	"coco/basic/token"
)

// withLoneLines adds, as runs of one line, the rows between the runs that are
// good BASIC. A tutorial may follow each line with a paragraph.
func (a *article) withLoneLines(runs [][]span) (all [][]span) {
	from := 0
	addBefore := func(to int) {
		for _, s := range a.startsIn(min(from, to), to) {
			if !s.firstInRow || !s.statement {
				continue
			}
			endings := a.judge(s)
			end := a.trimEnd(a.rowEnd(s.body, min(s.body+len(endings)-1, to)))
			if end > s.body && a.endsRow(end) && endings[end-s.body].cost == 0 {
				all = append(all, []span{{s, end, endings[end-s.body]}})
			}
		}
	}
	for _, run := range runs {
		addBefore(run[0].at)
		all, from = append(all, run), run[len(run)-1].end
	}
	addBefore(len(a.text))
	return all
}

// joinParts joins the parts of a listing that prose or a page break divides:
// those whose numbers go on rising, and either keep step or are jumped to.
//
// A lone line is often only a suggested change. It joins a listing that is
// already in parts or that jumps to it, and only three make one of their own.
func (a *article) joinParts(runs [][]span) [][]span {
	const fewestLoneLines = 3
	var joined [][]span
	var whole, last []span // the listing so far, and its latest part
	solid := false         // it has a part of several lines
	finish := func() {
		if solid || len(whole) >= fewestLoneLines && a.isCode(whole) {
			joined = append(joined, whole)
		}
	}
	for _, run := range runs {
		lone, sequel := len(run) == 1, last != nil && a.isSequel(last, run)
		undivided := solid && len(whole) == len(last)
		switch {
		case lone && undivided && sequel && !a.jumpsInto(last, run):
			a.leftOut[last[len(last)-1].at] = true
			continue
		case lone && solid && !sequel && run[0].number > whole[0].number:
			continue
		case !sequel:
			finish()
			whole, solid = nil, false
		}
		whole, last, solid = append(whole, run...), run, solid || !lone
	}
	finish()
	return joined
}

func (a *article) isSequel(before, after []span) bool {
	last := before[len(before)-1]
	if after[0].number <= last.number {
		return false
	}
	inStep := after[0].number-last.number <= usualStep(before) && string(a.keys[last.body:last.end]) != token.End.String()
	return inStep || a.jumpsInto(before, after) || a.jumpsInto(after, before)
}

func (a *article) jumpsInto(from, into []span) bool {
	numbers := numbersOf(into)
	return slices.ContainsFunc(from, func(line span) bool {
		return slices.ContainsFunc(a.targets(line), func(n int) bool { return numbers[n] })
	})
}

func numbersOf(run []span) map[int]bool {
	numbers := map[int]bool{}
	for _, line := range run {
		numbers[line.number] = true
	}
	return numbers
}

var (
	targetList = regexp.MustCompile(`^[ \d,]+`)
	digits     = regexp.MustCompile(`\d+`)
)

// targets returns the line numbers that a line jumps to.
func (a *article) targets(line span) []int {
	var numbers []int
	text := a.keys[line.body:line.end]
	var before token.Token
	for p := range token.Scan(text, token.Disk) {
		if p.Token == token.Then || p.Token == token.Else || before == token.Go {
			for _, target := range digits.FindAll(targetList.Find(text[p.Start+len(p.Text):]), -1) {
				n, _ := strconv.Atoi(string(target)) // too large a number matches no line
				numbers = append(numbers, n)
			}
		}
		if p.Text[0] != ' ' {
			before = p.Token
		}
	}
	return numbers
}

// usualStep returns the commonest rise from one line number to the next, and 10 if in doubt.
func usualStep(run []span) int {
	const customary = 10
	counts, usual := map[int]int{}, customary
	for i, line := range run[1:] {
		if step := line.number - run[i].number; step > 0 {
			if counts[step]++; counts[step] > counts[usual] || counts[step] == counts[usual] && step == customary {
				usual = step
			}
		}
	}
	return usual
}
