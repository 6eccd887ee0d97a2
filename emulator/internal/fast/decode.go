package fast

import (
	"encoding/binary"
	"slices"

	"coco/emulator/internal/fast/shape"
	"coco/emulator/m6809/opcode"
	"coco/emulator/sam"
)

// The handlers that are no instruction. The first three stop run.
const (
	undecoded = iota
	refused
	countdown
	inRAM // checks that the instruction has not changed, then goes to its ramHandler
	firstHandler
)

const (
	codeWindow  = 8 // no instruction reads further than this from its start
	sourceBytes = 4 // no longer instruction is run from RAM
)

// decoded holds the instruction at each address. With one array for each field,
// the host reaches any of them from PC in a single access.
type decoded struct {
	handler [addresses]uint16
	cycles  [addresses]uint8
	timing  [addresses]uint16 // its number in the timingTable
	size    [addresses]uint8

	// The duration that the timing gives when all data is in RAM.
	lead  [addresses]uint8
	round [addresses]uint8
	tail  [addresses]uint16

	// operand is a value, an address, an offset, a branch's target or a post-byte.
	operand  [addresses]uint16
	register [addresses]uint8 // the base that the operand is added to
	step     [addresses]int8  // what is added to it
	post     [addresses]uint8 // the indexed post-byte

	// For I/O.
	access [addresses]access
	opcode [addresses]uint8

	// An instruction in RAM is valid while the bytes under mask equal source.
	// If patchable, it is an opcode and a plain byte or word, which may change freely.
	ramHandler   [addresses]uint16
	source, mask [addresses]uint32
	patchable    [addresses]bool
}

// A formKey is the bytes of an instruction that decide its handler and timing.
type formKey struct {
	code  uint16
	post  uint8
	inROM bool
}

// A form is what instructions with the same formKey share.
type form struct {
	handler, timing uint16
	cycles          uint8
	access          access
}

// current returns the handler for PC, if that has been decoded and has not changed.
func (c *Core) current() (handler uint16, ok bool) {
	pc := c.pc
	if c.handler[pc] != inRAM {
		return c.handler[pc], c.handler[pc] != undecoded
	}
	return c.ramHandler[pc], (binary.LittleEndian.Uint32(c.ram[pc:])^c.source[pc])&c.mask[pc] == 0
}

// decode decodes the instruction at pc, and reports whether run should try it.
func (c *Core) decode(pc uint16) bool {
	c.handler[pc] = refused
	c.highRAM = c.highRAM || pc >= sam.ROMStart-codeWindow && c.ramEnd > sam.ROMStart

	switch {
	case c.Breakpoint(pc):
	case pc <= c.ramEnd-codeWindow:
		size := c.decodeBytes(pc, c.ram[pc:], false)
		if size > sourceBytes {
			c.handler[pc], size = refused, sourceBytes
		}
		c.handler[pc], c.ramHandler[pc] = inRAM, c.handler[pc]
		c.source[pc], c.mask[pc] = binary.LittleEndian.Uint32(c.ram[pc:]), 1<<(8*size)-1
		return !IsJump(c.ram[pc])
	case pc >= c.ramEnd && int(pc)+codeWindow <= int(c.romEnd):
		code := c.rom[pc-sam.ROMStart:]
		c.decodeBytes(pc, code, true)
		return !IsJump(code[0])
	}
	return false
}

// IsJump reports whether an opcode is JMP or JSR. Run leaves the first execution
// of each such instruction to its caller, who can thus watch where programs go
// at no running cost.
func IsJump(op byte) bool {
	return op == 0x0E || op == 0x6E || op == 0x7E || op == 0x9D || op == 0xAD || op == 0xBD
}

// decodeBytes fills in the entries for pc, and returns how many bytes they depend on.
func (c *Core) decodeBytes(pc uint16, code []byte, inROM bool) (size int) {
	if size = c.decodeCountdown(pc, code, inROM); size > 0 {
		return size
	}
	op, rest := lookUp(code)
	if op == nil {
		return 2
	}
	size = op.Size
	key, operand := formKey{code: op.Code, inROM: inROM}, uint16(rest[0])
	word := binary.BigEndian.Uint16(rest)
	c.register[pc], c.step[pc], c.opcode[pc] = regZero, 0, code[0]
	plain := false // the operand is the bytes after the opcode, as they stand
	switch op.Mode {
	case opcode.Immediate8:
		plain = true
	case opcode.Direct:
		c.register[pc], plain = regDP, true
	case opcode.Immediate16, opcode.Extended:
		operand, plain = word, true
	case opcode.Relative8:
		operand = pc + uint16(size) + uint16(int8(rest[0]))
	case opcode.Relative16:
		operand = pc + uint16(size) + word
	case opcode.RegisterList, opcode.RegisterPair:
		key.post = rest[0]
	case opcode.Indexed:
		key.post = rest[0]
		size += shape.OffsetBytes(key.post)
		operand = c.decodeIndexed(pc, pc+uint16(size), rest)
	}
	c.setForm(pc, c.form(op, key))
	c.size[pc], c.operand[pc] = uint8(size), operand
	c.patchable[pc] = plain && op.Code <= 0xFF && !IsJump(code[0])
	return size
}

func (c *Core) setForm(pc uint16, f form) {
	c.handler[pc], c.cycles[pc], c.timing[pc], c.access[pc] = f.handler, f.cycles, f.timing, f.access
	usual := c.timings[f.timing][0]
	c.lead[pc], c.round[pc], c.tail[pc] = usual.lead, usual.round, usual.tail
}

// decodeIndexed notes the register and step of the post-byte that starts code,
// and returns its constant offset, or the address if that is known.
func (c *Core) decodeIndexed(pc, next uint16, code []byte) uint16 {
	post := code[0]
	c.post[pc], c.register[pc] = post, post>>5&3
	if post&shape.NotShort == 0 {
		return uint16(int8(post<<3) >> 3)
	}
	short, long := uint16(int8(code[1])), binary.BigEndian.Uint16(code[1:])
	switch mode := post & shape.ModeMask; mode {
	case shape.Increment1, shape.Increment2:
		c.step[pc] = int8(mode-shape.Increment1) + 1
	case shape.Decrement1, shape.Decrement2:
		c.step[pc] = -int8(mode-shape.Decrement1) - 1
		return uint16(c.step[pc])
	case shape.Offset8:
		return short
	case shape.Offset16, shape.Absolute:
		return long
	case shape.Relative8:
		return next + short
	case shape.Relative16:
		return next + long
	}
	return 0
}

// form finds the handler for an instruction and has it timed.
func (c *Core) form(op *opcode.Op, key formKey) form {
	if f, ok := c.forms[key]; ok {
		return f
	}
	f := form{handler: refused}
	for _, k := range shape.Keys(op, key.post) {
		if i, ok := slices.BinarySearch(handlerKeys[:], k); ok {
			f.handler = uint16(firstHandler + i)
			if op.Mode != opcode.Indexed || k != shape.KeyOf(op, shape.General) {
				f.access = accessOf(op.Code)
			}
			break
		}
	}

	start := op.Bytes()
	switch {
	case op.Mode == opcode.Relative16 && len(start) == 2:
		start[1] = 0x21 // time it as LBRN: the handler adds the cycle for branching
	case op.Mode == opcode.Indexed || op.Mode == opcode.RegisterList || op.Mode == opcode.RegisterPair:
		start = append(start, key.post)
	}
	cycles, t := measure(start, 1, op.Mode == opcode.Indexed && shape.IsIndirect(key.post), key.inROM)
	f.cycles, f.timing = cycles, c.number(t)

	if c.forms == nil {
		c.forms = make(map[formKey]form)
	}
	c.forms[key] = f
	return f
}

// The prefixes of the opcode map's second and third pages.
const (
	page2 = 0x10
	page3 = 0x11
)

// opcodeMap holds the documented instructions, by their prefix (or 0) and opcode.
var opcodeMap = func() (ops [page3 + 1]*[256]*opcode.Op) {
	ops[0], ops[page2], ops[page3] = new([256]*opcode.Op), new([256]*opcode.Op), new([256]*opcode.Op)
	for i, op := range opcode.Table {
		ops[op.Code>>8][uint8(op.Code)] = &opcode.Table[i]
	}
	return ops
}()

// lookUp returns the documented instruction that code starts with, or nil, and
// the bytes after its opcode.
func lookUp(code []byte) (*opcode.Op, []byte) {
	if code[0] == page2 || code[0] == page3 {
		return opcodeMap[code[0]][code[1]], code[2:]
	}
	return opcodeMap[0][code[0]], code[1:]
}
