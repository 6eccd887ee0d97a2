package native

import (
	"coco/basic/float40"
	"coco/basic/token"
	"coco/emulator/sam"
)

// scanner reads the program's text as the ROM does.
type scanner struct {
	ram *memory
	at  int
}

func isLetter(c byte) bool { return c >= 'A' && c <= 'Z' }
func isDigit(c byte) bool  { return c >= '0' && c <= '9' }

// textByte returns a byte of text. All text ends where the ROM begins.
func (m *memory) textByte(address int) byte {
	if address >= sam.ROMStart {
		return 0
	}
	return m[address]
}

func (s *scanner) byte() byte { return s.ram.textByte(s.at) }

// peek steps over any spaces, and returns the next character.
func (s *scanner) peek() byte {
	for s.byte() == ' ' {
		s.at++
	}
	return s.byte()
}

func (s *scanner) atEnd() bool { return s.peek() == 0 || s.peek() == ':' }

// accept steps past a character or a one-byte token, if it is next.
func (s *scanner) accept(t token.Token) bool {
	if token.Token(s.peek()) != t {
		return false
	}
	s.at++
	return true
}

// token steps past the next character or token, and returns it.
func (s *scanner) token() token.Token {
	t := token.Token(s.peek())
	if s.at++; t == token.FunctionPrefix {
		t = t<<8 | token.Token(s.peek())
		s.at++
	}
	return t
}

// name reads the name of a variable, whose first letter is next.
func (s *scanner) name() name {
	n := name(s.peek()) << 8
	for s.at++; isLetter(s.peek()) || isDigit(s.peek()); s.at++ {
		if byte(n) == 0 {
			n |= name(s.peek())
		}
	}
	if s.accept('$') {
		n |= stringName
	}
	return n
}

// number reads a numeric constant, and adds its cost to the one given.
func (s *scanner) number(cost cycles) (float40.Result, cycles, error) {
	text := s.ram[min(s.at, sam.ROMStart):sam.ROMStart]
	x, used, err := float40.Parse(text)
	s.at += used
	return x, cost + parseCost(text[:used]), err
}

// upTo reads text up to either delimiter, or the end of the line.
func (s *scanner) upTo(one, other byte) (d descriptor) {
	start := s.at
	for c := s.byte(); c != 0 && c != one && c != other; c = s.byte() {
		s.at++
	}
	d.set(s.at-start, start)
	return d
}

// quoted reads the string whose opening quote is next.
func (s *scanner) quoted() descriptor {
	s.at++
	d := s.upTo('"', '"')
	if s.byte() == '"' {
		s.at++
	}
	return d
}

// lineEnd returns the address of the 0 that ends the line at address.
func (m *memory) lineEnd(address int) int {
	for m.textByte(address) != 0 {
		address++
	}
	return address
}

// statementEnd returns the address of the colon or 0 that ends the statement at
// address, and how many IFs come before it.
func (m *memory) statementEnd(address int) (end, ifs int) {
	for quoted := false; ; address++ {
		switch c := m.textByte(address); {
		case c == 0 || c == ':' && !quoted:
			return address, ifs
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == token.FunctionPrefix && m.textByte(address+1) != 0:
			address++
		case c == byte(token.If):
			ifs++
		}
	}
}
