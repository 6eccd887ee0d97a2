package native

import (
	"encoding/binary"
	"slices"

	"coco/emulator/sam"
	"coco/rom"
)

const maxStringLength = 255

// descriptor says where a string's text is, as the ROM does.
type descriptor cell

func (d *descriptor) length() int { return int(d[0]) }

func (d *descriptor) address() int {
	return int(binary.BigEndian.Uint16(d[rom.DescriptorText:]))
}

func (d *descriptor) set(length, address int) {
	d[0] = byte(length)
	binary.BigEndian.PutUint16(d[rom.DescriptorText:], uint16(address))
}

// stringRef is a string operand. It refers to the descriptor, not the text,
// since making another string may move the text.
type stringRef struct {
	*descriptor
	host      *[]byte // where a variable keeps its text in host memory, or nil
	temporary bool
}

// temporaries describe the strings made within an expression. One that is not
// in use is empty.
type temporaries [(rom.TempStringsEnd - rom.TempStrings) / rom.DescriptorSize]descriptor

// heap manages string space just as the ROM does, so that every address, and
// the moment of ?OS, are the same.
type heap struct {
	temporaries temporaries
	live        []*descriptor // the collector's work space
	order       []uint32      // likewise
}

// text returns the characters of a string, until the next one is made.
func (e *Engine) text(s *stringRef) []byte {
	address, length := s.address(), s.length()
	if uint(address-1) < uint(sam.ROMStart-length) {
		return e.ram[address : address+length]
	}
	return e.farText(s)
}

// farText is text for a string in host memory, or one that POKEs have aimed at the ROM.
func (e *Engine) farText(s *stringRef) []byte {
	if s.length() == 0 {
		return nil
	}
	if s.inHost() {
		return *s.host
	}
	text := make([]byte, s.length())
	for i := range text {
		text[i] = e.machine.Peek(uint16(s.address() + i))
	}
	return text
}

// release frees a temporary, and its text too if that is the lowest.
func (e *Engine) release(s *stringRef) {
	if s.temporary {
		if s.address() == e.stringFree+1 {
			e.stringFree += s.length()
		}
		s.descriptor[0] = 0
	}
}

// take returns the text of a string, and releases it.
func (e *Engine) take(s *stringRef) []byte {
	text := e.text(s)
	e.release(s)
	return text
}

// reserve returns the address of new room in string space.
func (e *Engine) reserve(length int) int {
	if e.stringFree-length < e.stackBase {
		e.makeRoom(length)
	}
	e.stringFree -= length
	return e.stringFree + 1
}

// makeString makes a copy of text, which is not in string space, a temporary.
func (e *Engine) makeString(result *stringRef, text []byte) {
	address := e.reserve(len(text))
	e.ram.put(address, text)
	result.set(len(text), address)
}

func (e *Engine) makeRoom(length int) {
	if e.current.statement.undo != nil {
		panic(abandoned{}) // collecting cannot be undone
	}
	if e.collect(); e.stringFree-length < e.stackBase {
		e.raise(rom.ErrorOs)
	}
}

// collect packs the live strings against the top of string space, in the order
// they lie in.
func (e *Engine) collect() {
	h := &e.heap
	h.live, h.order = h.live[:0], h.order[:0]
	considered := 0
	consider := func(d *descriptor) {
		if considered++; d.length() > 0 && d.address() > e.stackBase && d.address() <= e.stringTop {
			// Highest first; of two at one address, the one found first.
			h.order = append(h.order, uint32(e.stringTop-d.address())<<16|uint32(len(h.live)))
			h.live = append(h.live, d)
		}
	}
	for i := range h.temporaries {
		consider(&h.temporaries[i])
	}
	considered = 0
	for at := e.variablesStart; at < e.arraysStart; at += rom.VariableSize {
		if name(e.ram.word(at)).isString() {
			consider((*descriptor)(e.ram.cell(at + nameSize)))
		}
	}
	for header, end := range e.headers {
		if name(e.ram.word(header)).isString() {
			for at := header + headerSize(int(e.ram[header+rom.ArrayRank])); at < end; at += rom.DescriptorSize {
				consider((*descriptor)(e.ram.cell(at)))
			}
		}
	}
	slices.Sort(h.order)

	e.stringFree = e.stringTop
	for _, key := range h.order {
		// Only POKEs make strings overlap, and the ROM passes over those too.
		if d := h.live[uint16(key)]; d.address() <= e.stringFree && e.stringFree-d.length() >= e.stackBase {
			e.stringFree -= d.length()
			copy(e.ram[e.stringFree+1:], e.ram[d.address():][:d.length()])
			d.set(d.length(), e.stringFree+1)
		}
	}
	pass := costCollectPass + cycles(considered)*costCollectString + cycles(len(e.scalars.table))*costCollectVariable
	e.budget -= cycles(len(h.order)+1)*pass + cycles(e.stringTop-e.stringFree)*costCopyByte
}

// inFileBuffer reports whether address is in Disk BASIC's part of RAM.
func (e *Engine) inFileBuffer(address int) bool {
	return address >= rom.ScreenEnd && address>>8 < int(e.ram[rom.GraphicsPage])
}

// assign is LET for strings. A variable's text is copied if it lies in string
// space or in Disk BASIC's buffers, and shared otherwise.
func (e *Engine) assign(target, source *stringRef) {
	address := source.address()
	movable := address > e.stackBase || e.inFileBuffer(address)
	switch {
	case target.host != nil && (movable || source.inHost() || source.temporary):
		e.keepInHost(target, e.take(source))
	case movable:
		e.assignCopy(target, source)
	default:
		target.set(source.length(), address)
	}
}

func (e *Engine) assignCopy(target, source *stringRef) {
	length := source.length()
	address := e.reserve(length)
	e.ram.put(address, e.text(source))
	target.set(length, address)
	e.budget -= costCopyString + cycles(length)*costCopyByte
}
