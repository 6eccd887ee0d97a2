package float40

import "math/bits"

const maxExponent = 255

// exponent returns the stored exponent of x, which must not be zero.
func (x Number) exponent() int { return int(x.bits()<<1>>(exponentShift+1)) - exponentBias }

// mantissa returns the 32-bit mantissa of x, which must not be zero.
func (x Number) mantissa() uint64 { return uint64(uint32(x.bits()>>spareBits)) | topBit }

func (x Number) sign() uint64 { return x.bits() & signBit }

// compose builds a number from its fields.
func compose(sign uint64, e int, m uint64) (Number, error) {
	if e > maxExponent {
		return 0, ErrOverflow
	}
	return fromBits(sign | uint64(e+exponentBias)<<exponentShift | m&^topBit<<spareBits), nil
}

// round normalizes the 40-bit mantissa w and rounds it to 32 bits.
func round(sign uint64, e int, w uint64) (Number, error) {
	shift := bits.LeadingZeros64(w) - (64 - 40)
	if e -= shift; w == 0 || e <= 0 {
		return 0, nil
	}
	m := (w<<shift + 0x80) >> 8
	if m == 1<<32 {
		m, e = topBit, e+1
	}
	return compose(sign, e, m)
}

// Sum returns l + r, reading the rounding byte of r and leaving one of its own.
// The smaller operand is cut off eight bits below the larger one's last bit.
func Sum(l Number, r Result) (Result, error) {
	large, small := r.Number(), l
	if large == 0 {
		return Result(l), nil
	}
	if l == 0 {
		return r, nil
	}
	if l.exponent() > large.exponent() {
		large, small = small, large
	}
	e := large.exponent()
	p, q := large.mantissa()<<8, small.mantissa()<<8>>uint(e-small.exponent())
	if e == small.exponent() {
		q += r.roundingByte()
	}

	sign, w := large.sign(), p+q
	switch {
	case large.sign() != small.sign() && p >= q:
		w = p - q
	case large.sign() != small.sign():
		// Only the upper 32 bits of the difference are negated.
		d := int64(p - q)
		sign, w = small.sign(), uint64(-(d>>8)<<8+d&0xFF)
	case w >= 1<<40:
		x, err := compose(sign, e+1, (w+0x100)>>9)
		if err != nil {
			return 0, err
		}
		return Result(fromBits(x.bits() | w&0xFF)), nil
	}
	x, err := round(sign, e, w)
	return Result(x), err
}

// product multiplies. The exponents alone decide overflow, so some products
// that would just fit are refused.
func product(l, r Number) (Number, error) {
	if l == 0 || r == 0 {
		return 0, nil
	}
	e := l.exponent() + r.exponent() - 128
	if e > maxExponent {
		return 0, ErrOverflow
	}
	return round(l.sign()^r.sign(), e, l.mantissa()*r.mantissa()>>24)
}

// quotient divides. It overflows as product does, and loses the sign of a
// result with the lowest exponent.
func quotient(l, r Number) (Number, error) {
	if r == 0 {
		return 0, ErrDivisionByZero
	}
	if l == 0 {
		return 0, nil
	}
	e, sign := l.exponent()-r.exponent()+129, l.sign()^r.sign()
	if e > maxExponent {
		return 0, ErrOverflow
	}
	if e == 1 {
		sign = 0
	}
	q, _ := bits.Div64(l.mantissa()>>31, l.mantissa()<<33, r.mantissa())
	return round(sign, e, q<<6)
}
