package asm

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// Sizes depend on addresses and addresses on sizes, so the layout is repeated
// until nothing moves. After the free passes an instruction may only grow.
const (
	freePasses = 6
	maxPasses  = 100
)

// padding supplies the bytes that nothing occupies, as in an erased EPROM.
var padding = bytes.Repeat([]byte{0xFF}, addressSpace)

// block is a run of statements that stay together.
type block struct {
	position
	name       string
	origin     expr // nil if the block may go anywhere
	statements []*statement

	start, size int
}

func (b *block) end() int { return b.start + b.size }

// add puts a statement at the end of the current block.
func (a *assembler) add(s *statement) {
	if len(a.blocks) == 0 {
		a.blocks = append(a.blocks, &block{position: s.position, name: "the start", origin: constant(a.Origin)})
	}
	b := a.blocks[len(a.blocks)-1]
	b.statements = append(b.statements, s)
}

// layOut gives every statement its address and bytes. Only the faults of the
// last pass count, since the earlier ones work with provisional addresses.
func (a *assembler) layOut() error {
	for a.pass = 1; a.pass <= maxPasses; a.pass++ {
		a.errs = nil
		resized := a.encode()
		if moved := a.place(); !resized && !moved {
			a.checkConstants()
			return errors.Join(a.errs...)
		}
	}
	return errors.Join(append(a.errs, fmt.Errorf("addresses do not settle in %d passes", maxPasses))...)
}

// encode encodes each statement at its present address, and tells whether any changed size.
func (a *assembler) encode() (resized bool) {
	for _, b := range a.blocks {
		b.size = 0
		for _, s := range b.statements {
			if s.encode == nil {
				continue
			}
			c := context{assembler: a, statement: s}
			if a.pass > freePasses {
				c.minSize = len(s.bytes)
			}
			code := s.encode(&c)
			if b.size+len(code) > addressSpace {
				c.fail(fmt.Errorf("%s is bigger than memory", b.name))
				code = nil
			}
			if len(code) > 0 && !s.reserve && b.origin != nil && !a.inImage(s.address) {
				c.fail(fmt.Errorf("$%04X is outside the image", s.address))
			}
			a.report(s.position, c.err)
			resized = resized || len(code) != len(s.bytes)
			s.bytes = code
			b.size += len(code)
		}
	}
	return resized
}

func (a *assembler) inImage(address int) bool {
	return address >= a.Origin && address < a.Origin+a.Size
}

// place gives each block an address, and tells whether any statement moved.
func (a *assembler) place() (moved bool) {
	var pinned []*block
	end := a.Origin // of the block before, which is what * means in an origin
	for _, b := range a.blocks {
		if b.origin == nil {
			continue
		}
		c := context{assembler: a, statement: &statement{address: end}}
		b.start = int(c.word(b.origin))
		a.report(b.position, c.err)
		if b.size > 0 && a.inImage(b.start) {
			pinned = append(pinned, b)
		}
		end = b.end()
	}
	a.pack(a.gapsAround(pinned))

	for _, b := range a.blocks {
		address := b.start
		for _, s := range b.statements {
			moved = moved || s.address != address
			s.address = address
			address += len(s.bytes)
		}
	}
	return moved
}

// gap is a free range of addresses.
type gap struct{ start, end int }

func (g gap) size() int { return g.end - g.start }

func (a *assembler) gapsAround(pinned []*block) []gap {
	slices.SortStableFunc(pinned, func(x, y *block) int { return cmp.Compare(x.start, y.start) })
	var gaps []gap
	next, limit := a.Origin, a.Origin+a.Size
	for i, b := range pinned {
		if b.start < next {
			a.report(b.position, fmt.Errorf("%s overlaps %s by %d bytes", b.name, pinned[i-1].name, next-b.start))
		}
		if b.end() > limit {
			a.report(b.position, fmt.Errorf("%s runs %d bytes past the image", b.name, b.end()-limit))
		}
		gaps = append(gaps, gap{next, b.start})
		next = b.end()
	}
	return append(gaps, gap{next, limit})
}

// pack puts each movable block in the tightest gap it fits, which saves the
// wide gaps for the large blocks.
func (a *assembler) pack(gaps []gap) {
	overflow := a.Origin + a.Size
	for _, b := range a.blocks {
		if b.origin != nil {
			continue
		}
		slices.SortStableFunc(gaps, func(x, y gap) int { return cmp.Compare(x.size(), y.size()) })
		i := slices.IndexFunc(gaps, func(g gap) bool { return g.size() >= b.size })
		if i < 0 {
			a.report(b.position, fmt.Errorf("no room for the %d bytes of %s", b.size, b.name))
			b.start = overflow
			overflow += b.size
			continue
		}
		b.start = gaps[i].start
		gaps[i].start += b.size
	}
}

// checkConstants finds faults in the constants that no statement uses.
func (a *assembler) checkConstants() {
	if len(a.errs) > 0 {
		return
	}
	for _, name := range sortedKeys(a.symbols) {
		_, err := a.lookUp(name)
		a.report(a.symbols[name].at.position, err)
	}
}
