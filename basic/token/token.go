// Package token converts BASIC between the text that is typed and the bytes
// that are stored.
//
// A keyword is stored as one byte from $80 up, and a function as $FF and such
// a byte. Everything else, numbers included, stays text. A program is a chain
// of lines, with 16-bit values high byte first:
//
//	address of the next line (2) | number (2) | text | 0
//
// Two zero bytes in place of an address end it.
package token

import "sync"

// Dialect selects the set of keywords.
type Dialect int

// The dialects. Disk BASIC has all the keywords of Extended BASIC.
const (
	Extended Dialect = iota
	Disk
)

// Token is a keyword as it is stored: one byte, or for a function
// FunctionPrefix and a second byte.
type Token uint16

// FunctionPrefix is the first byte of every function's token.
const FunctionPrefix = 0xFF

// first is the lowest token byte.
const first = 0x80

// IsFunction reports whether the token takes two bytes.
func (t Token) IsFunction() bool { return t>>8 == FunctionPrefix }

// String returns the keyword as it is typed, or "" if Disk BASIC has none with this value.
func (t Token) String() string { return t.spelling(Disk) }

// In reports whether the token is a keyword of the dialect.
func (t Token) In(d Dialect) bool { return t.spelling(d) != "" }

func (t Token) spelling(d Dialect) string {
	words := vocabularies()[d].commands
	if t.IsFunction() {
		words = vocabularies()[d].functions
	}
	if i := int(byte(t)) - first; i >= 0 && i < len(words) {
		return words[i]
	}
	return ""
}

// At returns the token that starts the stored text and the bytes it takes. The
// size is 0 if the text is empty or starts with an ordinary character.
func At(stored []byte) (t Token, size int) {
	switch {
	case len(stored) == 0 || stored[0] < first:
		return 0, 0
	case stored[0] == FunctionPrefix && len(stored) > 1:
		return FunctionPrefix<<8 | Token(stored[1]), 2
	}
	return Token(stored[0]), 1
}

// appendTo stores the token. ELSE and ' go after a colon, so that they end the
// statement before them.
func (t Token) appendTo(stored []byte) []byte {
	switch {
	case t.IsFunction():
		stored = append(stored, FunctionPrefix)
	case t.followsColon():
		stored = append(stored, ':')
	}
	return append(stored, byte(t))
}

func (t Token) followsColon() bool { return t == Else || t == Apostrophe }

type keyword struct {
	spelling string
	token    Token
}

// vocabulary holds a dialect's keywords, by value and by first character.
type vocabulary struct {
	commands, functions []string
	byInitial           [first][]keyword
}

var vocabularies = sync.OnceValue(func() (all [Disk + 1]*vocabulary) {
	for d := range all {
		v := new(vocabulary)
		v.commands, v.functions = keywords(Dialect(d))
		v.index(v.commands, For)
		v.index(v.functions, FnSgn)
		v.index([]string{"?"}, Print)
		all[d] = v
	}
	return all
})

func (v *vocabulary) index(words []string, base Token) {
	for i, word := range words {
		v.byInitial[word[0]] = append(v.byInitial[word[0]], keyword{word, base + Token(i)})
	}
}

// match returns the first keyword, in the order of values, that starts the text.
func (v *vocabulary) match(text []byte) (keyword, bool) {
	if text[0] < first {
		for _, k := range v.byInitial[text[0]] {
			if n := len(k.spelling); n <= len(text) && string(text[:n]) == k.spelling {
				return k, true
			}
		}
	}
	return keyword{}, false
}
