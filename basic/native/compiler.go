package native

import (
	"coco/basic/token"
	"coco/rom"
)

// Limits on what is compiled. FN bodies are compiled into their callers, and
// statements beyond these limits are left to the ROM.
const (
	maxDepth        = 40      // of expressions within expressions
	maxLength       = 1 << 12 // operands in a statement
	maxInstructions = 1 << 18
	maxStatements   = 1 << 16
)

// headroom returns a number of free bytes with which the ROM is sure not to
// raise ?OM in a statement whose expressions nest to a depth.
func headroom(depth int) int {
	const perLevel = 24
	return rom.StackReserve + rom.ForSize + perLevel*(depth+1)
}

// compiler compiles one statement.
type compiler struct {
	scanner
	e         *Engine
	statement *statement
	last      *instruction
	emitted   int
	overdue   *check
	cost      cycles

	operands       int // so far
	depth, deepest int
	holdsPoint     bool // see pixelArguments
	temporaries    int  // strings that the ROM would have open

	target  *scalar // created before all else that the statement does
	creates int     // bytes of variables and arrays that the statement may add

	effects      effects
	changed      bool // the instructions so far have some effect
	irreversible bool // and no checkpoint can undo it
	needsUndo    bool
}

// declined unwinds the compiling of a statement that is for the ROM.
type declined struct{}

// need declines the statement unless a condition holds. Bad syntax and wrong
// types are declined too, so the ROM raises those errors just when it should.
func need(condition bool) {
	if !condition {
		panic(declined{})
	}
}

// known returns the statement at a place, or nil if none has been made.
func (c *code) known(at place) *statement {
	recent := &c.recent[byte(at.text)]
	if *recent == nil || (*recent).place != at {
		*recent = c.statements[at]
	}
	return *recent
}

// statementAt returns the statement at a place, compiled or not.
func (e *Engine) statementAt(at place) *statement {
	s := e.code.known(at)
	if s == nil {
		s = &statement{place: at}
		s.reset(opCompile)
		if at.between || int(at.text) < e.programStart || int(at.text) >= e.variablesStart {
			s.reset(opROM)
		}
		if len(e.code.statements) < maxStatements {
			e.code.statements[at] = s
		} else {
			s.reset(opROM)
		}
	}
	return s
}

// reset leaves s with one instruction, before which the inner loop can stop.
func (s *statement) reset(op opcode) {
	s.head = instruction{op: op, cost: 1, statement: s}
}

// follow returns the statement that comes after the one that ends at address.
func (e *Engine) follow(address, line int) *instruction {
	at := place{text: uint16(address), line: uint16(line), start: uint16(address)}
	switch c := e.ram.textByte(address); {
	case address < e.programStart-1 || address+rom.LineText >= e.variablesStart && c != ':':
		at.between = true
	case c == 0 && e.ram.word(address+1) != 0:
		at.text, at.line = at.text+rom.LineText, uint16(e.ram.word(address+1+rom.LineNumber))
	case c != ':':
		at.between = true
	}
	return &e.statementAt(at).head
}

// compile compiles a statement that is about to run, and goes to it.
func (e *Engine) compile(s *statement) {
	e.budget += s.head.cost
	e.next = &s.head
	c, ok := e.translate(s)
	if ok && c.needsUndo {
		s.undo = &c.effects
		c, ok = e.translate(s)
	}
	if !ok {
		s.reset(opROM)
		return
	}
	room := max(e.code.headroom, headroom(c.deepest))
	if e.arraysEnd+c.creates+room > e.top.address {
		s.undo = nil
		s.reset(opCompile)
		e.budget -= s.head.cost
		e.giveUp()
		e.rest(shortRest)
		return
	}
	s.head.cost = c.cost
	e.code.headroom = room
	e.code.compiled++
	e.code.instructions += c.emitted
	e.setStackFloor()
	if c.target != nil {
		// The time that this takes must not stop the statement now.
		budget := e.budget
		e.create(c.target)
		e.budget = budget
	}
}

func (e *Engine) translate(s *statement) (c *compiler, ok bool) {
	defer func() {
		switch cause := recover().(type) {
		case nil, declined, abandoned:
		default:
			panic(cause)
		}
	}()
	c = &compiler{scanner: scanner{e.ram, int(s.text) + 1}, e: e, statement: s, cost: costStatement}
	if s.start+rom.LineText == s.text {
		c.cost += costLine
	}
	if s.undo != nil {
		c.call(func() { e.checkpoint(s) })
	}
	if c.command(); c.last == nil {
		c.emit(instruction{op: opPass})
	}
	need(c.at < e.variablesStart && e.code.instructions+c.emitted < maxInstructions)
	if c.last.next == nil {
		c.peek()
		c.last.next = e.follow(c.at, int(s.line))
	}
	return c, true
}

// emit adds an instruction to the statement.
func (c *compiler) emit(in instruction) *instruction {
	added := &c.statement.head
	if c.last != nil {
		added = new(instruction)
		c.last.next = added
	}
	*added = in
	added.statement, added.overdue, added.result = c.statement, c.overdue, &added.own
	c.last = added
	c.emitted++
	return added
}

// call adds an instruction that calls a function.
func (c *compiler) call(do func()) *instruction {
	return c.emit(instruction{op: opCall, do: do})
}

// postpone makes a check overdue in the instructions that are added until the
// function that it returns is called.
func (c *compiler) postpone(test func()) (done func()) {
	earlier := c.overdue
	c.overdue = &check{earlier, test}
	return func() { c.overdue = earlier }
}

// mayGiveUp notes that the next instruction may leave the statement to the ROM.
func (c *compiler) mayGiveUp() {
	need(!c.irreversible)
	c.needsUndo = c.needsUndo || c.changed
}

// changes notes that the statement sets a variable before its last step.
func (c *compiler) changes(r *number) {
	c.changed, c.effects.registers = true, append(c.effects.registers, r)
}

func (c *compiler) expect(t token.Token) { need(c.accept(t)) }

// name reads the name of a variable.
func (c *compiler) name() name {
	need(isLetter(c.peek()))
	start := c.at
	n := c.scanner.name()
	c.cost += cycles(c.at-start) * costNameByte
	return n
}

// scalar returns a simple variable, and counts the ROM's search for it.
func (c *compiler) scalar(n name) *scalar {
	v, passed := c.e.scalar(n), len(c.e.scalars.table)
	if v.address != 0 {
		passed = (v.address - c.e.variablesStart) / rom.VariableSize
	}
	c.cost += costScalar + cycles(passed)*costPassScalar
	return v
}

// creating is scalar, for a variable that the statement creates if it is new.
func (c *compiler) creating(n name) *scalar {
	v := c.scalar(n)
	if v.address == 0 {
		c.creates += rom.VariableSize
	}
	return v
}
