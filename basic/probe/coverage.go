package probe

import (
	"bytes"
	"cmp"
	"slices"

	"coco/basic"
	"coco/basic/token"
	"coco/rom"
)

// Coverage counts how often the lines and branches of one program have run.
type Coverage struct {
	Lines []Line // in order
}

// Line is a line of the program.
type Line struct {
	Number     int
	SourceLine int    // in the program's file, or its place in the program if that is not text
	Text       string // as listed, with its number
	Code       bool   // it has more than remarks and DATA
	Runs       int
	Branches   []Branch

	start int // offset of its text in the program
}

// Branch is an IF or an ON.
type Branch struct {
	// Taken counts each way. The first is IF's false way, or ON's falling
	// through; then come IF's true way, or ON's targets.
	Taken []int

	offset int
}

// Cover starts counting for a session that is about to run a program.
func Cover(session *basic.Session, program *basic.Program) (*Coverage, error) {
	c := &Coverage{}
	stored, source, listed := program.Lines(session.Dialect()), program.SourceLines(), session.ListLines()
	start := rom.LineText
	for i, line := range stored {
		number := int(line.Number)
		c.Lines = append(c.Lines, Line{
			Number: number, SourceLine: cmp.Or(source[number], i+1), Text: listed[number],
			Code: isCode(line.Text), Branches: findBranches(line.Text, start), start: start,
		})
		start += len(line.Text) + 1 + rom.LineText
	}
	var line *Line
	var at basic.Position
	return c, session.Attach(basic.Probe{
		Statement: func(position basic.Position) {
			if at, line = position, c.find(position.Line); line != nil && (at.Offset == line.start || line.Runs == 0) {
				line.Runs++
			}
		},
		Branch: func(choice int) {
			if line != nil {
				line.take(at.Offset, choice)
			}
		},
	})
}

func (c *Coverage) find(number int) *Line {
	if i, found := slices.BinarySearchFunc(c.Lines, number, func(l Line, n int) int { return cmp.Compare(l.Number, n) }); found {
		return &c.Lines[i]
	}
	return nil
}

// take counts a choice of the statement that starts at an offset.
func (l *Line) take(offset, choice int) {
	if i := slices.IndexFunc(l.Branches, func(b Branch) bool { return b.offset >= offset }); i >= 0 {
		if choice >= len(l.Branches[i].Taken) {
			choice = 0
		}
		l.Branches[i].Taken[choice]++
	}
}

func isCode(stored []byte) bool {
	for piece := range token.ScanStored(stored) {
		switch {
		case piece.Kind == token.Remark, piece.Kind == token.DataText, len(bytes.Trim(piece.Text, " :")) == 0:
		case piece.Token != token.Rem && piece.Token != token.Apostrophe && piece.Token != token.Data:
			return true
		}
	}
	return false
}

func findBranches(stored []byte, start int) (branches []Branch) {
	on, inList := -1, false // the offset of an ON whose GO is to come; whether its targets are being read
	for piece := range token.ScanStored(stored) {
		switch {
		case piece.Token == token.If:
			branches = append(branches, Branch{Taken: make([]int, 2), offset: start + piece.Start})
		case piece.Token == token.On:
			on = start + piece.Start
		case piece.Token == token.Go && on >= 0:
			branches, on, inList = append(branches, Branch{Taken: make([]int, 2), offset: on}), -1, true
		case piece.Text[0] == ',' && inList:
			last := &branches[len(branches)-1]
			last.Taken = append(last.Taken, 0)
		case piece.Text[0] == ':':
			on, inList = -1, false
		}
	}
	return branches
}

// Add adds the counts of another run of the same program.
func (c *Coverage) Add(other *Coverage) {
	for _, theirs := range other.Lines {
		ours := c.find(theirs.Number)
		if ours == nil {
			continue
		}
		ours.Runs += theirs.Runs
		for i := range min(len(ours.Branches), len(theirs.Branches)) {
			for way := range min(len(ours.Branches[i].Taken), len(theirs.Branches[i].Taken)) {
				ours.Branches[i].Taken[way] += theirs.Branches[i].Taken[way]
			}
		}
	}
}

// Ratio is how many of some things have run.
type Ratio struct{ Hit, Total int }

func (r *Ratio) count(runs int) {
	r.Total++
	r.Hit += min(runs, 1)
}

// Ways returns how many ways out of the line's branches have been taken.
func (l Line) Ways() (ways Ratio) {
	for _, branch := range l.Branches {
		for _, taken := range branch.Taken {
			ways.count(taken)
		}
	}
	return ways
}

// Totals returns how many lines of code have run, and how many ways have been taken.
func (c *Coverage) Totals() (lines, ways Ratio) {
	for _, line := range c.Lines {
		if line.Code {
			lines.count(line.Runs)
		}
		own := line.Ways()
		ways = Ratio{ways.Hit + own.Hit, ways.Total + own.Total}
	}
	return lines, ways
}
