package listing

import (
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"

	"coco/basic/token"
)

// ErrNoProgram means that a file holds no lines of BASIC.
var ErrNoProgram = errors.New("no numbered lines of BASIC found")

// ErrNotText means that a file is binary.
var ErrNotText = errors.New("not a text file")

// endOfText is the Ctrl-Z that closes files from CP/M and DOS.
const endOfText = 0x1A

// row is a line of the file.
type row struct {
	index  int    // counting from 1
	number int    // the line number that starts it, or -1
	text   []rune // what follows the number
}

// Read reads a program with one numbered line to each line of text. The lines
// are entered as if typed, but may have any length.
func Read(data []byte) (*Listing, error) {
	data, err := decode(data)
	if err != nil {
		return nil, err
	}
	e := newEditor()
	text, rest := cutAtEndOfText(characters(data))
	if len(trimPadding(rest)) > 0 {
		e.notes.add(noteAfterEnd, count(text, '\n')+1)
	}
	text = trimPadding(text)
	if slices.Contains(text, 0) {
		return nil, ErrNotText
	}
	rows := splitRows(text)
	unnumberTitle(rows)
	if !isProgram(rows) {
		return nil, ErrNoProgram
	}
	for _, r := range rows {
		switch {
		case r.number < 0:
			e.notes.add(noteSkipped, r.index)
		case r.number > token.MaxLineNumber:
			return nil, fmt.Errorf("line %d of the file has %s, over the limit of %d", r.index, nameNumber(r.number), token.MaxLineNumber)
		default:
			e.enter(uint16(r.number), r.text, r.index)
		}
	}
	if len(e.lines) == 0 {
		return nil, ErrNoProgram
	}
	return e.listing(), nil
}

// cutAtEndOfText divides a text at the first Ctrl-Z that starts a line.
func cutAtEndOfText(text []rune) (before, after []rune) {
	for i, r := range text {
		if r == endOfText && i > 0 && text[i-1] == '\n' {
			return text[:i], text[i:]
		}
	}
	return text, nil
}

// trimPadding drops the Ctrl-Z and zeros with which file transfers fill the last block.
func trimPadding(text []rune) []rune {
	end := len(text)
	for i := end - 1; i >= 0 && (text[i] == endOfText || text[i] == 0 || text[i] == '\n'); i-- {
		end = i
	}
	return text[:end]
}

// splitLines yields the lines of a text, without their ends.
func splitLines(text []rune) iter.Seq[[]rune] {
	return func(yield func([]rune) bool) {
		for len(text) > 0 {
			end := slices.Index(text, '\n')
			if end < 0 {
				end = len(text)
			}
			if !yield(text[:end]) {
				return
			}
			text = text[min(end+1, len(text)):]
		}
	}
}

// splitRows returns the lines of the text that are not blank.
func splitRows(text []rune) []row {
	var rows []row
	index := 0
	for line := range splitLines(text) {
		index++
		if line = trimBlanks(line); len(line) > 0 {
			rows = append(rows, newRow(index, line))
		}
	}
	return rows
}

func newRow(index int, line []rune) row {
	number, rest := cutNumber(line)
	return row{index, number, rest}
}

// hugeNumber stands for any line number that is too long to be worth repeating.
const hugeNumber = 100_000_000

// cutNumber reads the line number that starts a line, or gives -1. As in
// BASIC, spaces may stand between its digits.
func cutNumber(line []rune) (number int, rest []rune) {
	if !isDigit(line[0]) {
		return -1, line
	}
	rest = line
	for ; len(line) > 0 && isDigit(line[0]); line = trimBlanks(rest) {
		number = min(number*10+int(line[0]-'0'), hugeNumber)
		rest = line[1:]
	}
	return number, rest
}

func nameNumber(number int) string {
	if number == hugeNumber {
		return "a line number of nine digits or more"
	}
	return fmt.Sprintf("line number %d", number)
}

// unnumberTitle finds headings such as "3D MAZE" or "1984 Edition" above the
// program. When in doubt it keeps a line, which then fails as a mistyped one should.
func unnumberTitle(rows []row) {
	if len(rows) > 1 && rows[0].number > rows[1].number && rows[1].isStatement() && rows[0].isWords() {
		rows[0].number = -1
	}
	for i := slices.IndexFunc(rows, row.isStatement) - 1; i >= 0; i-- {
		r := &rows[i]
		if len(r.text) == 0 {
			continue
		}
		partOfWord := !isBlank(r.text[0]) && r.number%10 != 0
		if r.number >= rows[i+1].number || partOfWord || titleCase.MatchString(string(r.text)) {
			r.number = -1
		}
	}
}

var (
	titleCase = regexp.MustCompile(`^[^"=]*\b[A-Z][a-z][^"=]*$`)
	words     = regexp.MustCompile(`^([A-Z]+)[A-Z ]*$`)
)

// isWords reports whether a row is only words, which may start with a keyword's letters but are no statement.
func (r row) isWords() bool {
	text := r.keys()
	m := words.FindSubmatch(text)
	if m == nil {
		return false
	}
	all := endings(nil, text)
	return all[len(all)-1].cost >= costFault || len(token.Tokenize(m[1], token.Disk)) > 1
}

// keys returns the row's text in the machine's capitals.
func (r row) keys() []byte { return capitals(plain(trimBlanks(r.text), func(string) {})) }

// isProgram tells a program, even a faulty one, from prose, tables and noise.
func isProgram(rows []row) bool {
	return slices.ContainsFunc(rows, row.isStatement) || !slices.ContainsFunc(rows, func(r row) bool {
		return r.number < 0 || len(r.text) > 0 && !isBlank(r.text[0])
	})
}

// assignment matches the start of a statement that assigns to a variable.
var assignment = regexp.MustCompile(`^[A-Z0-9]+\$? *(\([^=]*\) *)?=`)

// isStatement reports whether the row is numbered and starts like a statement.
func (r row) isStatement() bool {
	return r.number >= 0 && looksLikeStatement(r.keys())
}

func looksLikeStatement(text []byte) bool {
	for p := range token.Scan(text, token.Disk) {
		return startsStatement(p.Token) || p.Text[0] == ':' || p.Kind == token.Name && (assignment.Match(text) || token.MatchCoCo3(p.Text) != 0)
	}
	return false
}
