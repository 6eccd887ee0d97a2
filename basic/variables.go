package basic

import (
	"fmt"
	"strconv"
	"strings"

	"coco/basic/float40"
	"coco/rom"
)

// Value is that of a variable or an array element.
type Value struct {
	IsString bool
	Number   float40.Number
	String   string // the machine's bytes
}

// Printed returns a number as BASIC prints it, and a string quoted.
func (v Value) Printed() string {
	if v.IsString {
		return `"` + Escape(v.String) + `"`
	}
	return strings.TrimSpace(v.Number.String())
}

// Exact is Printed, except that a number that would read back as another is given in full.
func (v Value) Exact() string {
	printed := v.Printed()
	if back, _, err := float40.Parse([]byte(printed)); v.IsString || err == nil && back.Number() == v.Number {
		return printed
	}
	const fullDigits = 11
	return fmt.Sprintf("%#.*G", fullDigits, v.Number.Float64())
}

// Escape writes the machine's bytes in printable ASCII, with \\ for a backslash and \xNN for any other.
func Escape(text string) string {
	var out strings.Builder
	for _, c := range []byte(text) {
		switch {
		case c == '\\':
			out.WriteString(`\\`)
		case c < ' ' || c > '~':
			fmt.Fprintf(&out, `\x%02X`, c)
		default:
			out.WriteByte(c)
		}
	}
	return out.String()
}

// Variable is a simple variable or an array.
type Variable struct {
	Name   string // its significant characters, and $ for a string
	Bounds []int  // the number of elements in each dimension; nil for a simple variable
	Values []Value
}

// Element names one of the values, such as "A" or "W(1,2)".
func (v Variable) Element(index int) string {
	if v.Bounds == nil {
		return v.Name
	}
	subscripts := make([]string, len(v.Bounds))
	for i, bound := range v.Bounds {
		subscripts[i], index = strconv.Itoa(index%bound), index/bound
	}
	return v.Name + "(" + strings.Join(subscripts, ",") + ")"
}

// Variables returns the simple variables and then the arrays, each in order of creation.
func (s *Session) Variables() []Variable {
	var all []Variable
	for _, b := range s.blocks() {
		if s.options.Big && b.key.array {
			continue // only staged there
		}
		v := Variable{Name: b.name(), Bounds: b.bounds, Values: make([]Value, b.count)}
		for i := range v.Values {
			v.Values[i] = b.value(s.ram, i)
		}
		if s.options.Big && b.isString() {
			v.Values[0].String = string(s.native.HostText(b.address))
		}
		all = append(all, v)
	}
	if s.options.Big {
		all = append(all, s.hostArrays()...)
	}
	return all
}

// hostArrays returns the arrays that Options.Big keeps outside RAM.
func (s *Session) hostArrays() (all []Variable) {
	for _, a := range s.native.HostArrays() {
		b := block{key: blockKey{a.Name, true}}
		v := Variable{Name: b.name(), Bounds: a.Lengths, Values: make([]Value, a.Len())}
		for i := range v.Values {
			if b.isString() {
				v.Values[i] = Value{IsString: true, String: string(a.Text(i))}
			} else {
				v.Values[i].Number = a.Number(i)
			}
		}
		all = append(all, v)
	}
	return all
}

// block is where a variable's values lie in RAM.
type block struct {
	key     blockKey
	bounds  []int
	address int
	count   int
}

type blockKey struct {
	letters [2]byte
	array   bool
}

// nameFlag marks an FN in a name's first byte, and a string in its second.
const nameFlag = 0x80

func (b block) isString() bool { return b.key.letters[1]&nameFlag != 0 }

func (b block) name() string {
	name := Escape(strings.TrimRight(string([]byte{b.key.letters[0], b.key.letters[1] &^ nameFlag}), "\x00"))
	if b.isString() {
		return name + "$"
	}
	return name
}

func (b block) cell(ram *[1 << 16]byte, index int) *[rom.FloatSize]byte {
	return (*[rom.FloatSize]byte)(ram[b.address+index*rom.FloatSize:])
}

func (b block) text(ram *[1 << 16]byte, index int) []byte {
	cell := b.cell(ram, index)
	start := int(cell[rom.DescriptorText])<<8 | int(cell[rom.DescriptorText+1])
	return ram[start:min(start+int(cell[0]), len(ram))]
}

func (b block) value(ram *[1 << 16]byte, index int) Value {
	if b.isString() {
		return Value{IsString: true, String: string(b.text(ram, index))}
	}
	return Value{Number: float40.Unpack(b.cell(ram, index))}
}

// blocks finds the variables, as far as POKEs have left their tables sound.
func (s *Session) blocks() []block {
	var all []block
	const nameSize = 2
	key := func(at int, array bool) blockKey { return blockKey{[nameSize]byte(s.ram[at:]), array} }
	arrays, end := int(s.word(rom.ArraysStart)), int(s.word(rom.ArraysEnd))
	for at := int(s.word(rom.VariablesStart)); at+rom.VariableSize <= arrays; at += rom.VariableSize {
		if s.ram[at]&nameFlag == 0 {
			all = append(all, block{key: key(at, false), address: at + nameSize, count: 1})
		}
	}
	for at := arrays; at+rom.ArrayLengths <= end; {
		rank := int(s.ram[at+rom.ArrayRank])
		b := block{key: key(at, true), bounds: make([]int, rank), address: at + rom.ArrayLengths + 2*rank, count: 1}
		for i := range b.bounds {
			b.bounds[i] = int(s.word(uint16(b.address - 2*(i+1))))
			b.count = min(b.count*b.bounds[i], len(s.ram))
		}
		if at += int(s.word(uint16(at + rom.ArraySize))); at > end || at < b.address+b.count*rom.FloatSize {
			break
		}
		all = append(all, b)
	}
	return all
}
