package float40

import "math"

// constant returns the number whose stored bytes are the 40 bits given.
func constant(stored uint64) Number {
	return Unpack(&[Size]byte{byte(stored >> 32), byte(stored >> 24), byte(stored >> 16), byte(stored >> 8), byte(stored)})
}

func constants(stored ...uint64) []Number {
	table := make([]Number, len(stored))
	for i, s := range stored {
		table[i] = constant(s)
	}
	return table
}

var (
	root2    = constant(0x813504F334)
	rootHalf = constant(0x803504F334)
	ln2      = constant(0x80317217F8)
	log2E    = constant(0x8138AA3B29)
	twoPi    = constant(0x83490FDAA2)
	halfPi   = constant(0x81490FDAA2)

	// Polynomial coefficients, highest power first.
	logSeries = constants(0x7F5E56CB79, 0x80139B0B64, 0x8076389316, 0x8238AA3B20)
	expSeries = constants(0x7134583E56, 0x74167EB31B, 0x772FEEE385, 0x7A1D841C2A,
		0x7C6359580A, 0x7E75FDE7C6, 0x8031721810, 0x8100000000)
	sinSeries = constants(0x84E61A2D1B, 0x862807FBF8, 0x8799688901, 0x872335DFE1, 0x86A55DE728, 0x83490FDAA2)
	atnSeries = constants(0x76B383BDD3, 0x791EF4A6F5, 0x7B83FCB010, 0x7C0C1F67CA, 0x7CDE53CBC1, 0x7D1464704C,
		0x7DB7EA517A, 0x7D6330887E, 0x7E9244993A, 0x7E4CCC91C7, 0x7FAAAAAA13, 0x8100000000)
)

// add, mul and div are for steps whose operands are too small to overflow.

func add(l, r Number) Number { s, _ := Add(l, r); return s }
func mul(l, r Number) Number { p, _ := Mul(l, r); return p }
func div(l, r Number) Number { q, _ := Div(l, r); return q }

// polynomial evaluates a series at x, from -1 to 1, by Horner's rule.
func polynomial(series []Number, x Number) Number {
	y := series[0]
	for _, c := range series[1:] {
		// A product that underflows is too small to move c, so needs no test.
		p := Round(x * y)
		if s := c + p; ProductRounds(x, y) && SumRounds(c, p, s) {
			y = Round(s)
		} else {
			y = add(c, mul(x, y))
		}
	}
	return y
}

// odd evaluates a series in the odd powers of x.
func odd(series []Number, x Number) Number { return mul(x, polynomial(series, mul(x, x))) }

// Log is BASIC's LOG. With x = f × 2^k, it takes log2(f) from a series in
// (f - √½) / (f + √½).
func Log(x Number) (Number, error) {
	if x <= 0 {
		return 0, ErrDomain
	}
	f, _ := compose(0, 128, x.mantissa())
	z := add(1, -div(root2, add(rootHalf, f)))
	return mul(ln2, add(add(-0.5, odd(logSeries, z)), Number(x.exponent()-128))), nil
}

// Exp is BASIC's EXP. It takes 2^t for the fraction t of x × log2(e) from a
// series, and adds the whole part to the exponent.
func Exp(x Number) (Number, error) {
	t, err := Mul(log2E, x)
	switch {
	case err != nil || t >= 127:
		return 0, ErrOverflow
	case t < -127:
		return 0, nil
	}
	n := t.Int()
	y := polynomial(expSeries, add(t, -n))
	return compose(0, y.exponent()+int(n), y.mantissa())
}

// Pow is BASIC's ^. It always goes through Log and Exp, so 7^2 is not 49.
func Pow(x, y Number) (Number, error) {
	switch {
	case y == 0:
		return 1, nil
	case x == 0:
		return 0, nil
	case x < 0 && y != y.Int():
		return 0, ErrDomain
	}
	logarithm, _ := Log(x.Abs())
	t, err := Mul(y, logarithm)
	if err != nil {
		return 0, err
	}
	p, err := Exp(t)
	if x < 0 && math.Mod(float64(y), 2) != 0 {
		p = -p
	}
	return p, err
}

// Sqr is BASIC's SQR.
func Sqr(x Number) (Number, error) { return Pow(x, 0.5) }

// quarterTurn folds the angle x into the turns v, from -1/4 to 1/4, that have
// the same sine, and says whether the cosine of x is negative.
func quarterTurn(x Number) (v Number, leftHalf bool) {
	t := div(x, twoPi)
	u := add(0.25, -add(t, -t.Int()))
	if u >= 0 {
		return add(0.25, -u), false
	}
	w := add(0.5, u)
	return -add(0.25, -w.Abs()), w >= 0
}

// Sin is BASIC's SIN.
func Sin(x Number) Number {
	v, _ := quarterTurn(x)
	return odd(sinSeries, v)
}

// Cos is BASIC's COS, the one function that reads its argument's rounding byte.
func Cos(x Result) Number {
	shifted, _ := Sum(halfPi, x) // too small a step to overflow
	return Sin(shifted.Number())
}

// Tan is BASIC's TAN. A zero cosine is an overflow, not a division by zero.
func Tan(x Number) (Number, error) {
	v, leftHalf := quarterTurn(x)
	c := add(0.25, -v.Abs())
	if leftHalf {
		c = -c
	}
	cosine := odd(sinSeries, c)
	if cosine == 0 {
		return 0, ErrOverflow
	}
	return Div(odd(sinSeries, v), cosine)
}

// Atn is BASIC's ATN.
func Atn(x Number) Number {
	var y Number
	if a := x.Abs(); a < 1 {
		y = odd(atnSeries, a)
	} else {
		y = add(halfPi, -odd(atnSeries, div(1, a)))
	}
	if x < 0 {
		return -y
	}
	return y
}

// Seed is the state of RND.
type Seed uint32

// PowerOnSeed is the state of RND in a cold machine.
const PowerOnSeed Seed = 0x4FC75259

// Rnd is BASIC's RND: a fraction for zero, the same after reseeding for a
// negative x, and otherwise a whole number from 1 to x.
func (s *Seed) Rnd(x Number) (Result, error) {
	if x < 0 {
		*s = Seed(x.mantissa())
	}
	p := uint64(*s) * 0x40E64DAB
	*s = Seed(p + 0x05B0658B)
	fraction := Round(Number(int64(*s)<<8|int64(p>>40&0xFF)) * 0x1p-40)
	if x <= 0 {
		return Result(fraction), nil
	}
	scaled, err := Mul(x.Int(), fraction)
	if scaled < wholeFrom/2 {
		return Result(add(1, scaled).Int()), err
	}
	sum, err := Sum(1, Result(scaled))
	return sum.Int(), err
}
