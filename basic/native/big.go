package native

import (
	"errors"
	"runtime/debug"
	"slices"

	"coco/basic/float40"
	"coco/emulator/m6809"
	"coco/rom"
)

// With Options.Big, arrays and the text of string variables are in host memory.
// The ROM still runs some statements, so hooks in its look-up routines stage
// each element or string that it asks for in RAM. Before the next statement,
// all that was staged goes back to the host.

// BigLimit is the number of bytes of arrays and strings that Options.Big allows.
// An element takes 5, or 29 and its text if it is a string. Beyond it is ?OM.
const BigLimit = 512 << 20

// ErrHostAddress is what VARPTR gives for something that is in host memory.
var ErrHostAddress = errors.New("VARPTR cannot give the address of an array element or a string, since --big keeps them outside the machine's memory")

const (
	inHost       = 0    // a descriptor's address, when the text is in host memory
	sliceSize    = 24   // of the []byte that holds such a text
	stagingSpace = 8192 // the most string space that is set aside
)

type bigMemory struct {
	used       int
	arrays     []*array
	texts      map[name]*[]byte // of simple variables
	subscripts []*number        // that the ROM has evaluated, and not yet used

	fields []span // elements that FIELD has aimed at a file's buffer

	strings   []*stringRef // simple variables that the ROM has looked up
	spans     []span
	textBytes int // taken from the bottom of string space
}

func newBigMemory() *bigMemory {
	return &bigMemory{texts: map[name]*[]byte{}}
}

// span is elements of an array that are staged, as an array in RAM of their own.
type span struct {
	array        *array
	first, count int
	offset       int // from arrays_start, which may move
}

func (s span) same(o span) bool {
	return s.array == o.array && s.first == o.first && s.count == o.count
}

func (s *stringRef) inHost() bool { return s.host != nil && s.address() == inHost && s.length() > 0 }

func (b *bigMemory) scalarText(n name) *[]byte {
	if b.texts[n] == nil {
		b.texts[n] = new([]byte)
	}
	return b.texts[n]
}

func (e *Engine) claim(size int) {
	if e.big.used+size > BigLimit {
		e.raise(rom.ErrorOm)
	}
	e.big.used += size
}

func (e *Engine) dimensionInHost(a *array, lengths []int) {
	size := arrayBytes(lengths, BigLimit)
	if count := size / float40.Size; a.name.isString() {
		e.claim(size + count*sliceSize)
		a.texts = make([][]byte, count)
	} else {
		e.claim(size)
	}
	a.lengths, e.big.arrays = lengths, append(e.big.arrays, a)
	a.use(make([]byte, size))
}

// keepInHost gives a variable a copy of text.
func (e *Engine) keepInHost(target *stringRef, text []byte) {
	e.claim(max(len(text)-cap(*target.host), 0))
	target.keep(text)
}

func (s *stringRef) keep(text []byte) {
	if len(text) > cap(*s.host) {
		*s.host = make([]byte, len(text))
	}
	*s.host = append((*s.host)[:0], text...)
	s.set(len(text), inHost)
}

// Hooks returns what must be called whenever the 6809 reaches each address,
// whichever engine is running. An error is one that BASIC has no code for.
func (e *Engine) Hooks() map[uint16]func() error {
	if e.big == nil {
		return nil
	}
	return map[uint16]func() error{
		rom.Statement:      e.hook(e.settle),
		rom.NextStatement:  e.hook(e.settle),
		rom.ResetStack:     e.hook(e.settle),
		rom.ClearVariables: e.hook(e.clearHost),

		rom.SubscriptCall:            e.hook(e.widenIndex),
		rom.SubscriptCall + jumpSize: e.hook(e.noteIndex),
		rom.ClearSizeCall:            e.hook(e.widenIndex),
		rom.ClearSizeCall + jumpSize: e.hook(e.noteIndex),

		rom.LocateElement:   e.hook(e.stageElement),
		rom.FieldsMoving:    e.hook(e.stageFields),
		rom.FindArray:       e.hook(e.stageArray),
		rom.VariableLocated: e.hook(e.stageScalar),
	}
}

// inROM is the current instruction during a hook.
var inROM = instruction{statement: new(statement)}

// hook wraps a function that may change the registers, or raise an error.
func (e *Engine) hook(do func(*m6809.Registers) error) func() error {
	return func() error {
		registers := e.machine.Registers()
		e.current = &inROM
		defer func() {
			switch cause := recover().(type) {
			case nil:
			case basicError:
				registers.PC, registers.B = rom.Raise, cause.code
			default:
				panic(cause)
			}
			e.machine.SetRegisters(registers)
		}()
		return do(&registers)
	}
}

// clearHost is at the start of CLEAR, RUN and NEW. It also sets the size of
// string space, which now holds only what a statement works on.
func (e *Engine) clearHost(*m6809.Registers) error {
	freed := e.big.used
	e.big, e.arrays, e.next, e.exit = newBigMemory(), arrays{}, nil, instruction{}
	e.forgetVariables()
	if freed > BigLimit/8 { // or a loop of CLEAR and DIM would hold several times the limit
		debug.FreeOSMemory()
	}
	if now := e.ram.layout(); now.stringTop > now.variablesStart {
		e.ram.setWord(rom.StackBase, now.stringTop-min(stagingSpace, (now.stringTop-now.variablesStart)/3))
	}
	return nil
}

// widenIndex has the ROM evaluate a subscript, or the size in CLEAR, as any number.
func (e *Engine) widenIndex(r *m6809.Registers) error {
	e.ram.setWord(int(r.S-2), int(r.PC+jumpSize))
	r.S, r.PC = r.S-2, rom.EvalNumber
	return nil
}

// noteIndex keeps that number, and gives the ROM a 0.
func (e *Engine) noteIndex(r *m6809.Registers) error {
	packed := *e.ram.cell(rom.Acc)
	packed[1] = packed[1]&0x7F | e.ram[rom.AccSign]&0x80
	index := constant(float40.Unpack(&packed)).number
	e.whole(index, 1<<31)
	e.big.subscripts = append(e.big.subscripts, index)
	r.A, r.B, r.X = 0, 0, 0
	return nil
}

// stageElement stands in for the rest of the ROM's look-up of an element.
func (e *Engine) stageElement(r *m6809.Registers) error {
	b, a, rank := e.big, e.array(name(e.ram.word(rom.VariableName))), int(e.ram[rom.Rank])
	if rank == 0 || rank > len(b.subscripts) {
		e.raise(rom.ErrorBs)
	}
	subscripts := b.subscripts[len(b.subscripts)-rank:]
	b.subscripts = b.subscripts[:len(b.subscripts)-rank]
	switch e.ram[rom.LookupMode] {
	case rom.LookupExisting:
		return ErrHostAddress
	case rom.LookupDim:
		if e.exists(a) {
			e.raise(rom.ErrorDd)
		}
		lengths := make([]int, rank)
		for i, bound := range subscripts {
			lengths[i] = int(*bound) + 1
		}
		e.dimension(a, lengths)
	default:
		e.claim(0) // the ROM's own assignments count too
		r.X = uint16(e.stageOne(r, a, e.locate(a, subscripts)))
		e.ram.setWord(rom.VariableFound, int(r.X))
	}
	r.S += 2 * uint16(rank)
	r.S, r.PC = r.S+2, uint16(e.ram.word(int(r.S)))
	return nil
}

// stageArray lets GET and PUT find a whole array, if RAM has room for it.
func (e *Engine) stageArray(r *m6809.Registers) error {
	if a := e.array(name(e.ram.word(rom.VariableName))); e.exists(a) && !a.name.isString() {
		e.stage(r, span{array: a, count: len(a.elements) / float40.Size}, a.name, a.lengths)
	}
	return nil
}

// stageFields lets Disk BASIC adjust FIELDed elements when it moves their buffers.
func (e *Engine) stageFields(r *m6809.Registers) error {
	for _, field := range e.big.fields {
		e.stageOne(r, field.array, field.first)
	}
	return nil
}

// stageOne stages an element, under a name that no program can use.
func (e *Engine) stageOne(r *m6809.Registers, a *array, i int) int {
	return e.stage(r, span{array: a, first: i, count: 1}, a.name&stringName, []int{1})
}

// stage copies elements to a new array in RAM, and returns their address.
func (e *Engine) stage(r *m6809.Registers, s span, as name, lengths []int) int {
	start, header := e.ram.word(rom.ArraysStart), e.ram.word(rom.ArraysEnd)
	for _, old := range e.big.spans {
		if s.same(old) {
			return start + old.offset
		}
	}
	end := header + headerSize(len(lengths)) + s.count*float40.Size
	if end+rom.StackReserve >= int(r.S) {
		e.raise(rom.ErrorOm)
	}
	address := e.ram.writeHeader(header, as, lengths)
	copy(e.ram[address:end], s.array.elements[s.first*float40.Size:])
	if s.array.texts != nil {
		e.stageText(&stringRef{descriptor: (*descriptor)(e.ram.cell(address)), host: &s.array.texts[s.first]})
	}
	e.ram.setWord(rom.ArraysEnd, end)
	s.offset = address - start
	e.big.spans = append(e.big.spans, s)
	return address
}

// stageScalar follows the ROM's look-up of a simple variable, whose value is at X.
func (e *Engine) stageScalar(r *m6809.Registers) error {
	n, address := name(e.ram.word(rom.VariableName)), int(r.X)
	if !n.isString() || address >= e.ram.word(rom.ArraysStart) || address >= len(e.ram)-float40.Size {
		return nil
	}
	if e.ram[rom.LookupMode] == rom.LookupExisting {
		return ErrHostAddress
	}
	s := &stringRef{descriptor: (*descriptor)(e.ram.cell(address)), host: e.big.scalarText(n)}
	if !slices.ContainsFunc(e.big.strings, func(old *stringRef) bool { return old.descriptor == s.descriptor }) {
		e.stageText(s)
		e.big.strings = append(e.big.strings, s)
	}
	return nil
}

// stageText copies a string to room that it takes from the bottom of string
// space, where the ROM neither moves it nor overwrites it.
func (e *Engine) stageText(s *stringRef) {
	if !s.inHost() {
		return
	}
	base, text := e.ram.word(rom.StackBase), *s.host
	if base+len(text) > e.ram.word(rom.StringFree) {
		e.raise(rom.ErrorOs)
	}
	copy(e.ram[base+1:], text)
	s.set(len(text), base+1)
	e.ram.setWord(rom.StackBase, base+len(text))
	e.big.textBytes += len(text)
}

// settle takes back to the host all that was staged, and empties string space.
func (e *Engine) settle(*m6809.Registers) error {
	b := e.big
	b.subscripts = b.subscripts[:0]
	if len(b.strings) == 0 && len(b.spans) == 0 {
		return nil
	}
	now := e.ram.layout()
	now.stackBase -= b.textBytes
	takeText := func(s *stringRef) {
		if s.address() > now.stackBase {
			text := e.text(s)
			b.used += max(len(text)-cap(*s.host), 0)
			s.keep(text)
		}
	}
	for _, s := range b.strings {
		takeText(s)
	}
	for _, s := range b.spans {
		a := s.array
		copy(a.elements[s.first*float40.Size:][:s.count*float40.Size], e.ram[uint16(now.arraysStart+s.offset):])
		if a.texts != nil {
			var element stringRef
			element.point(a, s.first)
			takeText(&element)
			if b.fields = slices.DeleteFunc(b.fields, s.same); e.inFileBuffer(element.address()) {
				b.fields = append(b.fields, s)
			}
		}
	}
	b.strings, b.spans, b.textBytes = b.strings[:0], b.spans[:0], 0
	e.ram.setWord(rom.ArraysEnd, now.arraysStart)
	e.ram.setWord(rom.StackBase, now.stackBase)
	e.ram.setWord(rom.StringFree, now.stringTop)
	return nil
}
