package native

import (
	"bufio"
	"compress/gzip"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic/token"
	"coco/emulator"
	"coco/internal/shared"
	"coco/rom"
)

// bench is a machine whose 6809 never runs after it has started BASIC.
type bench struct {
	*Engine
	printed []byte
}

func newBench() *bench {
	m := emulator.New(rom.Basic())
	m.Run(2 * emulator.TicksPerSecond)
	b, booted := new(bench), *m.RAM()
	b.Engine = New(m, &booted, Options{Print: func(text []byte) { b.printed = append(b.printed, text...) }})
	return b
}

// load puts the machine at the start of a one-line program, with the bytes of some variables.
func (b *bench) load(text string, variables []byte) {
	ram := b.ram
	start := ram.word(rom.ProgramStart)
	end := start + copy(ram[start:], token.Link([]token.Line{{Number: 10, Text: token.Tokenize([]byte(text), token.Extended)}}, uint16(start)))
	ram.setWord(rom.VariablesStart, end)
	end += copy(ram[end:], variables)
	ram.setWord(rom.ArraysStart, end)
	ram.setWord(rom.ArraysEnd, end)
	ram.setWord(rom.StringFree, ram.word(rom.StringTop))
	ram.setWord(rom.DataPointer, start-1)
	ram.setWord(rom.StatementStart, start-1)
	ram.setWord(rom.TextPointer, start-1+rom.LineText)
	ram.setWord(rom.CurrentLine, 10)

	registers := b.machine.Registers()
	registers.PC, registers.S = rom.Statement, uint16(ram.word(rom.StackBase)-1)
	b.machine.SetRegisters(registers)
	b.printed = nil
	b.forgetVariables()
	b.restTill = 0
}

func (b *bench) runFor(d emulator.Ticks) Stop { return b.Run(b.machine.Now() + d) }

func TestArithmeticSample(t *testing.T) {
	file, err := os.Open("testdata/arithmetic.tsv")
	require.NoError(t, err)
	defer file.Close()
	runVectors(t, file)
}

func TestArithmeticVectors(t *testing.T) {
	file, err := os.Open(shared.Path(t, "vectors", "arithmetic.tsv.gz"))
	require.NoError(t, err)
	defer file.Close()
	vectors, err := gzip.NewReader(file)
	require.NoError(t, err)
	runVectors(t, vectors)
}

// runVectors runs lines of an expression, A, B, C, the result and its text.
func runVectors(t *testing.T, vectors io.Reader) {
	b, lines, count := newBench(), bufio.NewScanner(vectors), 0
	for ; lines.Scan(); count++ {
		field := strings.Split(lines.Text(), "\t")
		var variables []byte
		for i, stored := range field[1:4] {
			if value, err := hex.DecodeString(stored); err == nil {
				variables = append(append(variables, 'A'+byte(i), 0), value...)
			}
		}
		b.load("R="+field[0]+":PRINT STR$(R);", variables)
		stop, want := b.runFor(emulator.TicksPerSecond*60), field[4]
		switch {
		case stop == Declined || b.machine.PC() == rom.NextStatement && b.printed == nil:
			require.Len(t, want, 2, "only errors are left to the ROM: %s", lines.Text())
		case b.machine.PC() == rom.Raise:
			name := rom.ErrorNames + uint16(b.machine.Registers().B)
			require.Equal(t, want, string([]byte{b.machine.Peek(name), b.machine.Peek(name + 1)}), lines.Text())
		default:
			if strings.HasPrefix(want, "00") {
				want = "0000000000"
			}
			result := b.ram.cell(b.variablesStart + len(variables) + nameSize)
			require.Equal(t, []string{want, field[5]}, []string{fmt.Sprintf("%X", *result), string(b.printed)}, lines.Text())
		}
	}
	require.NoError(t, lines.Err())
	require.Positive(t, count)
}

func TestWhatTheEngineRunsItself(t *testing.T) {
	for text, native := range map[string]bool{
		`A(1,2)=SIN(3)^2:B$=MID$("HELLO",2)+STR$(A(1,2)):PRINT@9,B$;TAB(20),LEN(B$)`:               true,
		`FOR I=1 TO 9 STEP 2:POKE 1024+I,PEEK(1030):SET(I,I,3):PSET(I,1):A=PPOINT(I,1):NEXT:CLS 2`: true,
		`READ A,B$:RESTORE:ON A GOTO 10:IF A THEN REM`:                                             true,

		`A=TIMER`: false, `A$=INKEY$`: false, `POKE 65495,0`: false, `CIRCLE(1,1),5`: false, `A=1+`: false, `A="TEXT"`: false,
	} {
		b := newBench()
		b.load(strings.Replace(text, "READ", "DATA 2,X:READ", 1), nil)
		b.runFor(emulator.TicksPerSecond)
		assert.Equal(t, native, b.machine.PC() == rom.NextStatement, text)
	}
}

func TestNumericWorkDoesNotAllocate(t *testing.T) {
	b := newBench()
	b.load("FOR I=1 TO 1E9:X=I/7-(X+.3):A(3)=SIN(X)*A(2)+RND(0):IF X<>1 THEN NEXT", nil)
	require.Equal(t, Paused, b.runFor(emulator.TicksPerSecond))
	assert.Zero(t, testing.AllocsPerRun(10, func() { b.runFor(emulator.TicksPerSecond) }))
}

func TestTimePassesAsOnTheMachine(t *testing.T) {
	const fields = 600
	b := newBench()
	b.load("GOTO 10", nil)
	timer, until := b.ram.word(rom.Timer), emulator.FieldStart(b.machine.Field()+fields)
	require.Equal(t, Paused, b.Run(until))
	assert.Equal(t, fields, b.ram.word(rom.Timer)-timer)
	assert.InDelta(t, 0, float64(b.machine.Now()-until), float64(emulator.TicksPerSecond/1000), "it stops at the next statement")
}
