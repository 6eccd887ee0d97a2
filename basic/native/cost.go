package native

import (
	"math"
	"math/bits"

	"coco/basic/token"
	"coco/rom"
)

// The cost model: what each thing takes the ROM, on average. The figures are a
// least-squares fit to timings of the ROM engine, so only their sums mean much.
// TestNativeTimeFollowsTheROM, in package basic, holds them to it.
const (
	costStatement     cycles = 135
	costLine          cycles = 114
	costSkipStatement cycles = 95
	costSkipByte      cycles = 42
	costRemarkByte    cycles = 38

	costExpression  cycles = 550
	costParentheses cycles = 5
	costArgument    cycles = 460
	costCompare     cycles = 670
	costNegate      cycles = 12
	costNot         cycles = 650

	costNameByte     cycles = 81
	costScalar       cycles = 69
	costPassScalar   cycles = 21
	costLoad         cycles = 137
	costAssign       cycles = 5
	costElement      cycles = 700
	costSubscript    cycles = 1100
	costPassArray    cycles = 6
	costCreate       cycles = 250
	costShiftByte    cycles = 12
	costClearByte    cycles = 17
	costUserFunction cycles = 260

	costFor        cycles = 650
	costNext       cycles = 820
	costIf         cycles = 5
	costGoto       cycles = 175
	costLineDigit  cycles = 131
	costPassLine   cycles = 30
	costGosub      cycles = 200
	costReturn     cycles = 99
	costPassChoice cycles = 270
	costRead       cycles = 410

	costLiteral         cycles = 220
	costLiteralByte     cycles = 25
	costConcatenate     cycles = 870
	costCompareStrings  cycles = 148
	costCopyString      cycles = 147
	costCopyByte        cycles = 15
	costFillByte        cycles = 10
	costSearchByte      cycles = 73
	costOverwrite       cycles = 640
	costCollectPass     cycles = 143
	costCollectString   cycles = 75
	costCollectVariable cycles = 5

	costPrint          cycles = 13
	costPrintItem      cycles = 5
	costSeparator      cycles = 30
	costPrintCharacter cycles = 210
	costNewLine        cycles = 350
	costScroll         cycles = 5670
	costClearScreen    cycles = 6810
	costSet            cycles = 590
	costReset          cycles = 240
	costPoke           cycles = 760
	costRndRange       cycles = 2560

	costMultiplyByte    cycles = 240
	costTimesTen        cycles = 510
	costDivideByTen     cycles = 2850
	costParse           cycles = 210
	costParseFirstDigit cycles = 440
	costParseDigit      cycles = 1250
	costParseRadix      cycles = 340
	costParseRadixDigit cycles = 99
	costFormat          cycles = 2760
	costFormatFraction  cycles = 1720
	costFormatZero      cycles = 73
)

// functionCosts has each function that the engine compiles.
var functionCosts = map[token.Token]cycles{
	token.FnSgn: 570, token.FnInt: 780, token.FnAbs: 188, token.FnFix: 1090, token.FnRnd: 970,
	token.FnSin: 14300, token.FnCos: 14600, token.FnTan: 26800, token.FnAtn: 19300,
	token.FnExp: 12300, token.FnLog: 12100, token.FnSqr: 25500,
	token.FnPeek: 5, token.FnPos: 710, token.FnPoint: 750, token.FnVarptr: 600,
	token.FnLen: 560, token.FnAsc: 490, token.FnVal: 410, token.FnInstr: 540,
	token.FnChr: 970, token.FnStr: 450, token.FnHex: 1550, token.FnString: 810,
	token.FnLeft: 520, token.FnRight: 520, token.FnMid: 800,
}

var operatorCosts = map[token.Token]cycles{
	token.Plus: 450, token.Minus: 520, token.Times: 450, token.Divide: 2370, token.Power: 24500,
	token.And: 1480, token.Or: 1260,
}

// multiplierCost is the part of a product's cost that depends on its right
// operand. The ROM passes over the zero bytes that end a short mantissa.
func multiplierCost(x number) cycles {
	const pastMantissa = 1 << 52
	zeros := bits.TrailingZeros64(math.Float64bits(float64(x)) | pastMantissa)
	return cycles(52-zeros) >> 3 * costMultiplyByte
}

// parseCost is the cost of turning text into a number.
func parseCost(text []byte) cycles {
	cost, perDigit := costParse, costParseDigit
	for i, c := range text {
		switch {
		case c == '&':
			return costParseRadix + cycles(len(text)-i)*costParseRadixDigit
		case c == '.':
			perDigit += costDivideByTen
		case c == 'E':
			return cost + exponentCost(text[i+1:])
		case isDigit(c) && cost == costParse:
			cost += perDigit - costParseDigit + costParseFirstDigit
		case isDigit(c):
			cost += perDigit
		}
	}
	return cost
}

func exponentCost(text []byte) cycles {
	const most = 40 // any more is out of range
	steps, each := cycles(0), costTimesTen
	for _, c := range text {
		if isDigit(c) {
			steps = min(10*steps+cycles(c-'0'), most)
		} else if c == '-' || c == rom.TokenMinus {
			each = costDivideByTen
		}
	}
	return steps * each
}

// formatCost is the cost of turning a number into text, most of which goes on
// scaling it by tens until it has nine digits.
func formatCost(x number) cycles {
	if x == 0 {
		return costFormatZero
	}
	_, exponent := math.Frexp(float64(x))
	cost, steps := costFormat, cycles(9-(exponent*3+7)/10)
	if exponent <= 0 {
		cost, steps = cost+costFormatFraction, cycles(-exponent*3/10)
	}
	return cost + max(steps*costTimesTen, -steps*costDivideByTen)
}
