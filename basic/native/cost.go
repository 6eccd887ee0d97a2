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

	costExpression cycles = 450
	costArgument   cycles = 430
	costCompare    cycles = 850
	costNot        cycles = 830

	costNameByte     cycles = 77
	costScalar       cycles = 140
	costPassScalar   cycles = 14
	costLoad         cycles = 128
	costElement      cycles = 850
	costSubscript    cycles = 1090
	costPassArray    cycles = 48
	costCreate       cycles = 250
	costShiftByte    cycles = 21
	costClearByte    cycles = 17
	costUserFunction cycles = 390

	costFor        cycles = 570
	costNext       cycles = 800
	costGoto       cycles = 152
	costLineDigit  cycles = 145
	costPassLine   cycles = 27
	costGosub      cycles = 220
	costReturn     cycles = 103
	costPassChoice cycles = 300
	costRead       cycles = 310

	costLiteral         cycles = 320
	costLiteralByte     cycles = 23
	costConcatenate     cycles = 980
	costCompareStrings  cycles = 104
	costCopyString      cycles = 171
	costCopyByte        cycles = 15
	costFillByte        cycles = 9
	costSearchByte      cycles = 74
	costOverwrite       cycles = 720
	costCollectPass     cycles = 127
	costCollectString   cycles = 64
	costCollectVariable cycles = 35

	costSeparator      cycles = 32
	costPrintCharacter cycles = 220
	costNewLine        cycles = 430
	costScroll         cycles = 5570
	costClearScreen    cycles = 6870
	costSet            cycles = 850
	costReset          cycles = 410
	costPlot           cycles = 440
	costColour         cycles = 770
	costPoke           cycles = 870
	costRndRange       cycles = 4280

	costMultiplyByte    cycles = 690
	costTimesTen        cycles = 330
	costDivideByTen     cycles = 3110
	costParse           cycles = 240
	costParseFirstDigit cycles = 560
	costParseDigit      cycles = 1180
	costParseRadix      cycles = 410
	costParseRadixDigit cycles = 84
	costFormat          cycles = 4760
	costFormatFraction  cycles = 2240
	costFormatZero      cycles = 40
)

// functionCosts has each function that the engine compiles.
var functionCosts = map[token.Token]cycles{
	token.FnSgn: 740, token.FnInt: 870, token.FnAbs: 250, token.FnFix: 1250, token.FnRnd: 2930,
	token.FnSin: 26400, token.FnCos: 26700, token.FnTan: 50900, token.FnAtn: 42300,
	token.FnExp: 25900, token.FnLog: 22700, token.FnSqr: 51700,
	token.FnPeek: 15, token.FnPos: 960, token.FnPoint: 980, token.FnPpoint: 950, token.FnVarptr: 580,
	token.FnLen: 560, token.FnAsc: 570, token.FnVal: 260, token.FnInstr: 690,
	token.FnChr: 1210, token.FnStr: 680, token.FnHex: 1710, token.FnString: 1240,
	token.FnLeft: 850, token.FnRight: 840, token.FnMid: 1080,
}

var operatorCosts = map[token.Token]cycles{
	token.Plus: 470, token.Minus: 500, token.Times: 900, token.Divide: 2650, token.Power: 50400,
	token.And: 1430, token.Or: 1220,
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
