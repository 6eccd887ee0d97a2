package native

import (
	"math"

	"coco/basic/float40"
	"coco/rom"
)

// run is the inner loop. Each case handles what is common and continues, or
// falls out to general. The cases make no calls, so that the loop's state stays
// in the host's registers.
//
// Trees of closures were tried instead, with the same arithmetic, and ran
// about as fast. They need a copy of each operator for each kind of operand.
func (e *Engine) run() {
	in, budget := e.next, e.budget
	for budget > 0 || in.cost == 0 {
		budget -= in.cost
		switch in.op {
		case opROM:
			e.next, e.budget = in, budget+in.cost
			return
		case opPass:
			in = in.next
			continue
		case opMove:
			*in.result, in = *in.a, in.next
			continue

		case opLoadAt:
			if load, i := in.next, *in.a+*in.b; float40.Short(i) && i >= 1 && i < load.array.length {
				*load.result = float40.Unpack(load.array.element(int(i)))
				in = load.next
				continue
			}
			fallthrough
		case opAdd:
			l, r := *in.a, *in.b
			if s := l + r; float40.InRange(s) && float40.SumRounds(l, r, s) {
				*in.result = float40.Round(s)
				in = in.next
				continue
			}
		case opSubtract:
			l, r := *in.a, -*in.b
			if s := l + r; float40.InRange(s) && float40.SumRounds(l, r, s) {
				*in.result = float40.Round(s)
				in = in.next
				continue
			}
		case opSum, opDifference:
			l, r := *in.a, *in.b
			if in.op == opDifference {
				r = -r
			}
			if s := l + r; float40.Short(r) && float40.Short(s) && float40.InRange(s) && s-l == r && s-r == l {
				*in.result = s
				in = in.next
				continue
			}
		case opMultiply:
			l, r := *in.a, *in.b
			budget -= multiplierCost(r)
			if p := l * r; float40.InRange(p) && float40.ProductRounds(l, r) {
				*in.result = float40.Round(p)
				in = in.next
				continue
			}
		case opDivide:
			if q := *in.a / *in.b; float40.InRange(q) && float40.QuotientRounds(q) {
				*in.result = float40.Round(q)
				in = in.next
				continue
			}
		case opNegate:
			*in.result = -*in.a
			in = in.next
			continue
		case opAbs:
			*in.result = in.a.Abs()
			in = in.next
			continue
		case opInt:
			if x := *in.a; x >= 0 && x < 1<<31 {
				*in.result = number(int64(x))
				in = in.next
				continue
			}
		case opLess:
			*in.result, in = truth(*in.a < *in.b != in.flag), in.next
			continue
		case opEqual:
			*in.result, in = truth(*in.a == *in.b != in.flag), in.next
			continue
		case opBoth:
			*in.result, in = truth(*in.a+*in.b < -1), in.next
			continue
		case opEither:
			*in.result, in = truth(*in.a+*in.b < 0), in.next
			continue
		case opAnd:
			if l, r := *in.a, *in.b; isInt16(l) && isInt16(r) {
				*in.result = number(int64(l) & int64(r))
				in = in.next
				continue
			}
		case opOr:
			if l, r := *in.a, *in.b; isInt16(l) && isInt16(r) {
				*in.result = number(int64(l) | int64(r))
				in = in.next
				continue
			}

		case opLoad1:
			if a, i := in.array, *in.a; i >= 0 && i < a.length {
				*in.result = float40.Unpack(a.element(int(i)))
				in = in.next
				continue
			}
		case opLoad2:
			if a, i, j := in.array, *in.a, *in.b; i >= 0 && i < a.rows && j >= 0 && j < a.columns {
				*in.result = float40.Unpack(a.element(int(i) + int(j)*a.stride))
				in = in.next
				continue
			}
		case opStore1:
			if a, i := in.array, *in.a; i >= 0 && i < a.length {
				in.c.Pack(a.element(int(i)))
				in = in.next
				continue
			}
		case opStore2:
			if a, i, j := in.array, *in.a, *in.b; i >= 0 && i < a.rows && j >= 0 && j < a.columns {
				in.c.Pack(a.element(int(i) + int(j)*a.stride))
				in = in.next
				continue
			}
		case opString1:
			if a, i := in.array, *in.a; i >= 0 && i < a.length {
				in.text.point(a, int(i))
				in = in.next
				continue
			}
		case opPeek:
			if address := *in.a; address >= rom.Screen && address < number(e.variablesStart) {
				*in.result = number(e.ram[uint16(int(address))])
				in = in.next
				continue
			}
		case opPoke:
			if address, b := *in.a, *in.b; address >= rom.Screen && address < number(e.programStart-1) && b >= 0 && b < byteLimit {
				e.ram[uint16(int(address))] = byte(int(b))
				in = in.next
				continue
			}

		case opIfLess:
			if *in.a < *in.b {
				budget, in = budget-in.extra, in.other
			} else {
				in = in.next
			}
			continue
		case opIfEqual:
			if *in.a == *in.b {
				budget, in = budget-in.extra, in.other
			} else {
				in = in.next
			}
			continue
		case opNext:
			f := e.top
			if f.counter == nil || in.a != f.counter && in.a != nil {
				break
			}
			x := *f.counter
			s := x + f.step
			if x == f.expected {
				f.count += f.stride
				s = number(f.count)
				f.expected = s
			} else if float40.InRange(s) && float40.SumRounds(x, f.step, s) {
				s = float40.Round(s)
			} else {
				break
			}
			if *f.counter = s; s >= f.low && s <= f.high {
				in = f.resume
			} else {
				e.top, budget, in = f.below, budget-in.extra, in.next
			}
			continue
		case opGosub:
			if f := e.top.above; f != nil && e.top.address-rom.GosubSize >= e.stackFloor {
				f.open(in.opener, rom.GosubSize)
				e.top, in = f, in.next
				continue
			}
		case opReturn:
			if f := e.top; f.isGosub() {
				e.top, in = f.below, f.resume
				continue
			}
		}

		e.current, e.next, e.budget = in, in.next, budget
		if in.overdue != nil {
			in.overdue.makeAll()
		}
		switch in.op {
		case opCall:
			in.do()
		case opEvaluate:
			*in.result = in.evaluate()
		default:
			e.general(in)
		}
		in, budget = e.next, e.budget
	}
	e.next, e.budget = in, budget
}

// truth returns -1 or 0.
func truth(b bool) number {
	var bits uint64
	if b {
		bits = math.Float64bits(-1)
	}
	return number(math.Float64frombits(bits)) // with no branch to predict
}

func isInt16(x number) bool { return number(int16(int64(x))) == x }

// general runs any case of an instruction that the inner loop may pass up.
func (e *Engine) general(in *instruction) {
	switch in.op {
	case opCompile:
		e.compile(in.statement)
	case opAdd, opLoadAt:
		*in.result = e.checked(float40.Add(*in.a, *in.b))
	case opSubtract:
		*in.result = e.checked(float40.Sub(*in.a, *in.b))
	case opSum:
		*in.result = in.keeping(e.checkedResult(float40.Sum(*in.a, float40.Result(*in.b))))
	case opDifference:
		*in.result = in.keeping(e.checkedResult(float40.Sum(*in.a, float40.Result(-*in.b))))
	case opMultiply:
		*in.result = e.checked(float40.Mul(*in.a, *in.b))
	case opDivide:
		*in.result = e.checked(float40.Div(*in.a, *in.b))
	case opInt:
		*in.result = in.a.Int()
	case opAnd:
		*in.result = number(e.integer(in.a) & e.integer(in.b))
	case opOr:
		*in.result = number(e.integer(in.a) | e.integer(in.b))

	case opLoad1, opLoad2:
		*in.result = float40.Unpack(in.array.element(e.index(in)))
	case opStore1, opStore2:
		in.c.Pack(in.array.element(e.index(in)))
	case opString1:
		in.text.point(in.array, e.index(in))
	case opPeek:
		if b, ok := e.peek(e.whole(in.a, wordLimit)); ok {
			*in.result = number(b)
		} else {
			e.giveUp()
		}
	case opPoke:
		if !e.poke(e.whole(in.a, wordLimit), byte(e.whole(in.b, byteLimit))) {
			e.giveUp()
		}

	case opNext:
		if !e.repeatLoop(in.a) {
			e.budget -= in.extra
		}
	case opGosub:
		e.push(in.opener, rom.GosubSize)
	case opReturn:
		e.closeGosub()
	}
}

// checked returns the result of arithmetic, or raises its error.
func (e *Engine) checked(x number, err error) number {
	e.check(err)
	return x
}

func (e *Engine) checkedResult(x float40.Result, err error) float40.Result {
	e.check(err)
	return x
}

// keeping drops the rounding byte of an instruction's result, unless it is wanted.
func (in *instruction) keeping(x float40.Result) number {
	if in.flag {
		return number(x)
	}
	return x.Number()
}

// integer converts an operand of AND, OR or NOT.
func (e *Engine) integer(r *number) int {
	x := *r
	if x < -wordLimit/2 || x >= wordLimit/2 {
		e.raise(rom.ErrorFc)
	}
	return int(x.Int())
}

// index locates the element that an instruction loads or stores.
func (e *Engine) index(in *instruction) int {
	if in.b == nil {
		return e.locate(in.array, []*number{in.a})
	}
	return e.locate(in.array, []*number{in.a, in.b})
}
