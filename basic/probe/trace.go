// Package probe looks inside a running program: a trace of its statements, the
// time that each line takes, and which lines and branches have run.
package probe

import (
	"bufio"
	"bytes"
	"fmt"
	"io"

	"coco/basic"
	"coco/basic/screen"
	"coco/basic/token"
)

// Trace writes each statement, with the variables that it changed.
type Trace struct {
	session *basic.Session
	out     *bufio.Writer
	changes basic.Changes
	open    bool // a statement has been written, and its changes have not
}

// NewTrace starts tracing a session. Close ends it.
func NewTrace(session *basic.Session, out io.Writer) (*Trace, error) {
	t := &Trace{session: session, out: bufio.NewWriter(out)}
	return t, session.Attach(basic.Probe{Statement: t.statement})
}

func (t *Trace) statement(at basic.Position) {
	text := firstStatement(t.session.StatementText(at))
	if keyword, _ := token.At(text); len(text) == 0 || keyword == token.Else { // an ELSE that is reached only ends the line
		return
	}
	t.finishStatement()
	if _, err := fmt.Fprintf(t.out, "%d %s", at.Line, screen.Readable(token.List(text, t.session.Dialect()))); err != nil {
		t.session.Stop()
	}
	t.open = true
}

func (t *Trace) finishStatement() {
	separator := "  -> "
	t.changes.Next(t.session, func(name string, value basic.Value) {
		fmt.Fprintf(t.out, "%s%s=%s", separator, name, value.Printed())
		separator = " "
	})
	if t.open {
		fmt.Fprintln(t.out)
	}
}

// Close writes the last statement's changes.
func (t *Trace) Close() error {
	t.finishStatement()
	return t.out.Flush()
}

// firstStatement returns stored text up to the end of its first statement. An
// IF ends after its THEN, unless a line number follows.
func firstStatement(stored []byte) []byte {
	for piece := range token.ScanStored(stored) {
		end := piece.Start
		switch {
		case piece.Token == token.Then:
			end += len(piece.Text)
			if rest := bytes.TrimLeft(stored[end:], " "); len(rest) > 0 && rest[0] >= '0' && rest[0] <= '9' {
				continue
			}
		case piece.Kind == token.Quoted || piece.Kind == token.Remark || piece.Kind == token.DataText || piece.Text[0] != ':':
			continue
		}
		return bytes.Trim(stored[:end], " ")
	}
	return bytes.Trim(stored, " ")
}
