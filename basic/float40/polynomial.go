package float40

// Each step of a polynomial waits for the one before, and Round, which goes by
// way of the integer unit, would be most of that wait. So the steps round by
// Veltkamp's splitting: with big = x × splitter, big - (big - x) is x to 32 bits.
//
// Each value is rounded twice, nudged by different amounts. If the two agree,
// no doubtful case lies between them, and the result is BASIC's.
const (
	splitter = 1<<spareBits + 1

	justUp   = 1 + 0x1p-51 // takes a tie away from zero
	justDown = 1 - 0x1p-51
	wellUp   = 1 + 0x1p-38 // covers what cutting off the smaller operand can do

	// From here up no term is so small that the host rounds a sum, since no
	// coefficient is as much as 16 times the value that comes before it.
	leastSplit = 0x1p-13
)

// split rounds x, given big. The conversions forbid fused multiplication.
func split(x, big Number) Number { return Number(big) - (Number(big) - Number(x)) }

// polynomial evaluates a series at x, from 0 to 1, by Horner's rule.
func polynomial(series []Number, x Number) Number {
	y := series[0]
	big, up, down := x*splitter, x*justUp, x*justDown
	for _, c := range series[1:] {
		p := split(up*y, big*y)
		s := c + p
		next := split(s*justUp, s*splitter)
		if x < leastSplit || p != split(down*y, big*y) || next != split(s*wellUp, s*splitter) {
			next = add(c, mul(x, y))
		}
		y = next
	}
	return y
}
