package native

import (
	"bytes"
	"math"

	"coco/basic/float40"
	"coco/rom"
)

type number = float40.Number

// register holds a number as its bits, so that blocks of them compare as memory.
type register uint64

func (r *register) get() number  { return number(math.Float64frombits(uint64(*r))) }
func (r *register) set(x number) { *r = register(math.Float64bits(float64(x))) }

// name is the two bytes that name a variable or an array in RAM.
type name uint16

const (
	stringName   name = 0x0080
	functionName name = 0x8000
	nameSize          = 2
)

func (n name) isString() bool { return n&stringName != 0 }

// scalar is a simple variable, or an FN.
type scalar struct {
	name    name
	address int       // of its value in RAM, or 0 until it is created
	value   *register // of a number that compiled code uses
	index   int       // of that register
	text    stringRef // of a string
	inlined bool      // of an FN: compiled code depends on its definition
}

const (
	blockSize = 32 // variables that a hand-over compares at once
	// A name is a letter, and then a letter, a digit or nothing.
	maxBlocks = (26*37 + blockSize - 1) / blockSize
)

// scalars keeps numeric variables in registers. A hand-over finds what either
// side has changed by comparing blocks, so that storing costs nothing extra and
// idle variables almost nothing.
type scalars struct {
	values, stored [maxBlocks][blockSize]register
	owners         []*scalar // of the registers in use

	byName map[name]*scalar
	table  []*scalar // in the order of RAM
	seen   []byte    // the table in RAM, when last looked at
}

func (s *scalars) reset() {
	s.owners, s.table, s.seen, s.byName = nil, nil, s.seen[:0], map[name]*scalar{}
}

// scalar returns the variable of a name, whether or not it has been created.
func (e *Engine) scalar(n name) *scalar {
	v := e.scalars.byName[n]
	if v == nil {
		v = &scalar{name: n}
		if n.isString() {
			v.text.descriptor = new(descriptor)
			if e.big != nil {
				v.text.host = e.big.scalarText(n)
			}
		}
		e.scalars.byName[n] = v
	}
	return v
}

// register returns the register of a numeric variable whose name can be typed.
func (e *Engine) register(v *scalar) *register {
	if s := &e.scalars; v.value == nil {
		v.index, s.owners = len(s.owners), append(s.owners, v)
		v.value = &s.values[v.index/blockSize][v.index%blockSize]
		e.loadScalar(v)
	}
	return v.value
}

// numberAt returns the numeric variable whose value is at address, if there is one.
func (e *Engine) numberAt(address int) *scalar {
	i := (address - e.variablesStart) / rom.VariableSize
	if i < 0 || i >= len(e.scalars.table) {
		return nil
	}
	v := e.scalars.table[i]
	first, second := byte(v.name>>8), byte(v.name)
	if v.address != address || !isLetter(first) || second != 0 && !isLetter(second) && !isDigit(second) {
		return nil
	}
	return v
}

func (e *Engine) loadScalar(v *scalar) {
	if v.value == nil {
		return
	}
	if *v.value = 0; v.address != 0 {
		v.value.set(float40.Unpack(e.ram.cell(v.address)))
	}
	e.scalars.stored[v.index/blockSize][v.index%blockSize] = *v.value
}

// loadScalars reads what the ROM has changed or created. It reports false if
// a name, or an FN that is compiled in, has changed.
func (e *Engine) loadScalars() bool {
	s := &e.scalars
	if e.exposure.limited {
		for _, v := range e.exposure.numbers {
			if e.loadScalar(v); v.address != 0 {
				*s.seenCell(v.address - e.variablesStart) = *e.ram.cell(v.address)
			}
		}
	} else if !e.loadChanged() {
		return false
	}
	for len(s.seen) < e.arraysStart-e.variablesStart {
		if e.noteScalar().inlined {
			return false
		}
	}
	return true
}

func (s *scalars) seenCell(offset int) *cell { return (*cell)(s.seen[offset:]) }

// loadChanged is loadScalars for the variables that have been seen before.
func (e *Engine) loadChanged() bool {
	const blockBytes = blockSize * rom.VariableSize
	s, table := &e.scalars, e.ram[e.variablesStart:e.arraysStart]
	for start := 0; start < len(s.seen); start += blockBytes {
		end := min(start+blockBytes, len(s.seen))
		if bytes.Equal(table[start:end], s.seen[start:end]) {
			continue
		}
		for at := start; at < end; at += rom.VariableSize {
			now, was := (*[rom.VariableSize]byte)(table[at:]), (*[rom.VariableSize]byte)(s.seen[at:])
			if *now == *was {
				continue
			}
			v := s.table[at/rom.VariableSize]
			if [nameSize]byte(now[:]) != [nameSize]byte(was[:]) || v.inlined {
				return false
			}
			*was = *now
			e.loadScalar(v)
		}
	}
	return true
}

// noteScalar takes in the first variable in RAM that has not been seen.
func (e *Engine) noteScalar() *scalar {
	s := &e.scalars
	at := e.variablesStart + len(s.seen)
	v := e.scalar(name(e.ram.word(at)))
	s.table, s.seen = append(s.table, v), append(s.seen, e.ram[at:at+rom.VariableSize]...)
	if v.address == 0 { // of two with one name, the ROM finds the first
		v.address = at + nameSize
		v.text.descriptor = (*descriptor)(e.ram.cell(v.address))
		e.loadScalar(v)
	}
	return v
}

// storeScalars writes the registers that have changed to RAM.
func (e *Engine) storeScalars() {
	s := &e.scalars
	for b := 0; b*blockSize < len(s.owners); b++ {
		values, stored := &s.values[b], &s.stored[b]
		if *values == *stored {
			continue
		}
		for i, v := range s.owners[b*blockSize : min((b+1)*blockSize, len(s.owners))] {
			if values[i] != stored[i] {
				stored[i] = values[i]
				values[i].get().Pack(e.ram.cell(v.address))
				values[i].get().Pack(s.seenCell(v.address - e.variablesStart))
			}
		}
	}
}

// create adds a variable to the table in RAM, if it is new, and moves the arrays up.
func (e *Engine) create(v *scalar) {
	if v.address != 0 {
		return
	}
	at, end := e.arraysStart, e.arraysEnd
	e.growArrays(rom.VariableSize)
	copy(e.ram[at+rom.VariableSize:], e.ram[at:end])
	e.unbindArrays()
	e.arraysStart += rom.VariableSize
	e.ram.setWord(rom.ArraysStart, e.arraysStart)
	e.ram.setWord(at, int(v.name))
	*e.ram.cell(at + nameSize) = cell{}
	e.noteScalar()
	e.budget -= costCreate + cycles(end-at)*costShiftByte
}
