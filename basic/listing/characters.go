package listing

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"coco/basic/token"
)

// rawByte plus a byte over 127 stands for that byte in a file that is in the
// machine's own character set. The sum is a surrogate, which no text contains.
const rawByte = 0xDC00

// decode returns a file's text without a byte-order mark, and with LF for every kind of line end.
func decode(data []byte) ([]byte, error) {
	if len(data) == 0 {
		return nil, errors.New("the file is empty")
	}
	if len(data) > MaxSize {
		return nil, fmt.Errorf("the file is larger than %d MB, the limit for text", MaxSize>>20)
	}
	data, _, err := transform.Bytes(utf.BOMOverride(encoding.Nop.NewDecoder()), data)
	if err != nil {
		return nil, err
	}
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	return bytes.ReplaceAll(data, []byte("\r"), []byte("\n")), nil
}

// characters reads a text as UTF-8 if it is, and otherwise as the machine's bytes.
func characters(data []byte) []rune {
	if utf8.Valid(data) {
		return bytes.Runes(data)
	}
	text := make([]rune, len(data))
	for i, b := range data {
		if text[i] = rune(b); b >= utf8.RuneSelf {
			text[i] += rawByte
		}
	}
	return text
}

func isRaw(r rune) bool { return r&^0xFF == rawByte }

// lookalikes maps what typesetting makes of a key back to the key.
var lookalikes = map[rune]string{
	'“': `"`, '”': `"`, '„': `"`, '‟': `"`, '″': `"`,
	'‘': "'", '’': "'", '′': "'",
	'‐': "-", '‑': "-", '–': "-", '—': "-", '−': "-",
	'↑': "^", '←': "_", '…': "...", '≤': "<=", '≥': ">=", '≠': "<>",
	'\u200B': "", '\uFEFF': "",
}

// codeLookalikes are read as keys only outside strings, since within one they
// are bytes of block graphics. The raw ones are Windows' quotes and no-break space.
var codeLookalikes = map[rune]string{
	'×': "*", '÷': "/", '\u00AD': "",
	rawByte + 0x92: "'", rawByte + 0x93: `"`, rawByte + 0x94: `"`, rawByte + 0xA0: " ",
}

// quadrants are the block graphics in order of their four bits. They read as green.
var quadrants = []rune(" ▗▖▄▝▐▞▟▘▚▌▙▀▜▛█")

// isBlank reports whether a character shows as nothing or as a space.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || r == rawByte+0xA0 || r == '\u200B' || r == '\uFEFF'
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func trimBlanks(text []rune) []rune {
	for len(text) > 0 && isBlank(text[0]) {
		text = text[1:]
	}
	return text
}

// typed returns the keys to type for the text of a line, and notes what changed.
func (e *editor) typed(number uint16, raw []rune) []byte {
	text := plain(trimBlanks(raw), func(kind string) { e.notes.add(kind, int(number)) })
	folded := Capitalize(text)
	if !bytes.Equal(folded, text) {
		e.notes.add(noteFolded, int(number))
	}
	return folded
}

// plain puts a line into the machine's character set.
func plain(line []rune, note func(kind string)) []byte {
	text := make([]byte, 0, len(line))
	paired := count(line, '"')%2 == 0
	var opener rune // the quote that opened the current string, or 0 outside one
	for _, r := range line {
		key, changed := lookalikes[r]
		if !changed && (opener == 0 || isRaw(opener) && r == rawByte+0x94) {
			key, changed = codeLookalikes[r]
		}
		switch {
		case key == `"` && opener == '"' && paired:
			key = "'" // a quotation within a string
		case changed:
		case r == '\t' && opener == 0:
			key = " "
		case r < utf8.RuneSelf:
			key = string(r)
		case unicode.Is(unicode.Zs, r):
			key, changed = " ", true
		case r <= 0xFF || isRaw(r):
			key = string([]byte{byte(r)})
		case slices.Contains(quadrants, r):
			key = string([]byte{0x80 + byte(slices.Index(quadrants, r))})
		default:
			key = string(r)
			note(noteForeign)
		}
		if changed {
			note(noteTypeset)
		}
		if key == `"` && opener == 0 {
			opener = r
		} else if key == `"` {
			opener = 0
		}
		text = append(text, key...)
	}
	return text
}

func count(text []rune, r rune) int { return strings.Count(string(text), string(r)) }

// Capitalize puts a typed line into capitals, except for its strings, DATA and remarks.
func Capitalize(text []byte) []byte {
	folded := capitals(text)
	for p := range token.Scan(folded, token.Extended) {
		if p.Kind == token.Quoted || p.Kind == token.Remark || p.Kind == token.DataText {
			copy(p.Text, text[p.Start:])
		}
	}
	return folded
}

func capitals(text []byte) []byte {
	upper := bytes.Clone(text)
	for i, c := range upper {
		if 'a' <= c && c <= 'z' {
			upper[i] -= 'a' - 'A'
		}
	}
	return upper
}
