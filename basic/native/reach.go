package native

import (
	"slices"

	"coco/basic/token"
	"coco/rom"
)

// After the ROM has run, the engine must find out what it changed. Comparing the
// whole program and every variable can take longer than the statement did, so
// the engine first asks what the statement could reach.

// reach is what a statement may change when the ROM runs it.
type reach struct {
	anything bool
	draws    bool      // the graphics screen, wherever POKEs have put that
	numbers  []*scalar // that it names
}

// Statements that write only to their variables, a device or the graphics screen.
var (
	contained = []token.Token{
		token.Let, token.If, token.On, token.For, token.Print, token.Input, token.Sound, token.Play, token.Screen, token.Color,
		token.Write, token.Lset, token.Rset,
	}
	drawing = []token.Token{
		token.Pset, token.Preset, token.LineStatement, token.Circle, token.Paint, token.Draw, token.Pcls, token.Get, token.Put,
	}
)

func (e *Engine) reachOf(s *statement) *reach {
	if s.reach != nil {
		return s.reach
	}
	text := scanner{e.ram, int(s.text) + 1}
	end, _ := e.ram.statementEnd(text.at)
	first := token.Token(text.peek())
	r := &reach{draws: slices.Contains(drawing, first)}
	r.anything = s.between || !r.draws && !isLetter(text.peek()) && !slices.Contains(contained, first)
	for text.at < end && !r.anything {
		if isLetter(text.peek()) {
			if n := text.name(); !n.isString() {
				r.numbers = append(r.numbers, e.scalar(n))
			}
		} else if t := text.token(); t == token.FnUsr || t == token.Fn {
			r.anything = true
		}
	}
	s.reach = r
	return r
}

// exposure is what the ROM may have changed since the engine last ran.
type exposure struct {
	limited bool // to arrays, strings, new variables and these numbers
	numbers []*scalar
}

// expose notes that the ROM is about to run a statement.
func (e *Engine) expose(s *statement) {
	const most = 256 // numbers that are quicker to reload than to search for
	x := &e.exposure
	if !x.limited {
		return
	}
	r := e.reachOf(s)
	x.limited = !r.anything && len(x.numbers) < most && (!r.draws || e.graphicsInPlace())
	x.numbers = append(x.numbers, r.numbers...)
}

// graphicsInPlace reports whether the graphics screen is whole pages below the program.
func (e *Engine) graphicsInPlace() bool {
	start, end := e.ram.word(rom.GraphicsStart), e.ram.word(rom.GraphicsEnd)
	return start >= rom.ScreenEnd && start < end && end < e.programStart && (end-start)%rom.PageSize == 0
}

// Interrupt tells the engine that statements have run without a call of Run.
func (e *Engine) Interrupt() { e.exposure.limited = false }
