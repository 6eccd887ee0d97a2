package m6809

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"coco/emulator/m6809/isa"
	"coco/emulator/m6809/opcode"
)

const origin = 0x1000

// flatBus is 64K of RAM that counts cycles.
type flatBus struct {
	memory [1 << 16]byte
	cycles int
}

func (b *flatBus) Read(addr uint16) byte     { b.cycles++; return b.memory[addr] }
func (b *flatBus) Write(addr uint16, v byte) { b.cycles++; b.memory[addr] = v }
func (b *flatBus) Idle(n int)                { b.cycles += n }

func start(code ...byte) (*CPU, *flatBus) {
	bus := new(flatBus)
	copy(bus.memory[origin:], code)
	cpu := &CPU{Bus: bus}
	cpu.SetRegisters(Registers{PC: origin, S: 0x7000, X: 0x2000})
	return cpu, bus
}

func TestCyclesAndSizesMatchOpcodeTable(t *testing.T) {
	const noOffset = 0x84
	for _, op := range opcode.Table {
		code := op.Bytes()
		if op.Mode == opcode.Indexed {
			code = append(code, noOffset)
		}
		// The table gives the least time, so try each branch both ways.
		cycles := 1000
		for flags := range FlagI {
			cpu, bus := start(code...)
			cpu.setRegister(isa.CC, uint16(flags))
			if cpu.Step(); cpu.mode != running {
				cpu.FIRQ = true
				cpu.Step()
			}
			cycles = min(cycles, bus.cycles)
			if !strings.Contains("jmp jsr rts rti cwai swi swi2 swi3", op.Mnemonic) {
				assert.EqualValues(t, origin+op.Size, cpu.PC, "size of %+v", op)
			}
		}
		assert.Equal(t, op.Cycles, cycles, "cycles of %+v", op)
	}
}

// traceBus writes down each cycle: an address read, one written after '>', or '-' if idle.
type traceBus struct {
	*flatBus
	trace []string
}

func (b *traceBus) Read(addr uint16) byte {
	b.trace = append(b.trace, fmt.Sprintf("%04X", addr))
	return b.flatBus.Read(addr)
}
func (b *traceBus) Write(addr uint16, _ byte) { b.trace = append(b.trace, fmt.Sprintf(">%04X", addr)) }
func (b *traceBus) Idle(n int)                { b.trace = append(b.trace, strings.Repeat("-", n)) }

// The order of cycles decides the time taken at the SAM's address-dependent rate.
func TestOrderOfBusCycles(t *testing.T) {
	for _, test := range []struct {
		name string
		code []byte
		want string
	}{
		{"INCA", []byte{0x4C}, "1000 1001"},
		{"LDA <$40", []byte{0x96, 0x40}, "1000 1001 - 0040"},
		{"CLR <$40", []byte{0x0F, 0x40}, "1000 1001 - 0040 - >0040"},
		{"TST ,X", []byte{0x6D, 0x84}, "1000 1001 1002 2000 --"},
		{"STD ,X++", []byte{0xED, 0x81}, "1000 1001 1002 --- >2000 >2001"},
		{"LDA [,X]", []byte{0xA6, 0x94}, "1000 1001 1002 2000 2001 - 0000"},
		{"JSR $3000", []byte{0xBD, 0x30, 0x00}, "1000 1001 1002 - 3000 - >6FFF >6FFE"},
		{"PSHS A", []byte{0x34, 0x02}, "1000 1001 -- 7000 >6FFF"},
		{"PULS A", []byte{0x35, 0x02}, "1000 1001 -- 7000 7001"},
		{"RTS", []byte{0x39}, "1000 1001 7000 7001 -"},
	} {
		cpu, flat := start(test.code...)
		bus := &traceBus{flatBus: flat}
		cpu.Bus = bus
		cpu.Step()
		assert.Equal(t, test.want, strings.Join(bus.trace, " "), test.name)
	}
}

func TestEveryByteSequenceTakesBoundedTime(t *testing.T) {
	cpu, bus := start()
	for _, prefix := range [][]byte{nil, {isa.Page2}, {isa.Page3}} {
		for word := range 1 << 16 {
			copy(bus.memory[origin:], append(prefix, byte(word>>8), byte(word)))
			bus.cycles, cpu.PC, cpu.mode = 0, origin, running
			if cpu.Step(); bus.cycles < 1 || bus.cycles > 21 {
				t.Fatalf("% X %04X takes %d cycles", prefix, word, bus.cycles)
			}
		}
	}
}

func TestLockUpLastsUntilReset(t *testing.T) {
	for _, op := range []byte{0x14, 0x15, 0xCD} {
		cpu, _ := start(op)
		cpu.NMIArmed = true
		cpu.Step()
		cpu.NMI()
		assert.True(t, cpu.Waiting())
		cpu.Reset()
		assert.True(t, cpu.Ready())
	}
}

func TestNMIIsIgnoredUntilSIsLoaded(t *testing.T) {
	cpu, _ := start(0x10, 0xCE, 0x70, 0x00) // LDS #$7000
	cpu.NMI()
	assert.True(t, cpu.Ready())
	cpu.Step()
	cpu.NMI()
	assert.False(t, cpu.Ready())
}
