package fast

import (
	"encoding/binary"
	"slices"

	"coco/emulator/internal/fast/shape"
	"coco/emulator/m6809"
	"coco/emulator/m6809/isa"
	"coco/emulator/m6809/opcode"
	"coco/emulator/sam"
)

// The handlers that are no instruction. The first two stop run.
const (
	undecoded = iota
	refused
	countA // these four start a countdown
	countB
	countPointer
	countMemory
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
	size    [addresses]uint8

	// The fields of its m6809.Instruction.
	number            [addresses]isa.Number
	operand           [addresses]uint16
	base, accumulator [addresses]isa.Register
	step              [addresses]int8
	indirect          [addresses]bool

	cycles [addresses]uint8
	timing [addresses]uint16 // its number in the timingTable
	// The duration that the timing gives when all data is in RAM.
	lead, round [addresses]uint8
	tail        [addresses]uint16
	fetch       [addresses]fetch

	loop [addresses]countdown

	// An instruction in RAM is valid while the bytes under mask equal source.
	// If patchable, it is an opcode and a plain byte or word, which may change freely.
	ramHandler   [addresses]uint16
	source, mask [addresses]uint32
	patchable    [addresses]bool
}

// A formKey is what decides an instruction's handler and timing.
type formKey struct {
	number isa.Number
	post   uint8
	inROM  bool
}

// A form is what instructions with the same formKey share.
type form struct {
	handler, timing uint16
	cycles          uint8
	fetch           fetch
}

// A fetch is the cycles that m6809's Fetch makes. It ends idle or with a read at PC.
type fetch struct {
	cycles   uint8
	endsIdle bool
}

// current returns the handler for PC, if that has been decoded and has not changed.
func (c *Core) current() (handler uint16, ok bool) {
	pc := c.PC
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
func IsJump(code byte) bool {
	mnemonic := isa.Ops[isa.LookUp(0, code)].Mnemonic
	return mnemonic == "jmp" || mnemonic == "jsr"
}

// A codeBus lets the processor fetch one instruction, in no time.
type codeBus struct {
	start uint16
	code  [codeWindow]byte
}

func (b *codeBus) Read(addr uint16) byte { return b.code[addr-b.start] }
func (b *codeBus) Write(uint16, byte)    {}
func (b *codeBus) Idle(int)              {}

// decodeBytes fills in the entries for pc, and returns how many bytes they depend on.
func (c *Core) decodeBytes(pc uint16, code []byte, inROM bool) (size int) {
	c.codeBus = codeBus{pc, [codeWindow]byte(code)}
	cpu := m6809.CPU{Bus: &c.codeBus, PC: pc}
	var in m6809.Instruction
	cpu.Fetch(&in)
	op, size := &isa.Ops[in.Number], int(cpu.PC-pc)
	opcodeBytes := 1 + int(bit(op.Code > 0xFF))
	if !in.Number.Documented() || opcodeBytes == 1 && code[0] != byte(op.Code) { // or has a needless prefix
		c.handler[pc] = refused
		return size
	}

	key := formKey{number: in.Number, inROM: inROM}
	c.patchable[pc] = false
	switch op.Mode {
	case opcode.Immediate8, opcode.Immediate16, opcode.Direct, opcode.Extended:
		c.patchable[pc] = opcodeBytes == 1 && !IsJump(code[0])
	case opcode.RegisterList, opcode.RegisterPair, opcode.Indexed:
		key.post = code[opcodeBytes]
	}
	c.setForm(pc, c.form(op, key))
	c.size[pc], c.number[pc], c.operand[pc] = uint8(size), in.Number, in.Operand
	c.base[pc], c.accumulator[pc], c.step[pc], c.indirect[pc] = in.Base, in.Accumulator, in.Step, in.Indirect
	return c.decodeCountdown(pc, code, size, inROM)
}

// perform has the processor finish the instruction at PC on its bus, which
// saves it the cycles of fetching what is decoded already.
func (c *Core) perform(rate sam.Rate, now *sam.Ticks) {
	pc := c.PC
	fetched := after(*now, rate, c.timings[c.timing[pc]][fetching], c.fetch[pc].cycles)
	c.PC += uint16(c.size[pc])
	// Only the last of them is made, since an unmapped address reads what it left on the bus.
	if c.fetch[pc].endsIdle {
		c.Bus.Idle(1)
	} else {
		c.Bus.Read(c.PC)
	}
	*now = fetched
	c.Perform(&m6809.Instruction{
		Number: c.number[pc], Operand: c.operand[pc],
		Base: c.base[pc], Accumulator: c.accumulator[pc], Step: c.step[pc], Indirect: c.indirect[pc],
	})
}

func (c *Core) setForm(pc uint16, f form) {
	c.handler[pc], c.cycles[pc], c.fetch[pc], c.timing[pc] = f.handler, f.cycles, f.fetch, f.timing
	usual := c.timings[f.timing][0]
	c.lead[pc], c.round[pc], c.tail[pc] = usual.lead, usual.round, usual.tail
}

// form finds the handler for an instruction and has it timed.
func (c *Core) form(op *opcode.Op, key formKey) form {
	if f, ok := c.forms[key]; ok {
		return f
	}
	start := op.Bytes()
	switch {
	case op.Mode == opcode.Relative16 && len(start) == 2:
		start[1] = 0x21 // time it as LBRN: the handler adds the cycle for branching
	case op.Mode == opcode.Indexed || op.Mode == opcode.RegisterList || op.Mode == opcode.RegisterPair:
		start = append(start, key.post)
	}
	f := c.measure(start, 1, key.inROM)
	f.handler = refused
	for _, k := range shape.Keys(op, key.post) {
		if i, ok := slices.BinarySearch(handlerKeys[:], k); ok {
			f.handler = uint16(firstHandler + i)
			break
		}
	}
	if c.forms == nil {
		c.forms = make(map[formKey]form)
	}
	c.forms[key] = f
	return f
}

// bit is 1 for true and 0 for false.
func bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}
