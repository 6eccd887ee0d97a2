package regress

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"coco/basic"
)

// pin is a line of the variables section: a name, and perhaps a value and a tolerance.
type pin struct {
	written   string // the name as the line has it
	name      string // as the machine knows it, with any subscripts; "A()" is all of an array
	value     string
	tolerance string
}

var pinPattern = regexp.MustCompile(`^(([A-Za-z][A-Za-z0-9]?)[A-Za-z0-9]*(\$?)\s*(\([0-9, ]*\))?)\s*(?:=\s*(".*"|unset|[-+.0-9Ee]*?)\s*(?:(?:\+-|±)\s*([-+.0-9Ee]+))?)?$`)

const unset = "unset"

func parsePin(line string) (pin, error) {
	if line[0] == '#' {
		return pin{}, nil
	}
	m := pinPattern.FindStringSubmatch(line)
	if m == nil {
		return pin{}, errors.New(`a variable is pinned as NAME, NAME = 1.5, NAME = 1.5 +- .01 or NAME$ = "TEXT"`)
	}
	p := pin{written: strings.TrimSpace(m[1]), name: strings.ToUpper(m[2]) + m[3] + strings.ReplaceAll(m[4], " ", ""), value: m[5], tolerance: m[6]}
	if margin, err := strconv.ParseFloat(p.tolerance, 64); p.tolerance != "" && (err != nil || margin < 0) {
		return p, errors.New("a tolerance is a number, 0 or more")
	}
	return p, nil
}

// variableLines returns the pins as they should now read. One that holds stays as it was written.
func variableLines(pins []string, variables []basic.Variable) (lines []string) {
	values := map[string]basic.Value{}
	wanted := map[string]bool{}
	for _, line := range pins {
		p, _ := parsePin(line) // checked when it was read
		stem, _, _ := strings.Cut(p.name, "(")
		wanted[stem] = true
	}
	elements := map[string][]string{}
	for _, v := range variables {
		for i := 0; wanted[v.Name] && i < len(v.Values); i++ {
			name := v.Element(i)
			if values[name] = v.Values[i]; v.Bounds != nil {
				elements[v.Name+"()"] = append(elements[v.Name+"()"], name)
			}
		}
	}
	for _, line := range pins {
		p, _ := parsePin(line)
		value, exists := values[p.name]
		switch {
		case p.name == "" || exists && p.holds(value):
			lines = append(lines, line)
		case elements[p.name] != nil:
			for _, name := range elements[p.name] {
				lines = append(lines, p.line(name, values[name].Exact()))
			}
		case exists:
			lines = append(lines, p.line(p.written, value.Exact()))
		default:
			lines = append(lines, p.line(p.written, unset))
		}
	}
	return lines
}

func (p pin) line(name, value string) string {
	if p.tolerance != "" {
		value += " +- " + p.tolerance
	}
	return name + " = " + value
}

func (p pin) holds(value basic.Value) bool {
	if value.IsString {
		return p.value == value.Exact()
	}
	want, err := strconv.ParseFloat(p.value, 64)
	if err != nil {
		return false
	}
	if margin, err := strconv.ParseFloat(p.tolerance, 64); err == nil {
		return math.Abs(value.Number.Float64()-want) <= margin
	}
	exact, _ := strconv.ParseFloat(value.Exact(), 64)
	return want == exact
}
