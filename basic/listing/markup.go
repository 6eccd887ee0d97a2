package listing

import (
	"bytes"
	"html"
	"regexp"
	"slices"
)

// unmark removes what a web page, a forum or a mail puts around a listing.
func unmark(text []byte) []byte {
	if pageOpening.Match(text) {
		text = pageText(text)
	}
	text = forumTag.ReplaceAll(text, []byte("\f"))
	rows := bytes.Split(text, []byte("\n"))
	for from := 0; from < len(rows); from++ {
		to := from
		for to < len(rows) && margin.Match(rows[to]) {
			to++
		}
		clearMargin(rows[from:to])
		from = to
	}
	return bytes.Join(rows, []byte("\n"))
}

// Old pages leave BASIC's "<" unescaped, so a tag must have the whole form of one.
const attributes = `(\s+[a-z][-\w:]*\s*=\s*("[^"<]*"|'[^'<]*'|[-\w#%./:]+))*\s*/?>`

var (
	pageOpening = regexp.MustCompile(`(?i)^\s*<(!doctype|!--|\?xml|html|head|body|div|pre|p>|h\d)`)
	rowTag      = regexp.MustCompile(`(?i)</?(br|p|pre|div|li|tr|h\d)` + attributes + `\n?`)
	otherTag    = regexp.MustCompile(`(?i)</?[a-z]+` + attributes)
	forumTag    = regexp.MustCompile(`(?im)^\[code[^]\n]*\]|\[/code\]$`)
	margin      = regexp.MustCompile("^ *((?:[>|] ?)+|[-*•] |`)")
)

func pageText(page []byte) []byte {
	page = otherTag.ReplaceAll(rowTag.ReplaceAll(page, []byte("\n")), nil)
	// As a character, this would be UTF-8 in a page that may not be.
	page = bytes.ReplaceAll(page, []byte("&nbsp;"), []byte(" "))
	return []byte(html.UnescapeString(string(page)))
}

// clearMargin takes the quotation marks, bullets or backticks from a block of
// rows that all have them, if that leaves a listing.
func clearMargin(block [][]byte) {
	cleared, lines := slices.Clone(block), 0
	for i, row := range block {
		mark := margin.Find(row)
		if cleared[i] = row[len(mark):]; bytes.HasSuffix(mark, []byte("`")) {
			cleared[i] = bytes.TrimRight(cleared[i], "` ")
		}
		if startsLine(characters(cleared[i])) {
			lines++
		}
	}
	if lines >= 2 {
		copy(block, cleared)
	}
}
