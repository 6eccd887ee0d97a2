package console

import (
	"fmt"
	"slices"

	"coco/basic/keys"
	"coco/basic/screen"
	"coco/programs"
)

// pickerRows is how many programs the picker shows at once.
const pickerRows = 16

// picker is the list of bundled and imported programs.
type picker struct {
	entries []programs.Program
	chosen  int
}

func (c *Console) togglePicker() {
	if c.showHelp = false; c.picker != nil {
		c.picker = nil
	} else if entries := c.host.Catalogue(); len(entries) > 0 {
		c.picker = &picker{entries: entries}
	}
}

// pick takes a key while the picker is open.
func (c *Console) pick(char keys.Char) {
	p := c.picker
	switch count := len(p.entries); char {
	case keys.Up:
		p.chosen = (p.chosen + count - 1) % count
	case keys.Down:
		p.chosen = (p.chosen + 1) % count
	case keys.Break:
		c.picker = nil
	case keys.Enter:
		Source{Name: p.entries[p.chosen].Name}.apply(c)
	default:
		after := slices.Concat(p.entries[p.chosen+1:], p.entries)
		if i := slices.IndexFunc(after, func(entry programs.Program) bool { return keys.Char(entry.Name[0]).Upper() == char.Upper() }); i >= 0 {
			p.chosen = (p.chosen + 1 + i) % count
		}
	}
}

// lines returns the rows around the chosen one, which is marked.
func (p *picker) lines() []string {
	lines := []string{"Up and Down choose, Enter runs, Esc closes", ""}
	first := max(min(p.chosen-pickerRows/2, len(p.entries)-pickerRows), 0)
	for i, entry := range p.entries[first:min(first+pickerRows, len(p.entries))] {
		mark := " "
		if first+i == p.chosen {
			mark = ">"
		}
		lines = append(lines, screen.Plain(fmt.Sprintf("%s %-12s %s", mark, entry.Name, entry.Summary)))
	}
	return lines
}
