package fast

import (
	"coco/emulator/m6809"
	"coco/emulator/sam"
)

// The type argument of run picks its clock at compile time. At a steady rate
// the clock counts cycles; at the address-dependent one, ticks.
type (
	steadyRate [0]bool
	mixedRate  [1]bool
)

// cycleShift returns log2 of the ticks in a cycle at a steady rate.
func cycleShift(rate sam.Rate) uint8 { return 4 - bit(rate == sam.Fast) }

// inStep reports whether the next cycle is of the usual length, as it is
// unless a steady rate has only just been set.
func inStep(rate sam.Rate, now sam.Ticks) bool {
	switch rate {
	case sam.Normal:
		return now&(sam.SlowCycle-1) == 0
	case sam.Fast:
		return now&(sam.FastCycle-1) == sam.FastCycle-1
	}
	return true
}

// A duration is what an instruction does to the clock at the address-dependent
// rate: one that starts at t ends at (t+lead)|round + tail. That is exact, since
// the first slow cycle brings the clock into step whatever went before.
type duration struct {
	lead  uint8
	round uint8
	tail  uint16
}

// after returns when something that starts at t ends, given its length both ways.
func after(t sam.Ticks, rate sam.Rate, d duration, cycles uint8) sam.Ticks {
	if rate == sam.AddressDependent {
		return (t + sam.Ticks(d.lead)) | sam.Ticks(d.round) + sam.Ticks(d.tail)
	}
	return t + sam.Ticks(cycles)<<cycleShift(rate)
}

// The places in a timing. The first four are for the whole instruction, by
// which of its data is in ROM.
const (
	operandInROM = 1
	pointerInROM = 2
	fetching     = 4 // only the cycles of m6809's Fetch
)

// A timing is the durations of one form of instruction.
type timing [fetching + 1]duration

// maxTimings exceeds the number of different timings that there are.
const maxTimings = 512

// timingTable numbers the timings seen so far.
type timingTable struct {
	timingNumbers map[timing]uint16
	timings       [maxTimings]timing
}

func (tt *timingTable) add(t timing) uint16 {
	n, ok := tt.timingNumbers[t]
	if !ok {
		if tt.timingNumbers == nil {
			tt.timingNumbers = make(map[timing]uint16)
		}
		n = uint16(len(tt.timingNumbers))
		tt.timingNumbers[t], tt.timings[n] = n, t
	}
	return n
}

// A probe is a bus that times one instruction on the processor, so that the order
// of its cycles need not be described again.
type probe struct {
	code                               [codeWindow]byte
	codeFast, operandFast, pointerFast bool
	pointerBytes                       int // of an indirect address, still to be read

	idle     bool // no read has followed the last idle cycle
	cycles   uint8
	fastLead int       // fast cycles before the first slow one
	clock    sam.Ticks // since the end of those
}

// With its code here, filler for its offsets and zero in its registers, an
// instruction forms no address that could be taken for part of itself.
const (
	probeCode   = 0x4000
	probeFiller = 0x10
)

// measure times the given number of instructions, which start with the given bytes.
func (tt *timingTable) measure(start []byte, instructions int, inROM bool) (f form) {
	var t timing
	for variant := range fetching {
		p := probe{codeFast: inROM, operandFast: variant&operandInROM != 0, pointerFast: variant&pointerInROM != 0}
		for i := copy(p.code[:], start); i < len(p.code); i++ {
			p.code[i] = probeFiller
		}
		cpu := m6809.CPU{Bus: &p, PC: probeCode}
		for range instructions {
			var in m6809.Instruction
			cpu.Fetch(&in)
			f.fetch, t[fetching] = fetch{p.cycles, p.idle}, p.duration()
			p.pointerBytes = 2 * int(bit(in.Indirect))
			cpu.Perform(&in)
		}
		f.cycles, t[variant] = p.cycles, p.duration()
	}
	f.timing = tt.add(t)
	return f
}

func (p *probe) Read(addr uint16) byte {
	p.idle = false
	switch {
	case addr-probeCode < codeWindow:
		p.spend(p.codeFast, 1)
		return p.code[addr-probeCode]
	case p.pointerBytes > 0:
		p.pointerBytes--
		p.spend(p.pointerFast, 1)
	default:
		p.spend(p.operandFast, 1)
	}
	return m6809.FlagE // so that RTI finds the entire state
}

func (p *probe) Write(uint16, byte) { p.spend(false, 1) }

func (p *probe) Idle(n int) {
	p.idle = true
	p.spend(true, n)
}

func (p *probe) spend(fast bool, n int) {
	p.cycles += uint8(n)
	switch {
	case !fast:
		p.clock = sam.AfterSlow(p.clock, n)
	case p.clock == 0:
		p.fastLead += n
	default:
		p.clock = sam.AfterFast(p.clock, n)
	}
}

func (p *probe) duration() duration {
	const slow, fast = sam.SlowCycle, sam.FastCycle
	lead := uint8(p.fastLead) * uint8(fast)
	switch {
	case p.clock == 0:
		return duration{lead, uint8(fast - 1), 0}
	case lead == 0:
		return duration{uint8(slow - 1), uint8(slow - 1), uint16(p.clock - (slow - 1))}
	}
	return duration{lead + uint8(slow), uint8(slow - 1), uint16(p.clock - (slow - 1))}
}
