package m6809_test

import (
	"compress/gzip"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/emulator/internal/fast"
	"coco/emulator/m6809"
	"coco/emulator/sam"
	"coco/internal/shared"
)

// A board is a processor with 64K of RAM and nothing else.
type board struct {
	core fast.Core
	now  sam.Ticks
}

func (b *board) Read(addr uint16) byte     { b.Idle(1); return b.core.RAM()[addr] }
func (b *board) Write(addr uint16, v byte) { b.Idle(1); b.core.RAM()[addr] = v }
func (b *board) Idle(n int)                { b.now += sam.Ticks(n) * sam.SlowCycle }

// stepOnBus makes every cycle on the bus.
func (b *board) stepOnBus() { b.core.Step() }

// stepFast does as the machine does, using the fast core wherever it can.
func (b *board) stepFast() {
	var allRAM sam.SAM
	allRAM.Write(0xFFDF)
	// The first try of a jump only decodes it.
	stuck := func() bool { return b.core.Run(allRAM, &b.now, b.now+1) }
	if !b.core.Ready() || stuck() && stuck() { //nolint:staticcheck // each call is a try
		b.core.Step()
	}
}

type vectorState struct {
	m6809.Registers
	RAM [][2]uint16
}

func (s *vectorState) opcode() byte {
	return byte(s.RAM[slices.IndexFunc(s.RAM, func(cell [2]uint16) bool { return cell[0] == s.PC })][1])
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
	for lines := jsontext.NewDecoder(text); ; {
		var v vector
		err := json.UnmarshalDecode(lines, &v, json.MatchCaseInsensitiveNames(true))
		if errors.Is(err, io.EOF) {
			break
		}
		require.NoError(t, err)
		vectors = append(vectors, v)
	}
	require.NotEmpty(t, vectors)
	return vectors
}

// check runs the vector on a board whose RAM is empty, leaves it so, and
// returns the first way in which the result differs.
func (v *vector) check(b *board, step func(*board)) error {
	const syncOpcode = 0x13
	cpu, ram := &b.core.CPU, b.core.RAM()
	for _, cell := range v.Initial.RAM {
		ram[cell[0]] = byte(cell[1])
	}
	b.now, *cpu = 0, m6809.CPU{Bus: b, NMIArmed: true}
	cpu.SetRegisters(v.Initial.Registers)
	steps := 1
	if in := v.Interrupt; in != nil {
		if in.When == "waiting" {
			if step(b); !cpu.Waiting() {
				return fmt.Errorf("%s: does not wait", v.Name)
			}
		}
		cpu.IRQ, cpu.FIRQ = slices.Contains(in.Lines, "irq"), slices.Contains(in.Lines, "firq")
		if slices.Contains(in.Lines, "nmi") {
			cpu.NMI()
		}
		// Starting a wait is a step of its own, and so is leaving SYNC for a handler.
		if v.AtLeast && (in.When == "before" || in.Taken != "" && v.Initial.opcode() == syncOpcode) {
			steps++
		}
	}
	for range steps {
		step(b)
	}
	var wrong error
	for _, cell := range v.Final.RAM {
		if got := ram[cell[0]]; got != byte(cell[1]) {
			wrong = fmt.Errorf("%s: address %d holds %d, want %d", v.Name, cell[0], got, cell[1])
		}
		ram[cell[0]] = 0
	}
	if *ram != [len(ram)]byte{} {
		clear(ram[:])
		return fmt.Errorf("%s: a stray write", v.Name)
	}

	got, want := cpu.Registers(), v.Final.Registers
	if v.CCMask != nil {
		got.CC &= *v.CCMask
		want.CC &= *v.CCMask
	}
	if got != want {
		return fmt.Errorf("%s: registers %+v, want %+v", v.Name, got, want)
	}
	if cycles := int(b.now / sam.SlowCycle); cycles < v.Cycles || cycles > v.Cycles && !v.AtLeast {
		return fmt.Errorf("%s: %d cycles, want %d", v.Name, cycles, v.Cycles)
	}
	return wrong
}

// checkVectors runs each vector in both ways that the machine runs instructions.
func checkVectors(t *testing.T, vectors []vector) {
	t.Helper()
	for name, step := range map[string]func(*board){"on the bus": (*board).stepOnBus, "fast": (*board).stepFast} {
		var failures []string
		b := new(board)
		for i := range vectors {
			if err := vectors[i].check(b, step); err != nil {
				failures = append(failures, err.Error())
			}
		}
		assert.Empty(t, failures[:min(len(failures), 10)], "%s: %d of %d vectors fail", name, len(failures), len(vectors))
	}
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
