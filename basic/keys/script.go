package keys

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"coco/internal/hostfile"
)

// Limits on a script.
const (
	MaxSize  = 16 << 20   // bytes in a file, or in one line of a stream
	MaxTicks = 10_000_000 // in a WAIT or a HOLD
)

const maxAxis = 63

var names = map[string]Char{
	"BREAK": Break, "CLEAR": Clear, "LEFT": Left, "RIGHT": Right, "UP": Up, "DOWN": Down,
	"ENTER": Enter, "CASE": Case, "PAUSE": Pause, "ERASE": Erase,
}

var errTooLong = fmt.Errorf("a key script may hold at most %d MB", MaxSize>>20)

// ReadFile reads the script in a file. Its errors name the file.
func ReadFile(path string) (Script, error) {
	data, err := hostfile.Read(path, MaxSize)
	if err != nil {
		return nil, err
	}
	script, err := Parse(string(data))
	return script, hostfile.Named(path, err)
}

// Parse reads a script.
func Parse(text string) (Script, error) {
	var script Script
	for stream := NewStream(strings.NewReader(text)); ; {
		strokes, err := stream.Next()
		if errors.Is(err, io.EOF) {
			return script, nil
		} else if err != nil {
			return nil, err
		}
		script = append(script, strokes...)
	}
}

// decoded turns UTF-8, or UTF-16 with a byte-order mark, into plain UTF-8.
func decoded(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// parseLine reads one line of a script, which ends in "\n" unless it is the last.
func parseLine(text string) (Script, error) {
	var script Script
	var next Stroke
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		complete := true
		switch r {
		case '\n':
			next.Char = Enter
		case '{':
			inside, _, closed := strings.Cut(text[1:], "}")
			if !closed {
				return nil, errors.New("a { has no closing }")
			}
			size = len(inside) + len("{}")
			var err error
			if complete, err = next.apply(inside); err != nil {
				return nil, err
			}
		default:
			var ok bool
			if next.Char, ok = FromRune(r); !ok {
				return nil, fmt.Errorf("the CoCo's keyboard cannot type %q", r)
			}
		}
		text = text[size:]
		if complete {
			script, next = append(script, next), Stroke{}
		}
	}
	return script, nil
}

// apply takes in the text between braces, and reports whether it completes the stroke.
func (s *Stroke) apply(inside string) (complete bool, err error) {
	word, argument, _ := strings.Cut(strings.ToUpper(strings.TrimSpace(inside)), " ")
	switch word {
	case "WAIT":
		ticks, err := number(word, argument, MaxTicks-s.Wait)
		s.Timed, s.Wait = true, s.Wait+ticks
		return false, err
	case "HOLD":
		s.Hold, err = number(word, argument, MaxTicks)
		return false, err
	case "STICK", "FIRE":
		across, down, _ := strings.Cut(argument, ",")
		x, errX := number(word, across, maxAxis)
		y, errY := number(word, down, maxAxis)
		if errX != nil || errY != nil {
			return false, fmt.Errorf("%s needs a position from 0,0 to %[2]d,%[2]d", word, maxAxis)
		}
		s.Stick, s.Hold = Stick{X: uint8(x), Y: uint8(y), Fire: word == "FIRE"}, 0
		return true, nil
	}
	if s.Char = names[word]; s.Char == 0 || argument != "" {
		return false, fmt.Errorf("unknown key name %.30q (known: BREAK CLEAR LEFT RIGHT UP DOWN ENTER CASE PAUSE ERASE, WAIT n, HOLD n, STICK x,y, FIRE x,y)", "{"+inside+"}")
	}
	return true, nil
}

func number(word, text string, limit int32) (int32, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < 0 || n > int(limit) {
		return 0, fmt.Errorf("%s needs a whole number of ticks from 0 to %d", word, limit)
	}
	return int32(n), nil
}

// String returns the script as text that Parse reads back.
func (script Script) String() string {
	var text strings.Builder
	for _, s := range script {
		if s.Timed {
			fmt.Fprintf(&text, "{WAIT %d}", s.Wait)
		}
		if s.Hold > 0 {
			fmt.Fprintf(&text, "{HOLD %d}", s.Hold)
		}
		text.WriteString(s.name())
	}
	return text.String()
}

func (s Stroke) name() string {
	switch {
	case s.Char == 0 && s.Stick.Fire:
		return fmt.Sprintf("{FIRE %d,%d}", s.Stick.X, s.Stick.Y)
	case s.Char == 0:
		return fmt.Sprintf("{STICK %d,%d}", s.Stick.X, s.Stick.Y)
	case s.Char == Enter:
		return "\n"
	}
	for name, c := range names {
		if c == s.Char {
			return "{" + name + "}"
		}
	}
	return string(rune(s.Char))
}
