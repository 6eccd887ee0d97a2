package lint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"coco/basic/token"
)

// foreignWords are statements and functions of other BASICs, which this one takes for names.
var foreignWords = strings.Fields(`
	RANDOMIZE RANDOM WHILE WEND REPEAT UNTIL DO LOOP EXIT ENDIF ELSEIF SELECT CASE CALL SWAP ERASE OPTION
	DEFINT DEFSNG DEFDBL DEFSTR LOCATE BEEP WIDTH HOME HTAB VTAB LPRINT SYSTEM SLEEP WAIT RESUME CHAIN COMMON
	MOD XOR EQV IMP CINT CSNG CDBL CSRLIN SPC SPACE$ UCASE$ LCASE$ LTRIM$ RTRIM$ TIME$ DATE$ OCT$ INPUT$ FRE INP`)

// joiningWords are the keywords that follow an operand, and so can be run into a name.
var joiningWords = []string{"THEN", "ELSE", "GOSUB", "GOTO", "STEP", "AND", "TO", "OR"}

const foreignMessage = "%s belongs to another dialect of BASIC"

var wordPattern = regexp.MustCompile(`[A-Z][A-Z0-9]*\$?`)

// misread explains a name that is never given a value and was not meant as one, or returns "".
func (c *checker) misread(n name, p *parser) string {
	if c.assigned[n.spelling+n.suffix] {
		return ""
	}
	// A name runs on through spaces, so A MOD 2 is the name AMOD2.
	typed := p.listed[n.offset:]
	for letters, end := 0, 0; ; end++ {
		if letters == len(n.spelling) {
			typed = typed[:end] + strings.TrimSuffix(n.suffix, "()")
			break
		} else if typed[end] != ' ' {
			letters++
		}
	}
	for _, word := range wordPattern.FindAllString(strings.TrimSuffix(typed, "FN"), -1) {
		for _, foreign := range foreignWords {
			if word == foreign || strings.HasPrefix(word, foreign) && len(foreign) > len("WEND") && n.assigned {
				return fmt.Sprintf(foreignMessage, foreign)
			}
		}
	}
	faulty := p.fault != "" && n.offset >= p.statement
	for _, keyword := range joiningWords {
		if i := strings.Index(n.spelling[1:], keyword); i >= 0 && (faulty || c.assigned[n.spelling[:1+i]]) {
			return fmt.Sprintf("the name %s swallows %s: put a space before it", n.spelling, keyword)
		}
	}
	return ""
}

// brokenWord explains a fault that comes of a word with a keyword at its start, or returns "".
func brokenWord(p *parser, dialect token.Dialect) string {
	for _, span := range wordPattern.FindAllStringIndex(p.listed, -1) {
		word := p.listed[span[0]:span[1]]
		if span[0] > p.faultOffset || span[1] < p.faultOffset && span[0] != p.statement {
			continue
		}
		if slices.Contains(foreignWords, word) {
			return "syntax error: " + fmt.Sprintf(foreignMessage, word)
		}
		keyword, size := token.At(token.Tokenize([]byte(word), dialect))
		if size > 0 && len(word) > len(keyword.String()) && !slices.Contains(p.keywordsRead(), span[0]) {
			return fmt.Sprintf("syntax error: %s cannot be a name, since it starts with the keyword %s", word, keyword)
		}
	}
	return ""
}

// keywordsRead returns the offsets of the keywords that were in their right place.
func (p *parser) keywordsRead() (offsets []int) {
	for _, s := range p.symbols {
		if s.token != 0 && !s.token.IsFunction() && s.offset < p.faultOffset {
			offsets = append(offsets, s.offset)
		}
	}
	return offsets
}
