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
	costStatement     cycles = 148
	costLine          cycles = 120
	costSkipStatement cycles = 98
	costSkipByte      cycles = 44
	costRemarkByte    cycles = 40

	costExpression  cycles = 480
	costParentheses cycles = 5
	costArgument    cycles = 470
	costCompare     cycles = 820
	costNegate      cycles = 6
	costNot         cycles = 800

	costNameByte     cycles = 82
	costScalar       cycles = 118
	costPassScalar   cycles = 15
	costLoad         cycles = 131
	costAssign       cycles = 7
	costElement      cycles = 840
	costSubscript    cycles = 1120
	costPassArray    cycles = 5
	costCreate       cycles = 250
	costShiftByte    cycles = 5
	costClearByte    cycles = 17
	costUserFunction cycles = 330

	costFor        cycles = 610
	costNext       cycles = 780
	costIf         cycles = 5
	costGoto       cycles = 149
	costLineDigit  cycles = 144
	costPassLine   cycles = 28
	costGosub      cycles = 210
	costReturn     cycles = 103
	costPassChoice cycles = 270
	costRead       cycles = 340

	costLiteral         cycles = 290
	costLiteralByte     cycles = 24
	costConcatenate     cycles = 900
	costCompareStrings  cycles = 115
	costCopyString      cycles = 143
	costCopyByte        cycles = 16
	costFillByte        cycles = 9
	costSearchByte      cycles = 75
	costOverwrite       cycles = 710
	costCollectPass     cycles = 139
	costCollectString   cycles = 73
	costCollectVariable cycles = 5

	costPrint          cycles = 5
	costPrintItem      cycles = 5
	costSeparator      cycles = 27
	costPrintCharacter cycles = 210
	costNewLine        cycles = 380
	costScroll         cycles = 5640
	costClearScreen    cycles = 6870
	costSet            cycles = 720
	costReset          cycles = 290
	costPoke           cycles = 850
	costRndRange       cycles = 4360

	costMultiplyByte    cycles = 690
	costTimesTen        cycles = 340
	costDivideByTen     cycles = 3110
	costParse           cycles = 240
	costParseFirstDigit cycles = 540
	costParseDigit      cycles = 1180
	costParseRadix      cycles = 380
	costParseRadixDigit cycles = 89
	costFormat          cycles = 4670
	costFormatFraction  cycles = 1620
	costFormatZero      cycles = 60
)

// functionCosts has each function that the engine compiles.
var functionCosts = map[token.Token]cycles{
	token.FnSgn: 700, token.FnInt: 840, token.FnAbs: 220, token.FnFix: 1230, token.FnRnd: 2820,
	token.FnSin: 26400, token.FnCos: 26600, token.FnTan: 50900, token.FnAtn: 42300,
	token.FnExp: 26200, token.FnLog: 22700, token.FnSqr: 51800,
	token.FnPeek: 8, token.FnPos: 940, token.FnPoint: 870, token.FnVarptr: 590,
	token.FnLen: 560, token.FnAsc: 540, token.FnVal: 290, token.FnInstr: 620,
	token.FnChr: 1140, token.FnStr: 610, token.FnHex: 1650, token.FnString: 1100,
	token.FnLeft: 690, token.FnRight: 690, token.FnMid: 960,
}

var operatorCosts = map[token.Token]cycles{
	token.Plus: 450, token.Minus: 480, token.Times: 890, token.Divide: 2630, token.Power: 50400,
	token.And: 1410, token.Or: 1210,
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
