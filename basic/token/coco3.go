package token

import (
	"bytes"
	"strings"
)

// The CoCo 3's keywords follow those of Disk BASIC. No dialect here has them;
// they are known so that programs which use them can be recognised.
var (
	coco3Statements = strings.Fields(`WIDTH PALETTE HSCREEN LPOKE HCLS HCOLOR HPAINT HCIRCLE HLINE HGET HPUT
		HBUFF HPRINT ERR BRK LOCATE HSTAT HSET HRESET HDRAW CMP RGB ATTR`)
	coco3Functions = strings.Fields("LPEEK BUTTON HPOINT ERNO ERLIN")
)

// CoCo3 returns the keyword that only a CoCo 3 has for the token, or "".
func (t Token) CoCo3() string {
	words, i := coco3Statements, int(t)-int(Dos+1)
	if t.IsFunction() {
		words, i = coco3Functions, int(t)-int(FnAs+1)
	}
	if i < 0 || i >= len(words) {
		return ""
	}
	return words[i]
}

// MatchCoCo3 returns the token of the CoCo 3's own keyword that starts a name, or 0.
func MatchCoCo3(name []byte) Token {
	for _, t := range []Token{Dos + 1, FnAs + 1} {
		for ; t.CoCo3() != ""; t++ {
			if bytes.HasPrefix(name, []byte(t.CoCo3())) {
				return t
			}
		}
	}
	return 0
}
