package native

import (
	"slices"

	"coco/basic/float40"
	"coco/rom"
)

const defaultLength = 11 // of each dimension of an array that was not DIMmed

// array gives quick access to the elements of an array. One that is in RAM is
// bound to it at first use, and unbound whenever it may have moved.
type array struct {
	// The bounds that the inner loop tests. They are 0 unless the array is bound
	// and has that many dimensions.
	length        number // of one dimension
	rows, columns number // of two
	stride        int    // rows, as an integer
	elements      []byte // five bytes each, the first subscript varying fastest

	name    name
	lengths []int    // of each dimension; empty unless bound
	address int      // of the elements in RAM
	texts   [][]byte // of the strings of an array in host memory
}

type arrays struct {
	byName map[name]*array
	bound  []*array // to RAM
}

// array returns the array of a name, whether or not it has been created.
func (e *Engine) array(n name) *array {
	a := e.arrays.byName[n]
	if a == nil {
		if e.arrays.byName == nil {
			e.arrays.byName = map[name]*array{}
		}
		a = &array{name: n}
		e.arrays.byName[n] = a
	}
	return a
}

func (a *array) element(i int) *cell { return (*cell)(a.elements[i*float40.Size:]) }

// use gives an array, whose lengths are set, its elements.
func (a *array) use(elements []byte) {
	a.elements = elements
	switch len(a.lengths) {
	case 1:
		a.length = number(a.lengths[0])
	case 2:
		a.rows, a.columns, a.stride = number(a.lengths[0]), number(a.lengths[1]), a.lengths[0]
	}
}

func (e *Engine) unbindArrays() {
	for _, a := range e.arrays.bound {
		a.length, a.rows, a.lengths = 0, 0, a.lengths[:0]
	}
	e.arrays.bound = e.arrays.bound[:0]
}

func headerSize(rank int) int { return rom.ArrayLengths + 2*rank }

// arrayBytes returns the size of the elements of an array, or more than limit.
func arrayBytes(lengths []int, limit int) int {
	size := float40.Size
	for _, length := range lengths {
		size = min(size*length, limit+1)
	}
	return size
}

// headers yields the address of each array in RAM, and of its end. The ROM is
// left to make what it will of a header that a POKE has spoiled.
func (e *Engine) headers(yield func(header, end int) bool) {
	for header := e.arraysStart; header < e.arraysEnd; {
		end := header + e.ram.word(header+rom.ArraySize)
		if rank := int(e.ram[header+rom.ArrayRank]); rank == 0 || end < header+headerSize(rank) || end > e.arraysEnd {
			panic(abandoned{})
		}
		if !yield(header, end) {
			return
		}
		header = end
	}
}

// exists reports whether an array has been created, and binds it if so.
func (e *Engine) exists(a *array) bool {
	if len(a.lengths) > 0 || e.big != nil {
		return len(a.lengths) > 0
	}
	for header, end := range e.headers {
		if name(e.ram.word(header)) != a.name {
			continue
		}
		rank := int(e.ram[header+rom.ArrayRank])
		for i := rank - 1; i >= 0; i-- {
			a.lengths = append(a.lengths, e.ram.word(header+rom.ArrayLengths+2*i))
		}
		e.arrays.bound, a.address = append(e.arrays.bound, a), header+headerSize(rank)
		if arrayBytes(a.lengths, wordLimit) > end-a.address { // less is sound: GET shortens an array
			e.unbindArrays()
			panic(abandoned{})
		}
		a.use(e.ram[a.address:end])
		return true
	}
	return false
}

func defaultLengths(rank int) []int {
	lengths := make([]int, rank)
	for i := range lengths {
		lengths[i] = defaultLength
	}
	return lengths
}

// growArrays moves the end of the arrays up.
func (e *Engine) growArrays(size int) {
	if e.arraysEnd+size+rom.StackReserve >= e.top.address {
		e.raise(rom.ErrorOm)
	}
	e.arraysEnd += size
	e.ram.setWord(rom.ArraysEnd, e.arraysEnd)
	e.setStackFloor()
}

// writeHeader writes the header of an array, and returns the address after it.
func (m *memory) writeHeader(header int, n name, lengths []int) int {
	rank := len(lengths)
	m.setWord(header, int(n))
	m.setWord(header+rom.ArraySize, headerSize(rank)+arrayBytes(lengths, wordLimit))
	m[header+rom.ArrayRank] = byte(rank)
	for i, length := range lengths {
		m.setWord(header+rom.ArrayLengths+2*(rank-1-i), length)
	}
	return header + headerSize(rank)
}

// dimension creates an array.
func (e *Engine) dimension(a *array, lengths []int) {
	if e.big != nil {
		e.dimensionInHost(a, lengths)
		return
	}
	header, size := e.arraysEnd, arrayBytes(lengths, wordLimit)
	e.growArrays(headerSize(len(lengths)) + size)
	clear(e.ram[e.ram.writeHeader(header, a.name, lengths):e.arraysEnd])
	e.exists(a)
	e.budget -= costCreate + cycles(size)*costClearByte
}

// subscriptLimit is the lowest subscript that is ?FC rather than ?BS.
func (e *Engine) subscriptLimit() number {
	if e.big != nil {
		return BigLimit
	}
	return wordLimit / 2
}

// locate returns the index of an element. It creates the array if it is new.
func (e *Engine) locate(a *array, subscripts []*number) (index int) {
	for _, r := range subscripts {
		e.whole(r, e.subscriptLimit())
	}
	if len(a.lengths) == 0 && !e.exists(a) {
		e.dimension(a, defaultLengths(len(subscripts)))
	}
	if len(subscripts) != len(a.lengths) {
		e.raise(rom.ErrorBs)
	}
	for d, subscript := range slices.Backward(subscripts) {
		i := int(*subscript)
		if i >= a.lengths[d] {
			e.raise(rom.ErrorBs)
		}
		index = index*a.lengths[d] + i
	}
	return index
}

// point makes s refer to a string element.
func (s *stringRef) point(a *array, i int) {
	s.descriptor = (*descriptor)(a.element(i))
	if a.texts != nil {
		s.host = &a.texts[i]
	}
}
