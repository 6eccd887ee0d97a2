package basic

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"coco/rom"
)

// Difference is something in which the engines disagree, and the value of it in each.
type Difference struct {
	What, ROM, Native string
}

func (d *Difference) String() string {
	return fmt.Sprintf("%s\n  rom:    %s\n  native: %s", d.What, d.ROM, d.Native)
}

// differentText shows two texts from a little before where they part.
func differentText(what, a, b string) *Difference {
	const before, length = 20, 60
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	show := func(text string) string {
		text = text[max(same-before, 0):]
		return `"` + Escape(text[:min(len(text), length)]) + `"`
	}
	return &Difference{what, show(a), show(b)}
}

// Compare returns the first difference between two runs that have ended, or nil.
// It looks at the ending, the output, the screen and all variables and arrays.
func Compare(onROM, onNative *Session) *Difference {
	a, b := onROM.Report(), onNative.Report()
	switch {
	case a.Outcome() != b.Outcome():
		return &Difference{"the ending", a.Outcome(), b.Outcome()}
	case a.Transcript != b.Transcript:
		return differentText("the output", a.Transcript, b.Transcript)
	case a.Printer != b.Printer:
		return differentText("the printer's output", a.Printer, b.Printer)
	}
	blinking := rom.ScreenEnd
	if a.Ended == EndedInput {
		blinking = min(max(int(onROM.word(rom.Cursor)), rom.Screen), rom.ScreenEnd)
	}
	return cmp.Or(
		compareBytes(onROM, onNative, "the screen", rom.Screen, blinking),
		compareBytes(onROM, onNative, "the screen", blinking+1, rom.ScreenEnd),
		compareVariables(onROM, onNative))
}

func compareVariables(a, b *Session) *Difference {
	left, right := a.Variables(), b.Variables()
	for i := range min(len(left), len(right)) {
		l, r := left[i], right[i]
		if l.Name != r.Name || !slices.Equal(l.Bounds, r.Bounds) {
			return &Difference{fmt.Sprintf("variable number %d", i+1), l.Element(len(l.Values) - 1), r.Element(len(r.Values) - 1)}
		}
		for k, value := range l.Values {
			if value != r.Values[k] {
				return &Difference{"the variable " + l.Element(k), value.Exact(), r.Values[k].Exact()}
			}
		}
	}
	if len(left) != len(right) {
		return &Difference{"the number of variables", fmt.Sprint(len(left)), fmt.Sprint(len(right))}
	}
	return nil
}

// firstDifferent returns the first address in a range whose bytes differ, or its end.
func firstDifferent(a, b *Session, start, end int) int {
	const chunk = 256
	for start+chunk <= end && bytes.Equal(a.ram[start:start+chunk], b.ram[start:start+chunk]) {
		start += chunk
	}
	if start >= end || bytes.Equal(a.ram[start:end], b.ram[start:end]) {
		return end
	}
	for a.ram[start] == b.ram[start] {
		start++
	}
	return start
}

func compareBytes(a, b *Session, what string, start, end int) *Difference {
	at := firstDifferent(a, b, start, end)
	if at == end {
		return nil
	}
	return &Difference{fmt.Sprintf("%s, at address %d", what, at), fmt.Sprint(a.ram[at]), fmt.Sprint(b.ram[at])}
}

// kept is the cells below the screen that a statement leaves for later ones.
// The rest are working cells, or are touched only by the ROM.
var kept = [...]struct {
	what       string
	start, end int
	onError    bool // it is of use after an error too
}{
	{"the pointers to the parts of memory", rom.ProgramStart, rom.StackBase + 2, true},
	{"RND's seed", rom.RndSeed, rom.RndSeed + 4, true},
	{"the cursor", rom.Cursor, rom.Cursor + 2, true},
	{"the pointer to free string space", rom.StringFree, rom.StringFree + 2, false},
	{"the statement and DATA pointers", rom.StatementStart, rom.DataPointer + 2, false},
}

// compareMemory compares all the RAM that a program can depend on. The stack
// and string space count only if the program is going on.
func compareMemory(a, b *Session, goingOn bool) *Difference {
	if !sameVariableBytes(a, b) {
		return cmp.Or(compareVariables(a, b), compareBytes(a, b, "the variables", int(a.word(rom.VariablesStart)), int(a.word(rom.ArraysEnd))))
	}
	for _, cells := range &kept {
		if goingOn || cells.onError {
			if d := compareBytes(a, b, cells.what, cells.start, cells.end); d != nil {
				return d
			}
		}
	}
	if d := compareBytes(a, b, "the screen", rom.Screen, rom.ScreenEnd); d != nil {
		return d
	}
	if d := compareBytes(a, b, "memory", rom.ScreenEnd, int(a.word(rom.VariablesStart))); d != nil || !goingOn {
		return d
	}
	const deepestCall = 2048 // the ROM's own use of the stack stays within this
	if d := compareBytes(a, b, "free memory", int(a.word(rom.ArraysEnd)), int(a.machine.Registers().S)-deepestCall); d != nil {
		return d
	}
	if d := compareBytes(a, b, "string space", int(a.word(rom.StringFree))+1, romStart); d != nil {
		return cmp.Or(compareVariables(a, b), d)
	}
	return compareStacks(a, b)
}

// sameVariableBytes compares the variables and arrays byte for byte, except for
// the four bytes that mean nothing in a zero.
func sameVariableBytes(a, b *Session) bool {
	start, end := int(a.word(rom.VariablesStart)), int(a.word(rom.ArraysEnd))
	for {
		if start = firstDifferent(a, b, start, end); start == end {
			return true
		}
		blocks := a.blocks()
		i := slices.IndexFunc(blocks, func(v block) bool { return start < v.address+v.count*rom.FloatSize })
		if i < 0 || start < blocks[i].address || blocks[i].isString() {
			return false
		}
		start -= (start - blocks[i].address) % rom.FloatSize
		if a.ram[start] != 0 || b.ram[start] != 0 {
			return false
		}
		start += rom.FloatSize
	}
}

// compareStacks compares the FOR and GOSUB frames.
func compareStacks(a, b *Session) *Difference {
	at := int(a.machine.Registers().S)
	if other := int(b.machine.Registers().S); at != other {
		return &Difference{"the stack pointer", fmt.Sprint(at), fmt.Sprint(other)}
	}
	// Older frames were compared when they were made, and copied since.
	switch a.ram[at] {
	case rom.GosubTag:
		return compareBytes(a, b, "the GOSUB", at, at+rom.GosubText+2)
	case rom.ForTag:
		for _, number := range []int{at + rom.ForStep, at + rom.ForLimit} {
			if a.ram[uint16(number)] == 0 && b.ram[uint16(number)] == 0 {
				copy(b.ram[number:], a.ram[number:][:rom.FloatSize])
			}
		}
		return compareBytes(a, b, "the FOR loop", at, at+rom.ForSize)
	}
	return nil
}
