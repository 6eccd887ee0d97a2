package float40

import (
	"encoding/hex"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func parse(t *testing.T, text string) Number {
	t.Helper()
	x, _, err := Parse([]byte(text))
	require.NoError(t, err)
	return x.Number()
}

func TestStoredBytes(t *testing.T) {
	for stored, want := range map[string]Number{
		"8100000000": 1, "8080000000": -0.5, "8420000000": 10, "0000000000": 0,
		"0100000000": 0x1p-128, "ff7fffffff": 0x1p127 - 0x1p95,
	} {
		b, err := hex.DecodeString(stored)
		require.NoError(t, err)
		assert.Equal(t, want, Unpack((*[Size]byte)(b)))
		var packed [Size]byte
		want.Pack(&packed)
		assert.Equal(t, b, packed[:])
	}
}

func TestEveryZeroIsPlainZero(t *testing.T) {
	zero := Unpack(&[Size]byte{0, 0x12, 0x34, 0x56, 0x78})
	packed := [Size]byte{1, 2, 3, 4, 5}
	(-zero).Pack(&packed)
	assert.Zero(t, packed)
	assert.Equal(t, " 0", (-zero).String())
	assert.False(t, math.Signbit((-zero).Float64()))
}

func TestTextRoundTrip(t *testing.T) {
	for text, want := range map[string]string{
		".01": " .01", ".001": " 1E-03", "-12.5": "-12.5", "999999999": " 999999999", "1E9": " 1E+09",
		"1234567890": " 1.23456789E+09", "1 2 . 5": " 12.5", ".": " 0", "X": " 0", "1E": " 1", "1.2.3": " 1.2",
		"1E128": " 0", "1E250": " 1E-06", "1E256": " 1", "1E\xAC2": " .01",
		"&HFFFF": " 65535", "&18": " 16", "&O378": " 0", "-&H10": " 0",
	} {
		assert.Equal(t, want, parse(t, text).String(), text)
	}
}

func TestErrors(t *testing.T) {
	parsing := func(text string) error { _, _, err := Parse([]byte(text)); return err }
	of := func(_ Number, err error) error { return err }
	assert.ErrorIs(t, parsing("1E39"), ErrOverflow)
	assert.ErrorIs(t, parsing("&H10000"), ErrOverflow)
	assert.ErrorIs(t, parsing("&O9"), ErrSyntax)
	assert.ErrorIs(t, of(Mul(parse(t, "1E38"), parse(t, "1.1"))), ErrOverflow, "the product would fit")
	assert.ErrorIs(t, of(Div(0, 0)), ErrDivisionByZero)
	assert.ErrorIs(t, of(Log(0)), ErrDomain)
	assert.ErrorIs(t, of(Sqr(-1)), ErrDomain)
	assert.ErrorIs(t, of(Exp(89)), ErrOverflow)
	assert.ErrorIs(t, of(Tan(halfPi)), ErrOverflow)
}

func TestQuirks(t *testing.T) {
	text := func(x Number, err error) string { require.NoError(t, err); return x.String() }
	assert.Equal(t, " 49.0000001", text(Pow(7, 2)))
	assert.Equal(t, " 1.61385904E-10", text(Log(1)))
	assert.Equal(t, " 0", text(Pow(0, -1)))

	sum, err := Sum(parse(t, ".7"), Result(parse(t, ".4")))
	require.NoError(t, err)
	difference, err := Sum(sum.Number(), -sum)
	assert.Equal(t, " 6.98491931E-10", text(difference.Number(), err), "the rounding byte")

	seed := PowerOnSeed
	for _, want := range []string{" .498278379", " .315462959"} {
		x, err := seed.Rnd(0)
		assert.Equal(t, want, text(x.Number(), err))
	}
}

// awkward returns a number near 2^(e-128) whose mantissa has long runs of equal
// bits, which is what brings results close to ties.
func awkward(random *rand.Rand, e int) Number {
	m := random.Uint32()
	if random.IntN(4) > 0 {
		m = 0
		for range random.IntN(5) {
			m ^= math.MaxUint32 >> random.IntN(32)
		}
	}
	return Unpack(&[Size]byte{byte(min(max(e, 0), maxExponent)), byte(m >> 24), byte(m >> 16), byte(m >> 8), byte(m)})
}

func TestHostArithmeticMatchesTheIntegerRules(t *testing.T) {
	sum := func(l, r Number) (Number, error) { s, err := Sum(l, Result(r)); return s.Number(), err }
	operations := []struct {
		name         string
		quick, exact func(l, r Number) (Number, error)
	}{{"+", Add, sum}, {"*", Mul, product}, {"/", Div, quotient}}

	random := rand.New(rand.NewPCG(1, 2))
	for i := range 2_000_000 {
		e := random.IntN(256)
		l, r := awkward(random, e), awkward(random, []int{e + random.IntN(81) - 40, random.IntN(256)}[i%2])
		for _, op := range operations {
			got, gotErr := op.quick(l, r)
			want, wantErr := op.exact(l, r)
			if got != want || (gotErr == nil) != (wantErr == nil) {
				t.Fatalf("%x %s %x = %x, %v; want %x, %v", float64(l), op.name, float64(r), float64(got), gotErr, float64(want), wantErr)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"", "-1.5E+10", "&HFF", "&O8", " 1 2 E-3X", "1E38", "999999999999999999999"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		x, used, err := Parse(text)
		require.LessOrEqual(t, used, len(text))
		if err != nil {
			return
		}
		printed, err := strconv.ParseFloat(x.Number().Abs().String()[1:], 64)
		require.NoError(t, err)
		require.InDelta(t, x.Number().Abs().Float64(), printed, printed*2e-8)
	})
}

func TestPolynomialMatchesStepByStep(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 200_000 {
		x := awkward(random, 128-random.IntN(1+random.IntN(30))).Abs()
		for _, series := range [][]Number{logSeries, expSeries, sinSeries, atnSeries} {
			want := series[0]
			for _, c := range series[1:] {
				want = add(c, mul(x, want))
			}
			if got := polynomial(series, x); got != want {
				t.Fatalf("%v at %x = %x, want %x", series, float64(x), float64(got), float64(want))
			}
		}
	}
}
