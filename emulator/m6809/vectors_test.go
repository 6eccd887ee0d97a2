package m6809

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/internal/shared"
)

// flatBus is 64K of RAM that counts cycles and notes what is written.
type flatBus struct {
	memory  [1 << 16]byte
	cycles  int
	written []uint16
}

func (b *flatBus) Read(addr uint16) byte { b.cycles++; return b.memory[addr] }
func (b *flatBus) Idle(n int)            { b.cycles += n }
func (b *flatBus) Write(addr uint16, v byte) {
	b.cycles++
	b.memory[addr] = v
	b.written = append(b.written, addr)
}

type vectorState struct {
	Registers
	RAM [][2]uint16
}

// A vector is the recorded effect of one instruction or interrupt.
type vector struct {
	Name           string
	Initial, Final vectorState
	Cycles         int
	AtLeast        bool  `json:"cycles_is_minimum"`
	CCMask         *byte `json:"cc_mask"`
	Agrees         []string
	Interrupt      *struct {
		Lines       []string
		When, Taken string
	}
}

func readVectors(t *testing.T, path string) (vectors []vector) {
	t.Helper()
	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	text, err := gzip.NewReader(file)
	require.NoError(t, err)
	for lines := json.NewDecoder(text); lines.More(); {
		var v vector
		require.NoError(t, lines.Decode(&v))
		vectors = append(vectors, v)
	}
	require.NotEmpty(t, vectors)
	return vectors
}

// check runs the vector and returns the first way in which the result differs.
func (v *vector) check(bus *flatBus) error {
	bus.cycles, bus.written = 0, nil
	for _, cell := range v.Initial.RAM {
		bus.memory[cell[0]] = byte(cell[1])
	}
	cpu := CPU{Registers: v.Initial.Registers, Bus: bus, NMIArmed: true}
	if in := v.Interrupt; in != nil {
		if in.When == "waiting" {
			if cpu.Step(); !cpu.Waiting() {
				return fmt.Errorf("%s: does not wait", v.Name)
			}
		}
		cpu.IRQ, cpu.FIRQ = slices.Contains(in.Lines, "irq"), slices.Contains(in.Lines, "firq")
		if slices.Contains(in.Lines, "nmi") {
			cpu.NMI()
		}
		if cpu.mode == inSync && in.Taken != "" {
			cpu.Step()
		}
	}
	if cpu.Step(); cpu.mode != running && v.Interrupt != nil {
		cpu.Step() // a wait that is over as soon as it starts
	}

	got, want := cpu.Registers, v.Final.Registers
	if v.CCMask != nil {
		got.CC &= *v.CCMask
		want.CC &= *v.CCMask
	}
	if got != want {
		return fmt.Errorf("%s: registers %+v, want %+v", v.Name, got, want)
	}
	if bus.cycles < v.Cycles || bus.cycles > v.Cycles && !v.AtLeast {
		return fmt.Errorf("%s: %d cycles, want %d", v.Name, bus.cycles, v.Cycles)
	}
	for _, cell := range v.Final.RAM {
		if got := bus.memory[cell[0]]; got != byte(cell[1]) {
			return fmt.Errorf("%s: address %d holds %d, want %d", v.Name, cell[0], got, cell[1])
		}
		bus.written = slices.DeleteFunc(bus.written, func(addr uint16) bool { return addr == cell[0] })
	}
	if len(bus.written) > 0 {
		return fmt.Errorf("%s: stray writes to %v", v.Name, bus.written)
	}
	return nil
}

func checkVectors(t *testing.T, vectors []vector) {
	t.Helper()
	var failures []string
	bus := new(flatBus)
	for i := range vectors {
		if err := vectors[i].check(bus); err != nil {
			failures = append(failures, err.Error())
		}
	}
	assert.Empty(t, failures[:min(len(failures), 10)], "%d of %d vectors fail", len(failures), len(vectors))
}

func TestSharedVectors(t *testing.T) {
	for _, name := range []string{"documented", "interrupts"} {
		t.Run(name, func(t *testing.T) {
			checkVectors(t, readVectors(t, shared.Path(t, "vectors", "cpu", name+".jsonl.gz")))
		})
	}
}

// The sample has a few vectors for each opcode and kind of interrupt. Like the
// full set, it was recorded from XRoar 1.12 and checked against MAME.
func TestSampleVectors(t *testing.T) {
	checkVectors(t, readVectors(t, "testdata/sample.jsonl.gz"))
}

func TestUndocumentedVectorsOnWhichThreeCoresAgree(t *testing.T) {
	vectors := readVectors(t, shared.Path(t, "vectors", "cpu", "undocumented.jsonl.gz"))
	checkVectors(t, slices.DeleteFunc(vectors, func(v vector) bool { return len(v.Agrees) < 2 }))
}
