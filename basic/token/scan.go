package token

import (
	"bytes"
	"iter"
)

// Kind says how BASIC treats a piece of a typed line.
type Kind int

// The kinds of piece.
const (
	Other    Kind = iota // one character of a number, punctuation or a space
	Keyword              // stored as a token
	Name                 // capitals and digits, within which no keyword is recognised
	Quoted               // a string with its quotes; the line's end also closes it
	Remark               // the rest of the line after REM or '
	DataText             // what follows DATA, up to a colon outside quotes
)

// Piece is a stretch of a typed line.
type Piece struct {
	Kind  Kind
	Token Token // set for a Keyword
	Start int   // offset in the line
	Text  []byte
}

// Scan splits the text of a line, without its number, as typing it would.
func Scan(text []byte, d Dialect) iter.Seq[Piece] {
	return pieces(text, vocabularies()[d].nextTyped)
}

// pieces splits a line, calling next for each piece that is not literal.
func pieces(line []byte, next func([]byte) Piece) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		var after Token
		for at := 0; at < len(line); {
			p, ok := literal(line[at:], after)
			if !ok {
				p = next(line[at:])
			}
			p.Start = at
			if !yield(p) {
				return
			}
			at, after = at+len(p.Text), p.Token
		}
	}
}

// literal returns the string, remark or DATA text that starts the text, given
// the token just before it, if any. These are the same typed and stored.
func literal(text []byte, after Token) (Piece, bool) {
	switch {
	case after == Rem || after == Apostrophe:
		return Piece{Kind: Remark, Text: text}, true
	case after == Data && text[0] != ':':
		return Piece{Kind: DataText, Text: text[:dataLength(text)]}, true
	case text[0] == '"':
		return Piece{Kind: Quoted, Text: text[:quotedLength(text)]}, true
	}
	return Piece{}, false
}

func (v *vocabulary) nextTyped(text []byte) Piece {
	if k, ok := v.match(text); ok {
		return Piece{Kind: Keyword, Token: k.token, Text: text[:len(k.spelling)]}
	}
	if !isCapital(text[0]) {
		return Piece{Kind: Other, Text: text[:1]}
	}
	n := 1
	for n < len(text) && (isCapital(text[n]) || isDigit(text[n])) {
		n++
	}
	return Piece{Kind: Name, Text: text[:n]}
}

func quotedLength(text []byte) int {
	if i := bytes.IndexByte(text[1:], '"'); i >= 0 {
		return i + 2
	}
	return len(text)
}

func dataLength(text []byte) int {
	n := 0
	for n < len(text) && text[n] != ':' {
		if text[n] == '"' {
			n += quotedLength(text[n:])
		} else {
			n++
		}
	}
	return n
}

func isCapital(c byte) bool { return 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool   { return '0' <= c && c <= '9' }

// Tokenize returns the bytes that typing the text of a line stores.
func Tokenize(text []byte, d Dialect) []byte {
	stored := make([]byte, 0, len(text))
	for p := range Scan(text, d) {
		if p.Kind == Keyword {
			stored = p.Token.appendTo(stored)
		} else {
			stored = append(stored, p.Text...)
		}
	}
	return stored
}

// ScanStored splits a stored line. A Keyword may be one that no dialect has,
// and includes the colon that is stored before ELSE and '. Names are not
// told from Other.
func ScanStored(stored []byte) iter.Seq[Piece] { return pieces(stored, nextStored) }

func nextStored(stored []byte) Piece {
	if t, _ := At(stored[1:]); stored[0] == ':' && t.followsColon() {
		return Piece{Kind: Keyword, Token: t, Text: stored[:2]}
	}
	if t, size := At(stored); size > 0 {
		return Piece{Kind: Keyword, Token: t, Text: stored[:size]}
	}
	return Piece{Kind: Other, Text: stored[:1]}
}

// List returns the text of a stored line. Unlike the LIST statement, it leaves
// bytes over 127 in strings, remarks and DATA alone, so that Tokenize gives
// the line back. It does the same with a token that the dialect lacks.
func List(stored []byte, d Dialect) []byte {
	text := make([]byte, 0, 2*len(stored))
	for p := range ScanStored(stored) {
		if p.Token.In(d) {
			text = append(text, p.Token.spelling(d)...)
		} else {
			text = append(text, p.Text...)
		}
	}
	return text
}
