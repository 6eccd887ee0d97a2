package native

import (
	"bytes"
	"encoding/binary"

	"coco/basic/float40"
	"coco/emulator"
	"coco/rom"
)

const jumpSize = 3

// bypassed is the RAM that the ROM would run, or steer by, in a statement that
// the engine runs itself. While a program has changed any of it, the ROM runs
// everything.
var bypassed = [...]struct{ start, end int }{
	{rom.TempTop, rom.TempTop + 2},
	{rom.Device, rom.Device + 1},
	{rom.Zero, rom.Zero + 2},
	{rom.NextChar, rom.TextPointer},
	{rom.TextPointer + 2, rom.TextPointer + 2 + jumpSize},
	{rom.TraceFlag, rom.TraceFlag + 1},
	{rom.IrqVector, rom.IrqVector + jumpSize},
	{rom.Vocabularies, rom.DiskVocabulary},
	{rom.HookDescribe, rom.HookPutChar + jumpSize},
	{rom.HookPrint, rom.HookPrint + jumpSize},
	{rom.HookOperand, rom.HookOperand + jumpSize},
	{rom.HookStatement, rom.HookStatement + jumpSize},
	{rom.HookGraphics, rom.HookGraphics + jumpSize},
}

// ordinary reports whether the machine is one whose statements the engine can
// stand in for.
func (e *Engine) ordinary() bool {
	const interruptBits, onFallingEdge = 0x03, 0x01
	untouched := e.hooks
	for _, hook := range &bypassed {
		for _, b := range e.ram[hook.start:hook.end] {
			if b != untouched[0] {
				return false
			}
			untouched = untouched[1:]
		}
	}
	m := e.machine
	return !m.Remapped() && m.Registers().DP == 0 &&
		m.Peek(rom.Pia0BControl)&interruptBits == onFallingEdge && m.Peek(rom.Pia0AControl)&onFallingEdge == 0
}

// adopt takes over from the ROM, and drops what it has made stale. It reports
// whether the engine can run from here. A key that is down needs the ROM's
// check for BREAK.
func (e *Engine) adopt() bool {
	now, s := e.ram.layout(), int(e.machine.Registers().S)
	text, cursor := e.ram.word(rom.TextPointer), e.ram.word(rom.Cursor)
	if !now.sound(s) || text < now.programStart || text >= now.variablesStart ||
		cursor < rom.Screen || cursor >= rom.ScreenEnd || e.machine.AnyKeyDown() || !e.exposure.limited && !e.ordinary() {
		return false
	}
	stale := now.programStart != e.programStart || now.variablesStart != e.variablesStart ||
		now.arraysStart < e.arraysStart || now.arraysEnd < e.arraysEnd
	e.layout = now
	if stale || e.cluttered() || !e.loadScalars() {
		e.forgetVariables()
		e.loadScalars()
	}
	if program := e.ram[e.programStart-1 : e.variablesStart]; !e.exposure.limited && !bytes.Equal(program, e.code.program) {
		e.forgetCode()
		e.code.program = append(e.code.program, program...)
	}
	e.exposure = exposure{numbers: e.exposure.numbers[:0]}
	e.unbindArrays()
	e.setStackFloor()
	e.seed = float40.Seed(binary.BigEndian.Uint32(e.ram[rom.RndSeed:]))
	e.display.cursor = cursor
	e.data.seek(e.ram.word(rom.DataPointer))
	return s >= e.stackFloor && e.loadStack(s)
}

// cluttered reports, ever more seldom, whether to start afresh in order to shed
// registers. Each hand-over looks at them all, even those of a program's opening
// lines.
func (e *Engine) cluttered() bool {
	const firstTime, few = 256, 64
	e.runs++
	return e.runs >= firstTime && e.runs&(e.runs-1) == 0 && len(e.scalars.registers) > few
}

// setStackFloor follows a change in what memory is needed, and leaves the rest
// of a nearly full one to the ROM, which alone knows just when it runs out.
func (e *Engine) setStackFloor() {
	if e.stackFloor = e.arraysEnd + e.code.headroom; e.top.address < e.stackFloor {
		e.stopSoon()
	}
}

// handBack brings the machine up to date, and points the 6809 at the next
// statement or at the error that was raised.
func (e *Engine) handBack(raised *basicError, spent cycles) {
	e.storeScalars()
	e.storeStack()
	e.flushDisplay()
	e.showText()
	e.passTime(spent)
	binary.BigEndian.PutUint32(e.ram[rom.RndSeed:], uint32(e.seed))
	e.ram.setWord(rom.StringFree, e.stringFree)
	e.ram.setWord(rom.DataPointer, e.data.next.address)

	at := e.next.statement.place
	registers := e.machine.Registers()
	registers.S = uint16(e.top.address)
	if raised != nil {
		registers.PC, registers.B, at.line = rom.Raise, raised.code, raised.line
	} else if at.between {
		registers.PC = rom.NextStatement
	}
	e.machine.SetRegisters(registers)
	e.ram.setWord(rom.TextPointer, int(at.text))
	e.ram.setWord(rom.CurrentLine, int(at.line))
	e.ram.setWord(rom.StatementStart, int(at.start))
}

// undoRecord is the state at the start of a statement that may have to be given
// up after it has had some effect.
type undoRecord struct {
	budget     cycles
	seed       float40.Seed
	stringFree int
	cursor     int
	screen     [rom.ScreenEnd - rom.Screen]byte
	values     []number
}

// checkpoint records what statement s may change before it is given up.
func (e *Engine) checkpoint(s *statement) {
	u := &e.undo
	u.budget, u.seed, u.stringFree, u.values = e.budget+e.unspent, e.seed, e.stringFree, u.values[:0]
	for _, r := range s.undo.registers {
		u.values = append(u.values, *r)
	}
	if s.undo.prints {
		e.flushDisplay()
		u.cursor = e.display.cursor
		copy(u.screen[:], e.ram[rom.Screen:])
	}
}

// giveUp undoes the current statement, and leaves it to the ROM.
func (e *Engine) giveUp() {
	s, u := e.current.statement, &e.undo
	if s.undo != nil {
		e.budget, e.unspent = u.budget, 0
		e.seed, e.stringFree, e.heap.temporaries = u.seed, u.stringFree, temporaries{}
		for i, r := range s.undo.registers {
			*r = u.values[i]
		}
		if s.undo.prints {
			e.display.cursor, e.display.printed = u.cursor, e.display.printed[:0]
			copy(e.ram[rom.Screen:], u.screen[:])
		}
	}
	e.budget += s.head.cost
	e.exit = instruction{op: opROM, statement: s}
	e.next = &e.exit
}

// forgetCode drops all that was compiled. If that never paid for itself, as in
// a loop that POKEs the program, the engine rests so as not to slow the ROM.
func (e *Engine) forgetCode() {
	const compileTime, restFactor = 2000, 8 // compiling takes the host as long as these cycles do
	if loss := cycles(e.code.compiled)*compileTime - e.code.earned; loss > 0 {
		e.rest(restFactor * emulator.Ticks(loss) * emulator.TicksPerCycle)
	}
	e.code = code{statements: map[place]*statement{}, program: e.code.program[:0], headroom: headroom(0)}
	e.data = dataReader{}
	e.Interrupt()
	e.stack.stored = e.stack.stored[:0]
	e.top, e.stack.base.above = &e.stack.base, nil
}

// forgetVariables drops all that is known of variables, and the code that uses them.
func (e *Engine) forgetVariables() {
	e.forgetCode()
	e.scalars.reset()
	if e.big == nil {
		e.arrays = arrays{}
	}
}
