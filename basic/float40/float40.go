// Package float40 is Color BASIC's arithmetic, bit for bit.
//
// A number is stored in five bytes:
//
//	 byte 0     byte 1      byte 2     byte 3     byte 4
//	eeeeeeee   smmmmmmm    mmmmmmmm   mmmmmmmm   mmmmmmmm
//
// The mantissa m has 32 bits. Its top bit is always 1, so the sign s is stored
// in its place. The value is ±m × 2^(e-160), and e = 0 means zero whatever the
// other bytes hold.
//
// Every operation rounds its own result to 32 bits, with halves going away from
// zero. Underflow gives zero and overflow is an error. The exceptions are noted
// on each operation; exact.go states the rules in integers, and quick.go gets
// the same results from the host's floating point wherever that is safe.
package float40

import (
	"encoding/binary"
	"errors"
	"math"
)

// Size is the number of bytes in a stored number.
const Size = 5

// The errors that arithmetic can raise.
var (
	ErrOverflow       = errors.New("overflow")              // ?OV
	ErrDivisionByZero = errors.New("division by zero")      // ?/0
	ErrDomain         = errors.New("argument out of range") // ?FC
	ErrSyntax         = errors.New("malformed number")      // ?SN
)

// Number is a BASIC number, held in the float64 of the same value. Go's
// comparisons and negation apply to it, and so does conversion from any integer
// of up to 32 bits. Go's other operators do not round as BASIC does.
type Number float64

// Where the fields of a Number lie in its float64.
const (
	signBit       = 1 << 63
	exponentShift = 52
	exponentBias  = 1023 - 129 // the float64's exponent less the stored one
	spareBits     = 21         // below the 32 bits of the mantissa
	spareMask     = 1<<spareBits - 1
	topBit        = 1 << 31 // of the mantissa
)

func (x Number) bits() uint64 { return math.Float64bits(float64(x)) }

func fromBits(b uint64) Number { return Number(math.Float64frombits(b)) }

// Unpack returns the number stored in b.
func Unpack(b *[Size]byte) Number {
	m := uint64(binary.BigEndian.Uint32(b[1:]))
	bits := m>>31<<63 | (uint64(b[0])+exponentBias)<<exponentShift | m&^topBit<<spareBits
	if b[0] == 0 {
		bits = 0
	}
	return Number(math.Float64frombits(bits))
}

// Pack stores x in b. Zero is stored as five zero bytes.
func (x Number) Pack(b *[Size]byte) {
	bits := math.Float64bits(float64(x))
	if bits<<1 == 0 {
		bits = exponentBias << exponentShift
	}
	b[0] = byte(bits>>exponentShift - exponentBias)
	binary.BigEndian.PutUint32(b[1:], uint32(bits>>spareBits&^topBit|bits>>63<<31))
}

// Float64 returns the exact value of x.
func (x Number) Float64() float64 {
	if x == 0 {
		return 0 // never negative zero
	}
	return float64(x)
}

// Abs is BASIC's ABS.
func (x Number) Abs() Number { return Number(math.Abs(float64(x))) }

// Int is BASIC's INT, the floor.
func (x Number) Int() Number { return Number(math.Floor(float64(x))) }

// Fix is BASIC's FIX, which drops the fraction.
func (x Number) Fix() Number { return Number(math.Trunc(float64(x))) }

// Sgn is BASIC's SGN.
func (x Number) Sgn() Number {
	switch {
	case x > 0:
		return 1
	case x < 0:
		return -1
	}
	return 0
}

// Result is a number that has just been computed, with its rounding byte.
//
// An addition that carries leaves the low byte of its 40-bit sum behind. The
// byte is no part of the value, but when the result is the right operand of a
// sum with equal exponents, it extends the left operand. So after C=A+B, A+B-C
// is always zero and C-(A+B) may not be.
//
// The byte rides in the float64's lowest bits, so a Result fits wherever a
// Number does. A Number converts to a Result whose byte is zero, and negation
// and Abs keep the byte.
type Result float64

// Number drops the rounding byte.
func (r Result) Number() Number { return fromBits(Number(r).bits() &^ spareMask) }

func (r Result) roundingByte() uint64 { return Number(r).bits() & 0xFF }

// wholeFrom is the magnitude from which INT and FIX leave their argument alone.
const wholeFrom = 1 << 31

// Int is BASIC's INT, which keeps the rounding byte of a large number.
func (r Result) Int() Result {
	if Number(r).Abs() >= wholeFrom {
		return r
	}
	return Result(r.Number().Int())
}

// Fix is BASIC's FIX, which keeps the rounding byte of a large number.
func (r Result) Fix() Result {
	if Number(r).Abs() >= wholeFrom {
		return r
	}
	return Result(r.Number().Fix())
}
