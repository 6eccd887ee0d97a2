package float40

import (
	"math"

	"coco/rom"
)

// The constants are the free ROM's, read from its image.
var (
	image = rom.Basic()

	root2    = constant(rom.FloatRootTwo)
	rootHalf = constant(rom.FloatRootHalf)
	ln2      = constant(rom.FloatLnTwo)
	log2E    = constant(rom.FloatLog2E)
	twoPi    = constant(rom.FloatTwoPi)
	halfPi   = constant(rom.FloatHalfPi)

	logSeries = series(rom.LogSeries)
	expSeries = series(rom.ExpSeries)
	sinSeries = series(rom.SinSeries)
	atnSeries = series(rom.AtnSeries)
)

func constant(address int) Number {
	const romStart = 0x8000
	return Unpack((*[Size]byte)(image[address-romStart:]))
}

// series reads a polynomial's coefficients, highest power first, up to a zero.
func series(address int) (coefficients []Number) {
	for ; constant(address) != 0; address += Size {
		coefficients = append(coefficients, constant(address))
	}
	return coefficients
}

// add, mul and div are for steps whose operands are too small to overflow.

func add(l, r Number) Number { s, _ := Add(l, r); return s }
func mul(l, r Number) Number { p, _ := Mul(l, r); return p }
func div(l, r Number) Number { q, _ := Div(l, r); return q }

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
	p := uint64(*s) * (rom.RndMultiplierHigh<<16 | rom.RndMultiplierLow)
	*s = Seed(p + (rom.RndIncrementHigh<<16 | rom.RndIncrementLow))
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
