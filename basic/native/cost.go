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
	costStatement     cycles = 147
	costLine          cycles = 121
	costSkipStatement cycles = 100
	costSkipByte      cycles = 43
	costRemarkByte    cycles = 38

	costExpression  cycles = 450
	costParentheses cycles = 5
	costArgument    cycles = 450
	costCompare     cycles = 830
	costNegate      cycles = 5
	costNot         cycles = 820

	costNameByte     cycles = 78
	costScalar       cycles = 131
	costPassScalar   cycles = 14
	costLoad         cycles = 135
	costAssign       cycles = 9
	costElement      cycles = 860
	costSubscript    cycles = 1120
	costPassArray    cycles = 5
	costCreate       cycles = 250
	costShiftByte    cycles = 5
	costClearByte    cycles = 17
	costUserFunction cycles = 380

	costFor        cycles = 610
	costNext       cycles = 800
	costIf         cycles = 5
	costGoto       cycles = 145
	costLineDigit  cycles = 146
	costPassLine   cycles = 27
	costGosub      cycles = 220
	costReturn     cycles = 105
	costPassChoice cycles = 290
	costRead       cycles = 320

	costLiteral         cycles = 320
	costLiteralByte     cycles = 23
	costConcatenate     cycles = 940
	costCompareStrings  cycles = 108
	costCopyString      cycles = 156
	costCopyByte        cycles = 16
	costFillByte        cycles = 9
	costSearchByte      cycles = 75
	costOverwrite       cycles = 720
	costCollectPass     cycles = 135
	costCollectString   cycles = 73
	costCollectVariable cycles = 5

	costPrint          cycles = 5
	costPrintItem      cycles = 5
	costSeparator      cycles = 30
	costPrintCharacter cycles = 210
	costNewLine        cycles = 410
	costScroll         cycles = 5610
	costClearScreen    cycles = 6870
	costSet            cycles = 820
	costReset          cycles = 360
	costPlot           cycles = 410
	costColour         cycles = 730
	costPoke           cycles = 880
	costRndRange       cycles = 4290

	costMultiplyByte    cycles = 700
	costTimesTen        cycles = 330
	costDivideByTen     cycles = 3110
	costParse           cycles = 240
	costParseFirstDigit cycles = 550
	costParseDigit      cycles = 1180
	costParseRadix      cycles = 400
	costParseRadixDigit cycles = 85
	costFormat          cycles = 4690
	costFormatFraction  cycles = 1560
	costFormatZero      cycles = 49
)

// functionCosts has each function that the engine compiles.
var functionCosts = map[token.Token]cycles{
	token.FnSgn: 730, token.FnInt: 860, token.FnAbs: 240, token.FnFix: 1250, token.FnRnd: 2920,
	token.FnSin: 26400, token.FnCos: 26600, token.FnTan: 50900, token.FnAtn: 42200,
	token.FnExp: 26100, token.FnLog: 22700, token.FnSqr: 51600,
	token.FnPeek: 11, token.FnPos: 960, token.FnPoint: 950, token.FnPpoint: 910, token.FnVarptr: 590,
	token.FnLen: 560, token.FnAsc: 560, token.FnVal: 260, token.FnInstr: 670,
	token.FnChr: 1180, token.FnStr: 670, token.FnHex: 1690, token.FnString: 1210,
	token.FnLeft: 810, token.FnRight: 800, token.FnMid: 1040,
}

var operatorCosts = map[token.Token]cycles{
	token.Plus: 470, token.Minus: 490, token.Times: 900, token.Divide: 2650, token.Power: 50400,
	token.And: 1430, token.Or: 1230,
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
