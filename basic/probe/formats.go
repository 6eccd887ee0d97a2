package probe

import (
	"bytes"
	_ "embed" // the page's template
	"fmt"
	"html/template"
	"maps"
	"slices"
	"text/tabwriter"

	"coco/basic/screen"
)

// Coverages is the coverage of several programs, by path.
type Coverages map[string]*Coverage

// Add adds a run of the program at a path.
func (all Coverages) Add(path string, run *Coverage) {
	if earlier := all[path]; earlier != nil {
		earlier.Add(run)
	} else {
		all[path] = run
	}
}

func (r Ratio) String() string {
	if r.Total == 0 {
		return "0/0"
	}
	// Rounded down, so that 100% means all.
	return fmt.Sprintf("%d/%d (%.1f%%)", r.Hit, r.Total, float64(1000*r.Hit/r.Total)/10)
}

// Summary returns a line for each program.
func (all Coverages) Summary() []byte {
	var out bytes.Buffer
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, path := range slices.Sorted(maps.Keys(all)) {
		lines, ways := all[path].Totals()
		fmt.Fprintf(table, "%s\tlines %v\tbranches %v\n", screen.Plain(path), lines, ways)
	}
	_ = table.Flush() // a buffer takes all
	return out.Bytes()
}

// LCOV returns a tracefile as genhtml and coverage services read it.
func (all Coverages) LCOV() []byte {
	var out bytes.Buffer
	for _, path := range slices.Sorted(maps.Keys(all)) {
		fmt.Fprintf(&out, "TN:\nSF:%s\n", screen.Plain(path))
		for _, line := range all[path].Lines {
			for block, branch := range line.Branches {
				for way, taken := range branch.Taken {
					count := fmt.Sprint(taken)
					if slices.Max(branch.Taken) == 0 {
						count = "-"
					}
					fmt.Fprintf(&out, "BRDA:%d,%d,%d,%s\n", line.SourceLine, block, way, count)
				}
			}
		}
		lines, ways := all[path].Totals()
		fmt.Fprintf(&out, "BRF:%d\nBRH:%d\n", ways.Total, ways.Hit)
		for _, line := range all[path].Lines {
			if line.Code {
				fmt.Fprintf(&out, "DA:%d,%d\n", line.SourceLine, line.Runs)
			}
		}
		fmt.Fprintf(&out, "LF:%d\nLH:%d\nend_of_record\n", lines.Total, lines.Hit)
	}
	return out.Bytes()
}

//go:embed coverage.html
var pageTemplate string

// HTML returns a page that shows each program with what has not run marked.
func (all Coverages) HTML() ([]byte, error) {
	page, err := template.New("").Funcs(template.FuncMap{
		"totals": func(c *Coverage) string {
			lines, ways := c.Totals()
			return fmt.Sprintf("lines %v, branches %v", lines, ways)
		},
	}).Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, all)
	return out.Bytes(), err
}
