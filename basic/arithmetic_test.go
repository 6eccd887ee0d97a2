package basic_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
	"coco/internal/shared"
	"coco/rom"
)

// The vectors were recorded from the genuine ROMs. testdata holds a sample.

func TestArithmeticSample(t *testing.T) {
	checkArithmetic(t, readVectors(t, "testdata/vectors/arithmetic.tsv"))
}

func TestArithmeticVectors(t *testing.T) {
	checkArithmetic(t, readVectors(t, shared.Path(t, "vectors", "arithmetic.tsv.gz")))
}

func TestRndSample(t *testing.T) { checkRnd(t, readVectors(t, "testdata/vectors/rnd.tsv")) }

func TestRndVectors(t *testing.T) { checkRnd(t, readVectors(t, shared.Path(t, "vectors", "rnd.tsv"))) }

func readVectors(t *testing.T, path string) (rows [][]string) {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	if strings.HasSuffix(path, ".gz") {
		unzipped, err := gzip.NewReader(bytes.NewReader(data))
		require.NoError(t, err)
		data, err = io.ReadAll(unzipped)
		require.NoError(t, err)
	}
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	require.NotEmpty(t, rows)
	return rows
}

// calculation is statements that set R (a \ starts a line), and the bytes and
// text that R should have, or else the error's code.
type calculation struct{ source, want, wantText string }

func (c calculation) fails() bool { return len(c.want) == len("OV") }

// checkArithmetic takes rows of an expression, the bytes of A, B and C, and the outcome.
func checkArithmetic(t *testing.T, rows [][]string) {
	const batchSize = 80
	var batches [][]calculation
	var batch []calculation
	for _, row := range rows {
		var source string
		for i, name := range "ABC" {
			for j := range len(row[1+i]) / 2 {
				source += fmt.Sprintf("POKE%c%d,&H%s:", name, j, row[1+i][2*j:2*j+2])
			}
		}
		c := calculation{source + "\\R=" + row[0], row[4], row[5]}
		if batch = append(batch, c); c.fails() || len(batch) == batchSize {
			batches, batch = append(batches, batch), nil
		}
	}
	batches = append(batches, batch)
	onEachEngine(t, func(t *testing.T, options basic.Options) {
		t.Parallel()
		for _, batch := range batches {
			checkCalculations(t, options, batch)
		}
	})
}

// checkRnd takes rows of the call that seeded, the number of draws since, and the outcome.
func checkRnd(t *testing.T, rows [][]string) {
	onEachEngine(t, func(t *testing.T, options basic.Options) {
		for _, row := range rows {
			source := "IF A<" + row[1] + " THEN FOR A=1 TO " + row[1] + ":R=RND(0):NEXT"
			if row[0] != "power-on" {
				source = "R=" + row[0] + ":" + source
			}
			checkCalculations(t, options, []calculation{{source, row[2], row[3]}})
		}
	})
}

// preamble makes A0 to C4 the addresses of the bytes of A, B and C.
const preamble = `DIM A,B,C
A0=VARPTR(A):A1=A0+1:A2=A1+1:A3=A2+1:A4=A3+1
B0=VARPTR(B):B1=B0+1:B2=B1+1:B3=B2+1:B4=B3+1
C0=VARPTR(C):C1=C0+1:C2=C1+1:C3=C2+1:C4=C3+1`

// checkCalculations runs calculations, of which only the last may fail, as one
// program that keeps each R in its only array.
func checkCalculations(t *testing.T, options basic.Options, batch []calculation) {
	lines := strings.Split(fmt.Sprintf("%s:DIM K(%d)", preamble, len(batch)), "\n")
	for i, c := range batch {
		lines = append(lines, strings.Split(c.source, `\`)...)
		lines = append(lines, fmt.Sprintf("K(&H%X)=R:PRINT@.,STR$(R)", i))
	}
	var source strings.Builder
	for i, line := range lines {
		fmt.Fprintf(&source, "%d :%s\n", i, line)
	}
	session := startSource(t, source.String(), "", options)
	session.Advance(basic.Forever)
	require.NoError(t, session.Close())

	report := session.Report()
	texts := strings.Split(report.Transcript, "\n")
	ram := session.Machine().RAM()
	results := ram[binary.BigEndian.Uint16(ram[rom.ArraysStart:])+rom.ArrayLengths+2:]
	for i, c := range batch {
		require.Less(t, i, len(texts), c.source)
		if c.fails() {
			assert.Contains(t, texts[i], "?"+c.want+" ERROR", c.source)
			continue
		}
		value := results[i*rom.FloatSize:][:rom.FloatSize]
		if strings.HasPrefix(c.want, "00") {
			// The other bits of a zero are leftovers.
			assert.True(t, value[0] == 0 && value[1] < 0x80, c.source)
		} else {
			assert.Equal(t, c.want, fmt.Sprintf("%X", value), c.source)
		}
		require.Equal(t, c.wantText, texts[i], c.source)
	}
}
