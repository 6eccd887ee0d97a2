package native

// opcode says what an instruction does. The inner loop has the common case of
// each, and Engine.general the rest.
type opcode uint8

const (
	opCompile  opcode = iota // stands for a statement until it first runs
	opROM                    // the ROM runs this statement
	opCall                   // do()
	opEvaluate               // result = evaluate()
	opPass                   // nothing; GOTO is only a matter of next

	opMove       // result = a
	opAdd        // result = a + b
	opSubtract   // result = a - b
	opSum        // as opAdd, for a b that may have a rounding byte
	opDifference // likewise for opSubtract
	opMultiply   // result = a * b
	opDivide     // result = a / b
	opNegate     // result = -a
	opAbs        // result = ABS(a)
	opInt        // result = INT(a)
	opLess       // result = a < b, or the opposite if flag
	opEqual      // result = a = b, or the opposite if flag
	opAnd        // result = a AND b
	opOr         // result = a OR b
	opBoth       // opAnd for operands that are -1 or 0
	opEither     // likewise for opOr

	opLoadAt  // opAdd, which may also do the opLoad1 that follows and uses the sum
	opLoad1   // result = array(a)
	opLoad2   // result = array(a, b)
	opStore1  // array(a) = c
	opStore2  // array(a, b) = c
	opString1 // text = array(a)
	opPeek    // result = PEEK(a)
	opPoke    // POKE a, b

	opIfLess  // go to other if a < b
	opIfEqual // go to other if a = b
	opNext    // NEXT a, or any loop if a is nil
	opGosub   // push opener
	opReturn
)

// instruction is one step of a statement. It points straight at its operands
// and at what follows it, so the inner loop has no indexes to check.
type instruction struct {
	op      opcode
	flag    bool   // see opLess; of opSum and opDifference, keep the rounding byte
	cost    cycles // of the whole statement in its first instruction, and otherwise 0
	next    *instruction
	result  *number
	a, b, c *number
	array   *array

	other *instruction
	extra cycles // the further cost of going to other, or of leaving a loop
	own   number // where result points, unless that is a variable

	text     *stringRef
	opener   *opener
	do       func()
	evaluate func() number

	statement *statement
	overdue   *check
}

// check is a test, such as of a subscript, that the ROM makes at once but the
// engine leaves to the instruction that uses the value. The common cases of the
// instructions between have no effect that could show the difference. Any other
// case first makes the checks that are overdue.
type check struct {
	earlier *check
	make    func()
}

func (c *check) makeAll() {
	if c.earlier != nil {
		c.earlier.makeAll()
	}
	c.make()
}

// place is where the ROM is in a program: its text pointer, its current line
// and its statement_start.
type place struct {
	text, line, start uint16
	// between means at next_statement, not at a statement. The engine goes
	// there only to have the ROM end the program or raise ?SN.
	between bool
}

// statement is the compiled form of the statement at a place.
type statement struct {
	place
	head  instruction
	reach *reach   // once the ROM has had to run it
	undo  *effects // what a checkpoint records, if the statement needs one
}

// effects are what a statement may change before its last step, other than
// RND's seed and string space.
type effects struct {
	registers []*number
	prints    bool
}

// code is all that has been compiled.
type code struct {
	statements   map[place]*statement
	recent       [256]*statement // by the low byte of their text pointers
	program      []byte          // the text that they were compiled from
	headroom     int             // bytes of stack that any of them may need on the ROM
	compiled     int             // statements
	instructions int
	earned       cycles // that they have run for
}
