// Package native runs BASIC programs in Go, with the results of the free ROM.
//
// The [Engine] takes over when the 6809 reaches the ROM's `statement` address.
// It compiles each statement just before its first run, into linked
// instructions for a register machine. A statement that is rare, bound to the
// hardware or malformed is not compiled: the engine hands the machine back, and
// the ROM runs it.
//
// Arrays and strings are used where they lie in the machine's RAM, in the ROM's
// layout. Only numeric variables, the stack and a few pointers are kept in the
// host, so a hand-over costs little, and PEEK, POKE and USR see a true machine.
//
// compiler.go begins the compiler, run.go has the inner loop and handover.go the
// exchange with the ROM. The engine relies on rom/src/memory.asm, and mirrors
// rom/src/interpreter.
package native

import (
	"coco/basic/float40"
	"coco/emulator"
	"coco/rom"
)

// Options configure an [Engine].
type Options struct {
	// Big keeps arrays and strings in host memory. The caller must then serve
	// [Engine.Hooks].
	Big bool
	// Print, if set, gets the characters that the engine has sent to the screen,
	// while the cursor in RAM is still where they began.
	Print func(text []byte)
}

// Engine runs the program that is in a machine's RAM.
type Engine struct {
	// What the inner loop uses.
	next       *instruction
	budget     cycles // left of this run; at zero or less it stops before a statement
	top        *frame
	stackFloor int // a frame below this address leaves memory nearly full
	layout

	machine *emulator.Machine
	ram     *memory
	options Options

	current *instruction // the one that is running, when outside the inner loop
	exit    instruction  // gives the current statement to the ROM
	unspent cycles       // taken out of the budget to end the run early
	seed    float40.Seed
	undo    undoRecord

	hooks    []byte // what the bypassed RAM holds in an untouched machine
	exposure exposure
	runs     int // times that the engine has taken over
	restTill emulator.Ticks

	code    code
	scalars scalars
	arrays  arrays
	stack   stack
	heap    heap
	data    dataReader
	display display
	clock   clock
	big     *bigMemory // nil unless Options.Big
}

// New returns an engine for a machine that runs the free ROM. booted is the RAM
// of the same machine at its first prompt.
func New(m *emulator.Machine, booted *[1 << 16]byte, options Options) *Engine {
	e := &Engine{machine: m, ram: (*memory)(m.RAM()), options: options}
	for _, hook := range bypassed {
		e.hooks = append(e.hooks, booted[hook.start:hook.end]...)
	}
	if options.Big {
		e.big = newBigMemory()
	}
	e.forgetVariables()
	return e
}

// Stop says why [Engine.Run] returned.
type Stop int

const (
	// Declined means that the ROM is to run the statement that the machine was at.
	Declined Stop = iota
	// HandedOver means that the 6809 is to go on from where the engine got to.
	HandedOver
	// Paused means that the time is up, and Run may be called again.
	Paused
)

// Run executes statements until the machine's clock reaches the time given, or
// the ROM has to take over. It leaves the machine as the ROM would have.
func (e *Engine) Run(until emulator.Ticks) Stop {
	if e.machine.PC() != rom.Statement {
		return Declined
	}
	at := e.ram.place()
	if s := e.code.known(at); s != nil && s.head.op == opROM {
		e.expose(s)
		return Declined
	}
	if e.machine.Now() < e.restTill || at.line == rom.DirectMode {
		e.Interrupt()
		return Declined
	}
	if !e.adopt() {
		e.rest(shortRest)
		return Declined
	}
	s := e.statementAt(at)
	e.next = &s.head

	allowed := e.cyclesUntil(until)
	e.budget, e.unspent = allowed, 0
	raised := e.runCatching()
	spent := allowed - e.budget - e.unspent
	e.code.earned += spent
	e.handBack(raised, spent)

	next := e.next.statement
	if raised == nil && e.next != &e.exit && !next.between && spent >= allowed {
		return Paused
	}
	e.exposure.limited = raised == nil
	if e.expose(next); raised == nil && next == s {
		return Declined
	}
	return HandedOver
}

// shortRest passes before the engine tries again to do what it could not.
const shortRest = 8 * emulator.TicksPerField

// rest leaves everything to the ROM for a while.
func (e *Engine) rest(d emulator.Ticks) {
	e.restTill = max(e.restTill, e.machine.Now()+d)
	e.Interrupt()
}

// RestsUntil returns the time before which Run is sure to decline.
func (e *Engine) RestsUntil() emulator.Ticks { return e.restTill }

// basicError is an error of the BASIC program. It unwinds to runCatching.
type basicError struct {
	code byte
	line uint16
}

// abandoned unwinds a statement that turns out to need the ROM.
type abandoned struct{}

// runCatching is run, but returns the BASIC error that ends it, if one does.
func (e *Engine) runCatching() (raised *basicError) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case basicError:
			raised, e.next = &cause, e.current
			e.heap.temporaries = temporaries{}
		case abandoned:
			e.giveUp()
		default:
			panic(cause)
		}
	}()
	e.run()
	return nil
}

// raise raises a BASIC error in the current line.
func (e *Engine) raise(code byte) {
	panic(basicError{code, e.current.statement.line})
}

// check raises the BASIC error, if any, that an arithmetic error stands for.
func (e *Engine) check(err error) {
	if err != nil {
		e.raiseFor(err)
	}
}

// raiseFor stays out of line, so that check does not.
//
//go:noinline
func (e *Engine) raiseFor(err error) { e.raise(errorCodes[err]) }

var errorCodes = map[error]byte{
	float40.ErrOverflow:       rom.ErrorOv,
	float40.ErrDivisionByZero: rom.ErrorDz,
	float40.ErrDomain:         rom.ErrorFc,
	float40.ErrSyntax:         rom.ErrorSn,
}

// whole converts an argument from 0 up to a limit, and raises ?FC for any other.
func (e *Engine) whole(r *number, limit number) int {
	x := *r
	if x < 0 || x >= limit {
		e.raise(rom.ErrorFc)
	}
	return int(x)
}

// The limits of arguments.
const (
	byteLimit = 1 << 8
	wordLimit = 1 << 16
)

// stopSoon ends the run before the next statement.
func (e *Engine) stopSoon() {
	const deep = 1 << 30 // so that no refund undoes it
	e.unspent += e.budget + deep
	e.budget = -deep
}
