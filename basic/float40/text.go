package float40

import (
	"bytes"
	"strconv"

	"coco/rom"
)

// timesTen multiplies by ten as 2 × (4x + x), which reaches the top of the
// range where Mul would not.
func timesTen(x Number) (Result, error) {
	if x != 0 && x.exponent()+2 > maxExponent {
		return 0, ErrOverflow
	}
	five, err := Sum(4*x, Result(x))
	if err != nil || five == 0 {
		return 0, err
	}
	if five.Number().exponent() == maxExponent {
		return 0, ErrOverflow
	}
	return 2 * five, nil
}

// scanner steps through text, passing over spaces.
type scanner struct {
	text []byte
	at   int
}

// peek returns the next character, or 0 at the end.
func (s *scanner) peek() byte {
	for ; s.at < len(s.text); s.at++ {
		if c := s.text[s.at]; c != ' ' {
			return c
		}
	}
	return 0
}

func (s *scanner) accept(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.at++
	return true
}

// Parse reads the number that text begins with, as a literal, VAL, INPUT and
// READ do, and returns how many bytes it used. Spaces are ignored throughout,
// and no digits at all is zero.
func Parse(text []byte) (x Result, used int, err error) {
	s := scanner{text: text}
	if s.accept('&') {
		x, err = s.radix()
		return x, s.at, err
	}
	negative := s.accept('-')
	if !negative {
		s.accept('+')
	}
	if x, err = s.decimal(); negative {
		x = -x
	}
	return x, s.at, err
}

// decimal rounds after each digit and each power of ten.
func (s *scanner) decimal() (x Result, err error) {
	var scale, perDigit int8 // the power of ten wraps around at 8 bits
	for err == nil {
		c := s.peek()
		if c == '.' && perDigit == 0 {
			perDigit = -1
		} else if c-'0' <= 9 {
			x, err = appendDigit(x.Number(), Number(c-'0'))
			scale += perDigit
		} else {
			break
		}
		s.at++
	}
	if s.accept('E') {
		scale += s.exponent()
	}
	for ; scale > 0 && err == nil; scale-- {
		x, err = timesTen(x.Number())
	}
	for ; scale < 0; scale++ {
		x = Result(div(x.Number(), 10))
	}
	return x, err
}

// appendDigit returns 10x + digit for a whole x.
func appendDigit(x, digit Number) (Result, error) {
	if x < 1e8 { // the result is exact
		return Result(10*x + digit), nil
	}
	tens, err := timesTen(x)
	if err != nil {
		return 0, err
	}
	return Sum(tens.Number(), Result(digit))
}

// exponent reads what follows an E. Within a program, its sign is an operator's token.
func (s *scanner) exponent() (k int8) {
	negative := s.accept('-') || s.accept(rom.TokenMinus)
	if !negative && !s.accept('+') {
		s.accept(rom.TokenPlus)
	}
	for ; s.peek()-'0' <= 9; s.at++ {
		k = 10*k + int8(s.peek()-'0')
	}
	if negative {
		return -k
	}
	return k
}

// radix reads what follows an ampersand. Octal takes the digit 8, and does not
// carry it out of the low byte.
func (s *scanner) radix() (Result, error) {
	shift := 4
	if !s.accept('H') {
		s.accept('O')
		shift = 3
	}
	for n := 0; ; s.at++ {
		c := s.peek()
		digit := c - '0'
		switch {
		case shift == 4 && c >= 'A' && c <= 'F':
			digit = c - 'A' + 10
		case shift == 3 && c == '9':
			return 0, ErrSyntax
		case digit > 9:
			return Result(n), nil
		}
		if n <<= shift; n > 0xFFFF {
			return 0, ErrOverflow
		}
		n = n&0xFF00 | int(byte(n)+digit)
	}
}

// Scaling by tens brings a number above nineDigitsLow and up to nineDigitsHigh.
var (
	nineDigitsLow  = constant(rom.FloatLow)
	nineDigitsHigh = constant(rom.FloatHigh)
)

// String returns what STR$ gives: a space or a minus sign, then the number.
func (x Number) String() string { return string(x.Append(nil)) }

// Append appends what String returns to text.
func (x Number) Append(text []byte) []byte {
	if x < 0 {
		text, x = append(text, '-'), -x
	} else {
		text = append(text, ' ')
	}
	if x < 1e9 && Number(int32(x)) == x { // scaling would be exact
		return strconv.AppendUint(text, uint64(int32(x)), 10)
	}

	n, point := x.nineDigits()
	var buffer [9]byte
	digits := strconv.AppendUint(buffer[:0], n, 10)
	exponent := 0
	switch {
	case point == -1:
		return append(append(text, ".0"...), bytes.TrimRight(digits, "0")...)
	case point < 0 || point > len(digits):
		exponent, point = point-1, 1
	}
	text = append(text, digits[:point]...)
	if fraction := bytes.TrimRight(digits[point:], "0"); len(fraction) > 0 {
		text = append(append(text, '.'), fraction...)
	}
	if exponent == 0 {
		return text
	}
	sign := byte('+')
	if exponent < 0 {
		sign, exponent = '-', -exponent
	}
	return append(text, 'E', sign, byte('0'+exponent/10), byte('0'+exponent%10))
}

// nineDigits returns the digits of a positive x, and how many of them come
// before the point.
func (x Number) nineDigits() (n uint64, point int) {
	point = 9
	if x < 1 {
		x, point = mul(1e9, x), 0
	}
	for ; x > nineDigitsHigh; point++ {
		x = div(x, 10)
	}
	for ; x <= nineDigitsLow; point-- {
		x = Round(10 * x) // the same as timesTen at this size
	}
	return uint64(int64(add(0.5, x))), point
}
