package keys

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
)

// endOfFile is the Ctrl-Z with which DOS editors close a text.
const endOfFile = "\x1a"

// Stream reads a script a line at a time, so that a pipe is read only as far
// as the program asks for keys.
type Stream struct {
	lines   *bufio.Scanner
	number  int
	afterCR bool
}

// NewStream returns a stream of the script in r.
func NewStream(r io.Reader) *Stream {
	s := &Stream{lines: bufio.NewScanner(decoded(r))}
	s.lines.Buffer(nil, MaxSize)
	s.lines.Split(s.split)
	return s
}

// Next returns the strokes of the next line, or io.EOF after the last.
func (s *Stream) Next() (Script, error) {
	s.number++
	if !s.lines.Scan() {
		if errors.Is(s.lines.Err(), bufio.ErrTooLong) {
			return nil, errTooLong
		}
		return nil, cmp.Or(s.lines.Err(), io.EOF)
	}
	script, err := parseLine(strings.Replace(strings.TrimSuffix(s.lines.Text(), endOfFile), "\r", "\n", 1))
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", s.number, err)
	}
	return script, nil
}

// split cuts after each CR or LF, and drops the LF of a CRLF without waiting for it.
func (s *Stream) split(data []byte, atEOF bool) (advance int, line []byte, err error) {
	start := 0
	if s.afterCR && bytes.HasPrefix(data, []byte("\n")) {
		start = 1
	}
	if i := bytes.IndexAny(data[start:], "\r\n"); i >= 0 {
		s.afterCR = data[start+i] == '\r'
		return start + i + 1, data[start : start+i+1], nil
	}
	if atEOF && len(data) > start {
		return len(data), data[start:], nil
	}
	return 0, nil, nil
}
