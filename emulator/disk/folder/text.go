package folder

import (
	"bytes"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// sampleSize is how much of a file is looked at to tell text from binary.
const sampleSize = 8 << 10

const endOfText = 0x1A // Ctrl-Z

// The byte-order marks.
const (
	utf8Mark    = "\xEF\xBB\xBF"
	utf16Little = "\xFF\xFE"
	utf16Big    = "\xFE\xFF"
)

// isText reports whether data holds only the control characters that text does.
func isText(data []byte) bool {
	return !slices.ContainsFunc(data, func(c byte) bool {
		return c < ' ' && bytes.IndexByte([]byte("\a\b\t\n\f\r\x1a\x1b"), c) < 0
	})
}

// isHostText is isText for the start of a host file, which may be in UTF-16.
// A tokenized program begins with FF too, but never with a length that large.
func isHostText(sample []byte) bool {
	return hasMark(sample, utf16Little, utf16Big) || isText(sample)
}

func hasMark(data []byte, marks ...string) bool {
	return slices.ContainsFunc(marks, func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) })
}

// toHostText gives data the host's line ends, in place. It does not, and returns
// false, if reading that back would not give data again.
func toHostText(data []byte) bool {
	if !isText(data) || bytes.ContainsAny(data, "\n\x1a") || hasMark(data, utf8Mark, utf16Little, utf16Big) {
		return false
	}
	for i, c := range data {
		if c == '\r' {
			data[i] = '\n'
		}
	}
	return true
}

// fromHostText reads text without its byte-order mark or closing Ctrl-Z, and
// with CR for every kind of line end. LINE INPUT cannot read a last line that
// has no end, so endLast gives it one.
func fromHostText(r io.Reader, endLast bool) io.Reader {
	return transform.NewReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), &lineEnds{endLast: endLast})
}

// ReadText returns a host file as a program would read it from a folder, if it is text.
func ReadText(file []byte) (text []byte, ok bool) {
	if !isHostText(file) {
		return nil, false
	}
	text, err := io.ReadAll(fromHostText(bytes.NewReader(file), true))
	return text, err == nil
}

// lineEnds is the transformer for line ends and Ctrl-Z.
type lineEnds struct {
	endLast         bool
	afterCR, inLine bool
}

func (t *lineEnds) Reset() { t.afterCR, t.inLine = false, false }

func (t *lineEnds) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for ; read < len(src); read++ {
		c := src[read]
		if written == len(dst) {
			return written, read, transform.ErrShortDst
		}
		if c == endOfText && read == len(src)-1 {
			if !atEOF {
				return written, read, transform.ErrShortSrc
			}
			continue
		}
		if c != '\n' {
			dst[written] = c
			written++
		} else if !t.afterCR {
			dst[written] = '\r'
			written++
		}
		t.afterCR, t.inLine = c == '\r', c != '\r' && c != '\n'
	}
	if atEOF && t.endLast && t.inLine {
		if written == len(dst) {
			return written, read, transform.ErrShortDst
		}
		dst[written], t.inLine = '\r', false
		written++
	}
	return written, read, nil
}
