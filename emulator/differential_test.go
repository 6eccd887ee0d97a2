package emulator

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"coco/emulator/m6809"
	"coco/emulator/m6809/opcode"
)

// runSlowly is Run with every cycle made on the bus.
func (m *Machine) runSlowly(until Ticks) {
	for m.now < until {
		if next := min(until, m.catchUp()); m.core.Waiting() {
			m.wait(next)
		} else {
			m.lastByte = m.idleByte()
			m.core.Step()
		}
	}
	m.catchUpFlags()
}

// edgy returns a word that is often near a border of the memory map.
func edgy(r *rand.Rand) uint16 {
	if r.IntN(3) > 0 {
		return uint16(r.Uint32())
	}
	edges := []uint16{0, 0x80, 0x100, 0x8000, 0xC000, 0xFF00, 0xFF20}
	return edges[r.IntN(len(edges))] + uint16(r.IntN(28)-14)
}

var delayLoops = [][]byte{
	{0x4A, 0x26, 0xFD}, {0x5A, 0x26, 0xFD}, {0x30, 0x1F, 0x26, 0xFC}, {0x31, 0x3F, 0x26, 0xFC}, {0x0A, 0x40, 0x26, 0xFC},
}

// randomCode returns size bytes of mostly documented instructions.
func randomCode(r *rand.Rand, size int) (code []byte) {
	for len(code) < size {
		if r.IntN(100) == 0 {
			code = append(code, delayLoops[r.IntN(len(delayLoops))]...)
		}
		op := opcode.Table[r.IntN(len(opcode.Table))]
		word := edgy(r)
		operand := []byte{byte(word >> 8), byte(word)}
		if op.Mode == opcode.Indexed || op.Mode == opcode.RegisterList || op.Mode == opcode.RegisterPair {
			operand[0] = byte(r.Uint32())
		}
		code = append(code, append(op.Bytes(), operand...)[:op.Size]...)
	}
	return code[:size]
}

// The fast core must leave exactly the state that bus cycles do, at
// exactly the same time, at every rate and with every memory map.
func TestFastCoreMatchesProcessor(t *testing.T) {
	r := rand.New(rand.NewPCG(6809, 6883))
	for round := range 12 {
		rom, cartridge := randomCode(r, ROMSize), ProgramPak(randomCode(r, ROMSize*(round%2)))
		fast, slow := New(rom), New(rom)
		ram := randomCode(r, 1<<16)
		for _, m := range []*Machine{fast, slow} {
			m.Insert(cartridge)
			copy(m.RAM()[:], ram)
		}
		var lastPC, patchAt uint16
		for trial := range 20_000 {
			registers := m6809.Registers{
				A: byte(edgy(r)), B: byte(edgy(r)), DP: byte(edgy(r) >> 8), CC: byte(r.Uint32()),
				X: edgy(r), Y: edgy(r), U: edgy(r), S: edgy(r), PC: edgy(r),
			}
			if trial%4 == 0 { // go back to change the operand of what was just decoded
				registers.PC, patchAt = lastPC, lastPC+1
			} else {
				patchAt, lastPC = registers.PC, registers.PC
			}
			patch, rate, control := randomCode(r, r.IntN(12)), r.IntN(4), byte(r.Uint32())
			for _, m := range []*Machine{fast, slow} {
				m.core.Resume()
				m.SetRegisters(registers)
				copy(m.RAM()[patchAt:], patch)
				m.Write(0xFFD4, 0)
				m.Write(0xFFD6+uint16(min(rate, 1)), 0)
				m.Write(0xFFD8+uint16(rate/3), 0)
				m.Write(0xFFDE+uint16(trial/50%2), 0)
				m.Write(0xFF01, control)
				m.Write(0xFF23, control>>1)
			}
			until := fast.Now() + Ticks(r.IntN(1000))
			if trial%61 == 0 { // long enough for a delay loop to end
				until += Ticks(r.IntN(60_000))
			}
			fast.Run(until)
			slow.runSlowly(until)

			if fast.Registers() != slow.Registers() || fast.now != slow.now || fast.sam != slow.sam ||
				fast.Peek(0xFF01) != slow.Peek(0xFF01) || fast.pia0 != slow.pia0 || fast.pia1 != slow.pia1 ||
				fast.core.NMIArmed != slow.core.NMIArmed || *fast.RAM() != *slow.RAM() {
				t.Logf("round %d, trial %d, from %+v", round, trial, registers)
				require.Equal(t, slow.Registers(), fast.Registers())
				require.Equal(t, slow.now, fast.now)
				require.FailNow(t, "RAM, a chip or the arming of NMI differs")
			}
		}
	}
}
