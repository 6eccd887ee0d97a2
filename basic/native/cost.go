package native

import (
	"coco/basic/token"
)

// The cost model: what each thing takes the ROM, on average.
const (
	costStatement     cycles = 150
	costLine          cycles = 30
	costSkipStatement cycles = 60
	costSkipByte      cycles = 29
	costRemarkByte    cycles = 9

	costExpression  cycles = 150
	costParentheses cycles = 80
	costArgument    cycles = 150
	costOperator    cycles = 200
	costCompare     cycles = 200
	costNegate      cycles = 80
	costNot         cycles = 250

	costNameByte     cycles = 60
	costScalar       cycles = 80
	costPassScalar   cycles = 27
	costLoad         cycles = 80
	costAssign       cycles = 140
	costElement      cycles = 400
	costSubscript    cycles = 350
	costPassArray    cycles = 36
	costCreate       cycles = 250
	costShiftByte    cycles = 21
	costClearByte    cycles = 17
	costUserFunction cycles = 300

	costFor        cycles = 400
	costNext       cycles = 700
	costIf         cycles = 100
	costGoto       cycles = 120
	costLineDigit  cycles = 80
	costPassLine   cycles = 24
	costGosub      cycles = 150
	costReturn     cycles = 80
	costPassChoice cycles = 300
	costRead       cycles = 300

	costLiteral         cycles = 120
	costLiteralByte     cycles = 25
	costConcatenate     cycles = 400
	costCompareStrings  cycles = 100
	costCopyString      cycles = 120
	costCopyByte        cycles = 17
	costFillByte        cycles = 11
	costSearchByte      cycles = 70
	costOverwrite       cycles = 400
	costCollectPass     cycles = 150
	costCollectString   cycles = 45
	costCollectVariable cycles = 35

	costPrint          cycles = 60
	costPrintItem      cycles = 150
	costSeparator      cycles = 50
	costPrintCharacter cycles = 200
	costNewLine        cycles = 300
	costScroll         cycles = 5500
	costClearScreen    cycles = 6700
	costSet            cycles = 400
	costReset          cycles = 200
	costPoke           cycles = 300
	costRndRange       cycles = 1000
)

// functionCosts has each function that the engine compiles.
var functionCosts = map[token.Token]cycles{
	token.FnSgn: 200, token.FnInt: 300, token.FnAbs: 120, token.FnFix: 350, token.FnRnd: 1500,
	token.FnSin: 25000, token.FnCos: 25000, token.FnTan: 48000, token.FnAtn: 38000,
	token.FnExp: 22000, token.FnLog: 20000, token.FnSqr: 44000,
	token.FnPeek: 300, token.FnPos: 400, token.FnPoint: 400, token.FnVarptr: 300,
	token.FnLen: 300, token.FnAsc: 300, token.FnVal: 300, token.FnInstr: 500,
	token.FnChr: 400, token.FnStr: 400, token.FnHex: 900, token.FnString: 400,
	token.FnLeft: 400, token.FnRight: 400, token.FnMid: 450,
}

func operatorCost(operator token.Token, _, _ value) cycles {
	switch operator {
	case token.Plus, token.Minus:
		return 300
	case token.Times:
		return 1200
	case token.Divide:
		return 2200
	case token.Power:
		return 44000
	}
	return 400
}

// parseCost is the cost of turning text into a number.
func parseCost(text []byte) cycles { return 100 + 500*cycles(len(text)) }

// formatCost is the cost of turning a number into text.
func formatCost(number) cycles { return 8000 }
