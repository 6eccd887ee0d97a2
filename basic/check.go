package basic

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"coco/basic/native"
	"coco/basic/screen"
	"coco/basic/token"
	"coco/emulator"
	"coco/rom"
)

// Verdict is the result of a [Check].
type Verdict struct {
	Compared int // statements that both engines ran
	ROMOnly  int // statements that the native engine leaves to the ROM

	// Repeatable says that nothing in the run depended on the time, so that
	// separate runs on the two engines must end alike too.
	Repeatable bool

	Difference *Difference // nil if the engines agree
	Line       int         // where they first differ
	Statement  string      // that statement, as LIST shows it
}

// Check runs a program on both engines in step, and compares the whole state
// after each statement.
//
// The ROM engine leads, and it alone has the keyboard, the clock and the drives.
// The native engine follows on a copy of the machine. When it hands a statement
// to the ROM, as it does for all that reads the outside, it gets the state that
// the ROM engine's run of that statement left. So both see the same input.
func Check(program *Program, options Options) (*Verdict, error) {
	switch {
	case options.ROMs != nil:
		return nil, errNativeNeedsFreeROM
	case options.Big:
		return nil, errors.New("the ROM engine cannot hold what --big does, so there is nothing to check it against")
	}
	options.Engine, options.Scratch, options.NoTranscript, options.Text = ROM, true, true, nil
	leader, err := Start(program, options)
	if err != nil {
		return nil, err
	}
	return newChecker(leader).run(), leader.Close()
}

func (c *checker) run() *Verdict {
	timeless := !readsTime(c.leader)
	c.leader.Advance(Forever)
	c.Repeatable = timeless && !readsTime(c.leader) && !c.interrupted && c.leader.Ended() != EndedLimit
	return &c.Verdict
}

// readsTime reports whether the program in memory has a way to tell the time.
func readsTime(s *Session) bool {
	ways := []token.Token{token.FnTimer, token.FnPeek, token.FnInkey, token.FnJoystk, token.FnUsr, token.Exec, token.Poke}
	for _, line := range s.lines() {
		for i := range line.Text {
			if t, _ := token.At(line.Text[i:]); slices.Contains(ways, t) {
				return true
			}
		}
	}
	return false
}

// checker is the state of a Check.
type checker struct {
	Verdict
	leader, follower *Session
	engine           *native.Engine

	ahead       bool   // the follower has run the statement that the leader is in
	text, line  uint16 // that statement
	printed     [2][]byte
	interrupted bool // the check for BREAK has found a key down
}

func newChecker(leader *Session) *checker {
	m := freeROMs().machine(leader.drive != nil)
	c := &checker{leader: leader, follower: &Session{machine: m, ram: m.RAM()}}
	c.engine = native.New(m, leader.boot.machine.RAM(), native.Options{Print: func(text []byte) {
		c.printed[Native] = append(c.printed[Native], text...)
	}})
	leader.watch(screenOutput, func() {
		if c.ahead {
			c.printed[ROM] = append(c.printed[ROM], leader.machine.Registers().A)
		}
	})
	// The check for BREAK polls only if a key is down, and then the native engine would not have run on.
	leader.watch(leader.boot.poll, func() {
		c.ahead, c.interrupted = false, c.interrupted || slices.Contains(leader.boot.breakPolls, leader.returnAddress())
	})
	leader.watch(raiseError, func() { c.catchUp() })
	leader.watch(ready, func() { c.catchUp() })
	leader.watch(rom.Statement, c.atStatement)
	return c
}

// catchUp compares the engines if they have just run the same statement.
func (c *checker) catchUp() (agreed bool) {
	if !c.ahead {
		return false
	}
	c.ahead = false
	c.Compared++
	if c.Difference = c.compare(); c.Difference != nil {
		c.Line, c.Statement = int(c.line), c.statement()
		c.leader.end(EndedLimit)
	}
	return c.Difference == nil
}

// statement returns the statement that the follower ran last, as LIST shows it.
func (c *checker) statement() string {
	text, _, _ := bytes.Cut(c.leader.ram[c.text+1:], []byte{0})
	quoted := false
	if end := bytes.IndexFunc(text, func(r rune) bool { quoted = quoted != (r == '"'); return r == ':' && !quoted }); end >= 0 {
		text = text[:end]
	}
	return screen.Readable(token.List(text, c.leader.dialect))
}

// atStatement has the follower run the statement that the leader is about to.
func (c *checker) atStatement() {
	leader, m := c.leader, c.follower.machine
	switch {
	case c.catchUp():
		copy(c.follower.ram[:romStart], leader.ram[:romStart])
	case c.Difference != nil || leader.Line() < 0:
		return
	default:
		m.CopyFrom(leader.machine)
	}
	c.text, c.line = leader.word(rom.TextPointer), leader.word(rom.CurrentLine)
	c.printed[ROM], c.printed[Native] = c.printed[ROM][:0], c.printed[Native][:0]
	if c.ahead = c.engine.Run(m.Now()+1) != native.Declined; !c.ahead {
		c.ROMOnly++
		return
	}
	// At the end of the program, or before bad syntax, the ROM takes the last step.
	if m.PC() == rom.NextStatement {
		m.Run(m.Now() + emulator.TicksPerField)
	}
}

// compare finds the first thing that differs after a statement.
func (c *checker) compare() *Difference {
	a, b := c.leader, c.follower
	if a.machine.PC() != b.machine.PC() || a.Line() != b.Line() || a.machine.PC() == raiseError && a.machine.Registers().B != b.machine.Registers().B ||
		a.machine.PC() == rom.Statement && a.word(rom.TextPointer) != b.word(rom.TextPointer) {
		return &Difference{"what comes next", a.describeNext(), b.describeNext()}
	}
	if !bytes.Equal(c.printed[ROM], c.printed[Native]) {
		return differentText("the output", string(c.printed[ROM]), string(c.printed[Native]))
	}
	return compareMemory(a, b, a.machine.PC() == rom.Statement)
}

// describeNext says where the ROM is, at one of the addresses that a check watches.
func (s *Session) describeNext() string {
	switch s.machine.PC() {
	case rom.Statement:
		return fmt.Sprintf("the statement at address %d, in line %d", s.word(rom.TextPointer)+1, s.Line())
	case raiseError:
		code := uint16(s.machine.Registers().B)
		return fmt.Sprintf("?%c%c ERROR IN %d", s.machine.Peek(rom.ErrorNames+code), s.machine.Peek(rom.ErrorNames+code+1), s.Line())
	}
	return "the end of the program"
}
