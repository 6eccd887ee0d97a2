package native

import (
	"hash/crc32"
	"maps"
	"slices"

	"coco/basic/float40"
)

// HostArray is an array that Options.Big keeps in host memory.
type HostArray struct {
	Name    [nameSize]byte // as it would be in RAM
	Lengths []int          // of each dimension
	array   *array
	engine  *Engine
}

// HostArrays returns the arrays in host memory, in order of creation.
func (e *Engine) HostArrays() (all []HostArray) {
	for _, a := range e.big.arrays {
		all = append(all, HostArray{[nameSize]byte{byte(a.name >> 8), byte(a.name)}, a.lengths, a, e})
	}
	return all
}

// Len returns the number of elements.
func (h HostArray) Len() int { return len(h.array.elements) / float40.Size }

// Number returns an element of a numeric array.
func (h HostArray) Number(i int) float40.Number { return float40.Unpack(h.array.element(i)) }

// Text returns an element of a string array.
func (h HostArray) Text(i int) []byte {
	var s stringRef
	s.point(h.array, i)
	return h.engine.text(&s)
}

// HostText returns the simple string variable whose value is at an address in RAM.
func (e *Engine) HostText(address int) []byte {
	return e.text(&stringRef{descriptor: (*descriptor)(e.ram.cell(address)), host: e.big.texts[name(e.ram.word(address-nameSize))]})
}

// HostChecksum sums up all that is in host memory.
func (e *Engine) HostChecksum() uint32 {
	sum := crc32.NewIEEE()
	for _, a := range e.big.arrays {
		sum.Write(a.elements)
		for _, text := range a.texts {
			sum.Write(text)
		}
	}
	for _, n := range slices.Sorted(maps.Keys(e.big.texts)) {
		sum.Write(*e.big.texts[n])
	}
	return sum.Sum32()
}
