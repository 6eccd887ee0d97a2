package native

import (
	"bytes"

	"coco/basic/float40"
	"coco/rom"
)

type number = float40.Number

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
	name     name
	address  int       // of its value in RAM, or 0 until it is created
	register *register // of a number that compiled code uses
	text     stringRef // of a string
	inlined  bool      // of an FN: compiled code depends on its definition
}

// register is the host's copy of a numeric variable.
type register struct {
	value  number
	stored number // the value in RAM
	owner  *scalar
}

// scalars keeps numeric variables in the host. A hand-over finds what either
// side has changed by comparing, so that an assignment costs nothing extra.
type scalars struct {
	registers []*register
	byName    map[name]*scalar
	table     []*scalar // in the order of RAM
	seen      []byte    // the table in RAM, when last looked at
}

func (s *scalars) reset() {
	s.registers, s.table, s.seen, s.byName = nil, nil, s.seen[:0], map[name]*scalar{}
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

// value returns where the host keeps a numeric variable.
func (e *Engine) value(v *scalar) *number {
	if v.register == nil {
		v.register = &register{owner: v}
		e.scalars.registers = append(e.scalars.registers, v.register)
		e.loadScalar(v)
	}
	return &v.register.value
}

// numberAt returns the numeric variable whose value is at address, if there is one.
func (e *Engine) numberAt(address int) *scalar {
	i := (address - e.variablesStart) / rom.VariableSize
	if i < 0 || i >= len(e.scalars.table) {
		return nil
	}
	if v := e.scalars.table[i]; v.address == address && v.name&(stringName|functionName) == 0 {
		return v
	}
	return nil
}

func (e *Engine) loadScalar(v *scalar) {
	if r := v.register; r != nil && v.address != 0 {
		r.value = float40.Unpack(e.ram.cell(v.address))
		r.stored = r.value
	}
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
	const blockBytes = 32 * rom.VariableSize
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
	for _, r := range s.registers {
		if r.value != r.stored {
			r.stored = r.value
			r.value.Pack(e.ram.cell(r.owner.address))
			r.value.Pack(s.seenCell(r.owner.address - e.variablesStart))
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
