package native

import (
	"bytes"
	"math"
	"slices"

	"coco/basic/float40"
	"coco/rom"
)

// opener is a FOR or a GOSUB: what its frames have in common.
type opener struct {
	variable   *scalar // nil for a GOSUB
	counter    *number // its value
	line, text int     // as the frame in RAM holds them
	resume     *instruction
}

// frame is an open FOR or GOSUB. Frames are reused, so that pushing one seldom
// allocates.
type frame struct {
	// counter is the variable of a loop that goes on while it is from low to
	// high. It is nil for a GOSUB, and for STEP 0.
	counter   *number
	step      number
	low, high number
	resume    *instruction

	// A loop over whole numbers counts in an integer, which needs no rounding and
	// does not wait for the variable, for as long as that holds what is expected.
	count, stride int64
	expected      number

	*opener      // nil for what lies under the oldest frame
	limit        number
	below, above *frame
	address      int
	inRAM        bool
}

type stack struct {
	base   frame
	stored []byte // the stack in RAM, when last looked at
}

func (f *frame) isLoop() bool  { return f.opener != nil && f.variable != nil }
func (f *frame) isGosub() bool { return f.opener != nil && f.variable == nil }

// open makes f the frame above its neighbour below.
func (f *frame) open(o *opener, size int) {
	f.opener, f.resume, f.counter, f.inRAM = o, o.resume, nil, false
	f.address = f.below.address - size
}

func (e *Engine) push(o *opener, size int) *frame {
	if e.top.above == nil {
		e.top.above = &frame{below: e.top}
	}
	e.top = e.top.above
	e.top.open(o, size)
	if e.top.address < e.stackFloor {
		e.stopSoon()
	}
	return e.top
}

func (e *Engine) pushLoop(o *opener, limit, step number) {
	f := e.push(o, rom.ForSize)
	f.limit, f.step = limit, step
	const small = 1 << 30
	start := *o.counter
	f.count, f.stride, f.expected = int64(start), int64(step), start
	if number(f.count) != start || number(f.stride) != step || start.Abs()+step.Abs()+limit.Abs() > small {
		f.expected = math.MaxFloat64 // which no variable holds
	}
	switch {
	case step > 0:
		f.counter, f.low, f.high = o.counter, -math.MaxFloat64, limit
	case step < 0:
		f.counter, f.low, f.high = o.counter, limit, math.MaxFloat64
	}
}

// findLoop returns the newest loop on a variable, or on any for nil. It does
// not look past a GOSUB.
func (e *Engine) findLoop(counter *number) *frame {
	for f := e.top; f.isLoop(); f = f.below {
		if counter == nil || f.opener.counter == counter {
			return f
		}
	}
	return nil
}

// openLoop is FOR, after the assignment. It closes any loop on the same variable.
func (e *Engine) openLoop(o *opener, limit, step number) {
	if old := e.findLoop(o.counter); old != nil {
		e.top = old.below
	}
	e.pushLoop(o, limit, step)
}

// repeatLoop is NEXT for one variable, and reports whether the loop goes on.
func (e *Engine) repeatLoop(counter *number) bool {
	f := e.findLoop(counter)
	if f == nil {
		e.raise(rom.ErrorNf)
	}
	x, err := float40.Add(*f.opener.counter, f.step)
	e.check(err)
	*f.opener.counter = x
	if (x - f.limit).Sgn() == f.step.Sgn() {
		e.top = f.below
		return false
	}
	e.top, e.next = f, f.resume
	return true
}

// closeGosub is RETURN.
func (e *Engine) closeGosub() {
	f := e.top
	for f.isLoop() {
		f = f.below
	}
	if !f.isGosub() {
		e.raise(rom.ErrorRg)
	}
	e.top, e.next = f.below, f.resume
}

func (e *Engine) loopOpener(v *scalar, line, text int) *opener {
	return &opener{v, e.value(v), line, text, e.follow(text, line)}
}

func (e *Engine) gosubOpener(line, text int) *opener {
	end, _ := e.ram.statementEnd(text)
	return &opener{nil, nil, line, text, e.follow(end, line)}
}

// loadStack reads the frames from address s up, as far as they are not the ones
// known. It reports false if one makes no sense.
func (e *Engine) loadStack(s int) bool {
	inRAM, stored := e.ram[s:e.stackBase], e.stack.stored
	if s == e.top.address && bytes.Equal(inRAM, stored) {
		return true
	}
	same := 0
	for same < min(len(inRAM), len(stored)) && inRAM[len(inRAM)-1-same] == stored[len(stored)-1-same] {
		same++
	}
	if e.top.address+len(stored) != e.stackBase {
		same = 0
	}
	e.stack.stored = stored[:0]

	// Walk up the new frames and down the known ones, until they meet.
	var fresh []int
	for {
		for e.top.opener != nil && e.top.address < max(s, e.stackBase-same) {
			e.top = e.top.below
		}
		if e.top.opener != nil && e.top.address == s {
			break
		}
		size := frameSizes[e.ram[s]]
		if size == 0 {
			e.top, e.stack.base.address = &e.stack.base, s
			break
		}
		if fresh, s = append(fresh, s), s+size; s >= e.stackBase {
			return false
		}
	}
	for _, at := range slices.Backward(fresh) {
		if !e.loadFrame(at) {
			return false
		}
		e.top.inRAM = true
	}
	e.stack.stored = append(e.stack.stored, inRAM...)
	return true
}

var frameSizes = map[byte]int{rom.ForTag: rom.ForSize, rom.GosubTag: rom.GosubSize}

func (e *Engine) loadFrame(at int) bool {
	m := e.ram
	if m[at] == rom.GosubTag {
		e.push(e.gosubOpener(m.word(at+rom.GosubLine), m.word(at+rom.GosubText)), rom.GosubSize)
		return true
	}
	v, step := e.numberAt(m.word(at+rom.ForVariable)), float40.Unpack(m.cell(at+rom.ForStep))
	if v == nil || number(int8(m[at+rom.ForDirection])) != step.Sgn() {
		return false
	}
	e.pushLoop(e.loopOpener(v, m.word(at+rom.ForLine), m.word(at+rom.ForText)), float40.Unpack(m.cell(at+rom.ForLimit)), step)
	return true
}

// storeStack writes the frames that are new to RAM.
func (e *Engine) storeStack() {
	m := e.ram
	for f := e.top; f.opener != nil && !f.inRAM; f = f.below {
		at := f.address
		if f.inRAM = true; f.isGosub() {
			m[at] = rom.GosubTag
			m.setWord(at+rom.GosubLine, f.line)
			m.setWord(at+rom.GosubText, f.text)
			continue
		}
		m[at], m[at+rom.ForDirection] = rom.ForTag, byte(int8(f.step.Sgn()))
		m.setWord(at+rom.ForVariable, f.variable.address)
		f.step.Pack(m.cell(at + rom.ForStep))
		f.limit.Pack(m.cell(at + rom.ForLimit))
		m.setWord(at+rom.ForLine, f.line)
		m.setWord(at+rom.ForText, f.text)
	}
	e.stack.stored = append(e.stack.stored[:0], m[e.top.address:e.stackBase]...)
}
