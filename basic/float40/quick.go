package float40

import "math"

// A 32-bit mantissa leaves 21 spare bits in a float64, so the host can do an
// operation and Round can finish it. That gives BASIC's result except near the
// ends of the range and just below a tie, which the predicates here detect.
// Each is small enough to be inlined, and none branches on whether a result is
// a tie, which is common and unpredictable.

const (
	halfBit = 1 << (spareBits - 1)

	// A difference can be pushed up to a tie from this far below it, because
	// BASIC cuts off the smaller operand first.
	cutOff = 1 << (spareBits - 7)
)

// Round rounds the host's result of an operation to 32 bits.
func Round(x Number) Number {
	return Number(math.Float64frombits((math.Float64bits(float64(x)) + halfBit) &^ spareMask))
}

// safe has an entry for each sign and exponent of a float64. Zero, and the
// stored exponents from 3 to 253, meet none of the range rules.
var safe = func() (table [1 << (64 - exponentShift)]bool) {
	for i := range table {
		e := i % (len(table) / 2)
		table[i] = e == 0 || e >= exponentBias+3 && e <= exponentBias+253
	}
	return table
}()

// InRange reports whether the host's result x is zero or well inside the range.
func InRange(x Number) bool { return safe[math.Float64bits(float64(x))>>exponentShift] }

// Short reports whether the host's sum x needs no rounding, as with integers.
func Short(x Number) bool { return math.Float64bits(float64(x))&spareMask == 0 }

// SumRounds reports whether Round suits the host's sum s = l + r, given InRange.
func SumRounds(l, r, s Number) bool {
	belowTie := (halfBit - math.Float64bits(float64(s))) & spareMask
	return belowTie-1 >= cutOff && (s-l == r && s-r == l || belowTie != 0)
}

// ProductRounds reports whether Round suits the host's product l * r, given
// InRange. It does not if the host may have rounded up to a tie, which takes a
// long run of ones in the low half of the mantissas' product.
func ProductRounds(l, r Number) bool {
	const run = 1<<30 - 1<<11
	low := uint32(math.Float64bits(float64(l))>>spareBits) * uint32(math.Float64bits(float64(r))>>spareBits)
	return ^low&run != 0
}

// QuotientRounds reports whether Round suits the host's quotient q, given
// InRange. No true quotient is a tie.
func QuotientRounds(q Number) bool { return math.Float64bits(float64(q))&spareMask != halfBit }

// Add returns l + r.
func Add(l, r Number) (Number, error) {
	if s := l + r; InRange(s) && SumRounds(l, r, s) {
		return Round(s), nil
	}
	s, err := Sum(l, Result(r))
	return s.Number(), err
}

// Sub returns l - r.
func Sub(l, r Number) (Number, error) { return Add(l, -r) }

// Mul returns l * r.
func Mul(l, r Number) (Number, error) {
	if p := l * r; InRange(p) && ProductRounds(l, r) {
		return Round(p), nil
	}
	return product(l, r)
}

// Div returns l / r.
func Div(l, r Number) (Number, error) {
	if q := l / r; InRange(q) && QuotientRounds(q) {
		return Round(q), nil
	}
	return quotient(l, r)
}
