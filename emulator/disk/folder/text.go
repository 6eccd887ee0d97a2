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

// isText reports whether data holds only the control characters that text does.
func isText(data []byte) bool {
	return !slices.ContainsFunc(data, func(c byte) bool {
		return c < ' ' && bytes.IndexByte([]byte("\a\b\t\n\f\r\x1a\x1b"), c) < 0
	})
}

// isHostText is isText for the start of a host file, which may be in UTF-16.
// A tokenized program begins with FF too, but never with a length that large.
func isHostText(sample []byte) bool {
	return bytes.HasPrefix(sample, []byte{0xFF, 0xFE}) || bytes.HasPrefix(sample, []byte{0xFE, 0xFF}) || isText(sample)
}

// toHostText returns data with the host's line ends, or false if reading that
// back would not give data again.
func toHostText(data []byte) ([]byte, bool) {
	if !isText(data) || bytes.ContainsAny(data, "\n\x1a") {
		return data, false
	}
	text := bytes.ReplaceAll(data, []byte{'\r'}, []byte{'\n'})
	if start := data[:min(len(data), 4)]; !bytes.Equal(start, decodeAll(text[:len(start)])) {
		return data, false // It begins like a byte-order mark.
	}
	return text, true
}

func decodeAll(text []byte) []byte {
	data, _ := io.ReadAll(fromHostText(bytes.NewReader(text))) // Neither can fail.
	return data
}

// fromHostText reads text without its byte-order mark or closing Ctrl-Z, and
// with CR for every kind of line end.
func fromHostText(r io.Reader) io.Reader {
	return transform.NewReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), &lineEnds{})
}

// lineEnds is the transformer for line ends and Ctrl-Z.
type lineEnds struct{ afterCR bool }

func (t *lineEnds) Reset() { t.afterCR = false }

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
		t.afterCR = c == '\r'
	}
	return written, read, nil
}
