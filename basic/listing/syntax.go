package listing

import (
	"slices"

	"coco/basic/token"
)

// The costs of ending a line where BASIC would not, or seldom does.
const (
	costFault = 12 // breaks the grammar
	costOdd   = 6  // allowed, but rare: an open string, or an odd DATA item
	costLimit = 4 * costFault
)

// ending says how well a line could end at some offset.
type ending struct {
	cost int
	in   token.Kind // Remark, DataText or Quoted if any text could follow; else Other
}

// endings judges every prefix of a line in capitals: element n is for text[:n].
// It stops early once the text is clearly not BASIC. The result reuses buffer.
func endings(buffer []ending, text []byte) []ending {
	all := append(buffer[:0], ending{cost: costFault})
	var g grammar
	for p := range token.Scan(text, token.Disk) {
		switch p.Kind {
		case token.DataText:
			all = g.data(all, p.Text)
		case token.Remark:
			all = repeat(all, ending{g.cost, token.Remark}, len(p.Text))
		default:
			g.take(p)
			whole := ending{cost: g.cost + g.unfinished()}
			part := ending{cost: g.cost + costFault}
			if p.Kind == token.Quoted {
				part = ending{whole.cost + costOdd, token.Quoted}
				if len(p.Text) == 1 || p.Text[len(p.Text)-1] != '"' {
					whole = part
				}
			}
			if p.Token == token.Data {
				whole.cost += costOdd
			}
			all = append(repeat(all, part, len(p.Text)-1), whole)
		}
		if g.cost >= costLimit {
			break
		}
	}
	return all
}

func repeat(all []ending, e ending, n int) []ending {
	for range n {
		all = append(all, e)
	}
	return all
}

// state is what a statement can take next.
type state int

const (
	atStart      state = iota
	atBranch           // after THEN or ELSE: a statement or a line number
	mayOperand         // an operand, or the end
	needOperand        // an operand
	afterOperand       // an operator, or the end
	atEnd              // only the end
)

// grammar is a loose check of BASIC's syntax: operands and operators take
// turns, brackets match, and a statement has the keyword that it needs.
type grammar struct {
	cost   int
	state  state
	verb   token.Token
	needs  token.Token // a keyword that has yet to come
	depth  int
	spaced bool // a space came before this piece
	last   byte // the last character before any such space
}

// unfinished returns the cost of ending the statement here.
func (g *grammar) unfinished() int {
	if g.state == needOperand || g.state == atBranch || g.needs != 0 || g.depth != 0 {
		return costFault
	}
	return 0
}

func (g *grammar) fault(is bool) {
	if is {
		g.cost += costFault
	}
}

func (g *grammar) take(p token.Piece) {
	c := p.Text[0]
	switch {
	case c == ' ':
		g.spaced = true
		return
	case c == ':' || p.Token == token.Apostrophe:
		*g = grammar{cost: g.cost + g.unfinished()}
	case p.Token == token.Else:
		*g = grammar{cost: g.cost + g.unfinished(), state: atBranch}
	case g.state == atStart || g.state == atBranch:
		g.begin(p)
	case g.state == atEnd:
		g.fault(true)
	case p.Kind == token.Keyword && !p.Token.IsFunction():
		g.keyword(p.Token)
	case p.Kind != token.Other || c == '.' || isDigit(rune(c)):
		g.operand(p)
	default:
		g.punctuation(c)
	}
	g.spaced, g.last = false, p.Text[len(p.Text)-1]
}

// Statements by what follows their keyword; the rest need an operand.
var (
	bareVerbs = []token.Token{token.End, token.Restore, token.Return, token.Stop, token.Cont, token.New,
		token.Tron, token.Troff, token.Dos}
	optionalVerbs = []token.Token{token.Rem, token.Data, token.Print, token.Next, token.Run, token.ListStatement,
		token.Clear, token.Cload, token.Csave, token.Close, token.Llist, token.Cls, token.Exec, token.Skipf,
		token.Pcls, token.Renum, token.Dir, token.Unload}
	requiredKeyword = map[token.Token]token.Token{token.For: token.To, token.If: token.Then, token.On: token.Go,
		token.Let: token.Equal, token.Def: token.Equal}
)

func (g *grammar) begin(p token.Piece) {
	switch {
	case p.Kind == token.Name && token.MatchCoCo3(p.Text) != 0:
		g.verb, g.state = 0, mayOperand
	case p.Kind == token.Name || p.Token == token.FnMid || p.Token == token.FnTimer:
		g.verb, g.state = token.Let, afterOperand
	case !startsStatement(p.Token):
		g.fault(g.state != atBranch || !isDigit(rune(p.Text[0])))
		g.verb, g.state = 0, afterOperand
	case slices.Contains(bareVerbs, p.Token):
		g.verb, g.state = p.Token, atEnd
	case slices.Contains(optionalVerbs, p.Token):
		g.verb, g.state = p.Token, mayOperand
	default:
		g.verb, g.state = p.Token, needOperand
	}
	g.needs = requiredKeyword[g.verb]
}

// startsStatement reports whether a statement can begin with the keyword.
func startsStatement(t token.Token) bool {
	switch {
	case t.IsFunction():
		return t == token.FnMid || t == token.FnTimer
	case t >= token.Tab && t <= token.Less:
		return false
	}
	return t != 0 && t != token.Else && t != token.Fn && t != token.Using
}

func (g *grammar) keyword(t token.Token) {
	awaited := t == g.needs || t == token.Go && g.needs == token.Then
	if awaited {
		g.needs = 0
	}
	switch {
	case t == token.Then:
		g.fault(!awaited || g.unfinished() > 0)
		g.state, g.depth = atBranch, 0
	case t == token.Tab:
		g.punctuation('(')
	case t == token.On || t == token.Off || t == token.Pset || t == token.Preset,
		g.verb == token.Put && g.last == ',' && (t == token.And || t == token.Or || t == token.Not):
		g.fault(g.state != needOperand)
		g.state = afterOperand
	case t == token.Input && g.verb == token.LineStatement:
	default:
		g.fault(startsStatement(t) && !awaited)
		g.state = needOperand
	}
}

// operand takes a string, name, function or digit. Only PRINT lets two stand
// apart with no operator, and then one of them is a string or is in brackets.
func (g *grammar) operand(p token.Piece) {
	if p.Token == token.FnAs {
		g.state = needOperand
		return
	}
	if g.state == afterOperand && g.spaced {
		delimited := p.Kind == token.Quoted || p.Kind == token.Keyword || g.last == '"' || g.last == ')' || g.last == '$'
		g.fault(g.verb != token.Print || !delimited || p.Kind == token.Other)
		if g.verb == token.Let {
			g.needs = 0 // a statement of another BASIC, which has had its fault
		}
	}
	g.state = afterOperand
}

func (g *grammar) punctuation(c byte) {
	switch c {
	case '(':
		g.depth, g.state = g.depth+1, needOperand
	case ')':
		g.fault(g.depth == 0)
		g.depth, g.state = max(g.depth-1, 0), afterOperand
	case ',', ';':
		if g.state = needOperand; g.verb == token.Print {
			g.state = mayOperand
		}
	case '#', '@', '&':
		g.state = needOperand
	default:
		g.fault(c != '$')
	}
}

// data judges the prefixes of DATA's text. Any text is allowed, but an item is
// seldom empty at the end, or a number with more after a space.
func (g *grammar) data(all []ending, text []byte) []ending {
	var first byte // of the item
	quoted, spaced := false, false
	for _, c := range text {
		switch {
		case c == '"':
			first, quoted = c, !quoted
		case quoted || c == ' ':
		case c == ',':
			first = 0
		case first == 0:
			first = c
		case spaced && first < 'A':
			g.cost += costOdd
			first = 'A'
		}
		spaced = c == ' '
		e := ending{g.cost, token.DataText}
		if quoted || first == 0 {
			e.cost += costOdd
		}
		all = append(all, e)
	}
	return all
}
