package screen

import (
	"io"
	"unicode/utf8"
)

const (
	backspace      = 8
	carriageReturn = 13
	bufferSize     = 32 << 10
)

// Writer turns what a program prints into lines of text. A jump of the cursor,
// as by CLS or PRINT@, starts a new line or, within a row, leaves spaces.
type Writer struct {
	out      io.Writer
	terminal bool
	pending  []byte
	width    int // characters in the unfinished line
	cursor   int // the cell after the last character
	err      error
}

// NewWriter returns a Writer to out. On a terminal, a backspace also rubs out
// a character that has been shown already.
func NewWriter(out io.Writer, terminal bool) *Writer {
	return &Writer{out: out, terminal: terminal}
}

// Print takes text that is about to be printed at a cell of the screen.
func (w *Writer) Print(text []byte, cell int) {
	if cell != w.cursor {
		w.move(cell)
	}
	for used := 0; len(text) > 0; text = text[used:] {
		used = 1
		switch c := text[0]; {
		case isPlain(c): // most text, a run at a time
			for most := min(len(text), Cells-cell); used < most && isPlain(text[used]); {
				used++
			}
			w.pending = append(w.pending, text[:used]...)
			w.width += used
			cell += used
		case c >= ' ':
			w.pending = appendPrinted(w.pending, c)
			w.width++
			cell++
		case c == carriageReturn:
			w.newLine()
			cell += Columns - cell%Columns
		case c == backspace:
			w.rubOut()
			cell = max(cell-1, 0)
		}
		if cell == Cells {
			cell -= Columns
		}
	}
	w.cursor = cell
	if len(w.pending) >= bufferSize {
		_ = w.Flush() // the error is kept for Err
	}
}

// isPlain reports whether a character is printed as itself.
func isPlain(c byte) bool { return c >= ' ' && c <= '~' }

func (w *Writer) move(cell int) {
	switch {
	case w.width == 0:
	case cell > w.cursor && cell/Columns == w.cursor/Columns && w.cursor%Columns != 0:
		for range cell - w.cursor {
			w.pending = append(w.pending, ' ')
			w.width++
		}
	default:
		w.newLine()
	}
}

func (w *Writer) newLine() {
	w.pending = append(w.pending, '\n')
	w.width = 0
}

func (w *Writer) rubOut() {
	if w.width == 0 {
		return
	}
	w.width--
	if last, size := utf8.DecodeLastRune(w.pending); size > 0 && last != '\b' {
		w.pending = w.pending[:len(w.pending)-size]
	} else if w.terminal {
		w.pending = append(w.pending, "\b \b"...)
	}
}

// Flush writes what is pending, and returns the first error that writing has met.
func (w *Writer) Flush() error {
	if w.err == nil && len(w.pending) > 0 {
		_, w.err = w.out.Write(w.pending)
	}
	w.pending = w.pending[:0]
	return w.err
}

// Close flushes the text and, on a terminal, ends an unfinished line.
func (w *Writer) Close() error {
	if w.terminal && w.width > 0 {
		w.newLine()
	}
	return w.Flush()
}

// MidLine reports whether the last line is unfinished.
func (w *Writer) MidLine() bool { return w.width > 0 }

// Err returns the first error that writing has met.
func (w *Writer) Err() error { return w.err }
