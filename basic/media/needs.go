package media

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"coco/basic/token"
)

// Need is something beyond this machine's Extended BASIC that a line calls for.
type Need string

// The needs.
const (
	NeedsDisk  Need = "Disk BASIC"
	NeedsCoCo3 Need = "a CoCo 3"
)

var (
	assignment = regexp.MustCompile(`^[A-Z0-9]+ *\$? *(\([^=]*\) *)?=`)
	trap       = regexp.MustCompile(`^ON *(ERR|BRK) *GO`)
	diskBuffer = regexp.MustCompile(`^(OPEN[^,]*, *#?|CLOSE *#?|(PRINT|INPUT|LINE *INPUT|GET|PUT) *#) *[1-9]`)
)

// Needs explains why a stored line failed in the dialect d, if the reason is
// that it was written for another machine: it returns the need and the keyword
// that shows it. Many programs hold such lines and never run them, so this is
// for asking after an error.
func Needs(stored []byte, d token.Dialect) (need Need, keyword string) {
	for p := range token.ScanStored(stored) {
		if p.Kind != token.Keyword || p.Token.In(d) {
			continue
		}
		if p.Token.In(token.Disk) {
			return NeedsDisk, p.Token.String()
		}
		if word := p.Token.CoCo3(); word != "" {
			return NeedsCoCo3, word
		}
	}
	for _, statement := range statements(token.List(stored, d), d) {
		if need, keyword = statementNeeds(statement, d); need != "" {
			break
		}
	}
	return need, keyword
}

// statements splits the text of a line, leaving out what is in strings, remarks and DATA.
func statements(text []byte, d token.Dialect) []string {
	var code []byte
	for p := range token.Scan(text, d) {
		switch {
		case p.Token == token.Then || p.Token == token.Else:
			code = append(code, ':')
		case p.Kind == token.Quoted:
			code = append(code, '"')
		case p.Kind != token.Remark && p.Kind != token.DataText:
			code = append(code, p.Text...)
		}
	}
	return strings.Split(string(code), ":")
}

// statementNeeds looks for keywords that the dialect took for names.
func statementNeeds(statement string, d token.Dialect) (Need, string) {
	statement = strings.TrimSpace(statement)
	if keyword := coco3Keyword(statement); keyword != "" {
		return NeedsCoCo3, keyword
	}
	if keyword := diskKeyword(statement); keyword != "" && d != token.Disk {
		return NeedsDisk, keyword
	}
	return "", ""
}

func coco3Keyword(statement string) string {
	if m := trap.FindStringSubmatch(statement); m != nil {
		return "ON " + m[1]
	}
	for p := range token.Scan([]byte(statement), token.Extended) {
		t := token.MatchCoCo3(p.Text)
		called := t.IsFunction() && strings.HasPrefix(statement[p.Start:], t.CoCo3()+"(")
		if t != 0 && (called || p.Start == 0 && !assignment.MatchString(statement)) {
			return t.CoCo3()
		}
	}
	return ""
}

func diskKeyword(statement string) string {
	for p := range token.Scan([]byte(statement), token.Disk) {
		isStatement := p.Start == 0 && p.Token >= token.Dir && p.Token <= token.Dos &&
			(p.Token == token.Lset || p.Token == token.Rset || !assignment.MatchString(statement))
		if isStatement || p.Token == token.FnMkn || p.Token == token.FnCvn {
			return p.Token.String()
		}
	}
	switch {
	case diskBuffer.MatchString(statement):
		return "a file number"
	case strings.HasPrefix(strings.ReplaceAll(statement, " ", ""), `RUN"`):
		return "RUN with a name"
	}
	return ""
}

var errDragonTokens = errors.New("the program is tokenized for a Dragon, whose tokens differ: it needs a Dragon, or saving there as ASCII")

// isDragon reports whether a program has the Dragon's tokens. The two machines
// agree up to READ, so it counts what follows GO, and what is assigned with.
func isDragon(lines []token.Line) bool {
	const dragonTo, dragonSub, dragonEqual token.Token = 0xBC, 0xBD, 0xCB
	votes := 0
	for _, line := range lines {
		var before token.Piece
		for p := range token.ScanStored(line.Text) {
			afterGo := before.Token == token.Go
			afterName := before.Kind == token.Other && before.Text != nil && before.Text[0] != ':'
			switch {
			case afterGo && (p.Token == dragonTo || p.Token == dragonSub), afterName && p.Token == dragonEqual:
				votes++
			case afterGo && (p.Token == token.To || p.Token == token.Sub), afterName && p.Token == token.Equal:
				votes--
			}
			if p.Text[0] != ' ' {
				before = p
			}
		}
	}
	return votes > 0
}

// isDragonFile reports whether the data starts with the header of a DragonDOS file or a VDK disk image.
func isDragonFile(data []byte) bool {
	const headerSize = 9
	return len(data) > headerSize && (data[0] == 0x55 && data[1] <= 3 && data[headerSize-1] == 0xAA || bytes.HasPrefix(data, []byte("dk\x0c\x00")))
}
