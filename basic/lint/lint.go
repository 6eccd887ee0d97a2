// Package lint finds faults in a BASIC program without running it, so also in
// the lines that no test reaches.
package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"coco/basic/media"
	"coco/basic/token"
	"coco/rom"
)

// Finding is one fault.
type Finding struct {
	Line    int // the BASIC line number
	Message string
}

// Check returns the faults in a program, in order of line. It is given the
// program as each dialect stores it, and judges by the one that suits it better.
func Check(lines func(token.Dialect) []token.Line) []Finding {
	findings, faults := check(lines(token.Extended), token.Extended)
	if faults > 0 {
		if withDisk, diskFaults := check(lines(token.Disk), token.Disk); diskFaults < faults {
			return withDisk
		}
	}
	return findings
}

// checker gathers the findings for one dialect.
type checker struct {
	dialect  token.Dialect
	exists   map[int]bool
	assigned map[string]bool // full spellings, with their suffixes
	first    map[string]use  // by what the ROM knows of a name
	reported map[string]bool
	findings []Finding
}

// use is a spelling, and the line that has it.
type use struct {
	spelling string
	line     int
}

func check(lines []token.Line, dialect token.Dialect) (findings []Finding, faults int) {
	c := checker{dialect: dialect, exists: map[int]bool{}, assigned: map[string]bool{}, first: map[string]use{}, reported: map[string]bool{}}
	parsed := make([]*parser, len(lines))
	for i, line := range lines {
		parsed[i], c.exists[int(line.Number)] = parse(line.Text, dialect), true
		for _, n := range parsed[i].names {
			if n.assigned && (parsed[i].fault == "" || n.offset < parsed[i].statement) {
				c.assigned[n.spelling+n.suffix] = true
			}
		}
	}
	for i, line := range lines {
		if parsed[i].fault != "" {
			faults++
		}
		c.checkLine(line, parsed[i])
	}
	slices.SortStableFunc(c.findings, func(a, b Finding) int { return cmp.Compare(a.Line, b.Line) })
	return slices.Compact(c.findings), faults
}

func (c *checker) add(line int, format string, args ...any) {
	c.findings = append(c.findings, Finding{line, fmt.Sprintf(format, args...)})
}

func (c *checker) checkLine(line token.Line, p *parser) {
	number := int(line.Number)
	if length := len(strconv.Itoa(number)) + len(" ") + len(p.listed); length > rom.MaxLineLength {
		c.add(number, "too long to type: it has %d characters, and a line holds %d", length, rom.MaxLineLength)
	}
	for _, target := range p.jumps {
		if !c.exists[target] {
			c.add(number, "jumps to line %d, which is missing", target)
		}
	}
	explained := false
	for _, n := range p.names {
		faulty := p.fault != "" && n.offset >= p.statement
		if problem := c.misread(n, p); problem != "" && faulty {
			c.add(number, "syntax error: %s", problem)
			explained = true
			break
		} else if problem != "" {
			c.add(number, "%s", problem)
		} else if !faulty {
			c.checkCollision(number, n)
		}
	}
	if p.fault == "" || explained {
		return
	}
	if need, keyword := media.Needs(line.Text, c.dialect); need == media.NeedsCoCo3 {
		c.add(number, "syntax error: %s needs %s", keyword, need)
	} else {
		c.add(number, "%s", cmp.Or(brokenWord(p, c.dialect), p.fault))
	}
}

// checkCollision reports a spelling that the ROM takes for an earlier one.
func (c *checker) checkCollision(line int, n name) {
	const significant = 2
	key := n.spelling[:min(len(n.spelling), significant)] + n.suffix
	earlier, seen := c.first[key]
	if !seen {
		c.first[key] = use{n.spelling, line}
	} else if earlier.spelling != n.spelling && !c.reported[n.spelling+n.suffix] {
		c.reported[n.spelling+n.suffix] = true
		c.add(line, "%s collides with %s in line %d: only the first two letters of a name count",
			written(n.spelling, n.suffix), written(earlier.spelling, n.suffix), earlier.line)
	}
}

func written(spelling, suffix string) string {
	if suffix == "FN" {
		return suffix + spelling
	}
	return spelling + suffix
}
