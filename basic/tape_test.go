package basic_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
	"coco/basic/keys"
	"coco/basic/media"
	"coco/emulator/tape"
	"coco/internal/shared"
)

// tapeROMs returns the free ROM and, if COCO_ROMS names them, the genuine ones.
func tapeROMs(t *testing.T) map[string]*basic.ROMs {
	all := map[string]*basic.ROMs{"free": nil}
	if dir := os.Getenv("COCO_ROMS"); dir != "" {
		genuine, err := basic.ReadROMs(dir)
		require.NoError(t, err)
		all["genuine"] = genuine
	}
	return all
}

// runWithTape runs a program, with | between its lines, and then types the commands.
func runWithTape(t *testing.T, roms *basic.ROMs, path, text string, commands ...string) *basic.Report {
	t.Helper()
	program, err := basic.Parse([]byte(strings.ReplaceAll(text, "|", "\n")))
	require.NoError(t, err)
	script, err := keys.Parse(strings.Join(append(commands, ""), "\n"))
	require.NoError(t, err)
	s, err := basic.Start(program, basic.Options{ROMs: roms, Tape: path, Keys: script, Limit: 400})
	require.NoError(t, err)
	s.Advance(basic.Forever)
	for len(commands) > 0 && s.Queued() > 0 && s.Ended() != basic.EndedLimit {
		require.NoError(t, s.Continue())
		s.Advance(basic.Forever)
	}
	require.NoError(t, s.Close())
	require.NotEqual(t, basic.EndedLimit, s.Ended())
	return s.Report()
}

// The genuine ROMs gave these transcripts.
func TestTapeStatements(t *testing.T) {
	const (
		data  = `1 OPEN"O",#-1,"D":PRINT#-1,"A,B",1;-2.5:PRINT#-1,"X";:CLOSE|`
		empty = `1 OPEN"O",#-1,"E":CLOSE#-1|`
		code  = `1 POKE 1536,57:POKE 1835,7:CSAVEM"C",1536,1835,1536:POKE 1536,0|`
	)
	for name, c := range map[string]struct{ program, transcript string }{
		"items":          {data + `2 OPEN"I",-1,"D":INPUT#-1,A$,B,C:PRINT A$;B;C;EOF(-1):LINE INPUT#-1,A$:PRINT A$;EOF(-1)`, "A,B 1 -2.5  0 \nX-1 \n"},
		"full block":     {`1 CLEAR 500:OPEN"O",-1,"":PRINT#-1,STRING$(127,65):PRINT#-1,STRING$(126,66):CLOSE:OPEN"I",-1,"":INPUT#-1,A$,A$:PRINT LEN(A$);EOF(-1)`, " 126 -1 \n"},
		"line at a time": {`1 OPEN"O",-1,"":PRINT#-1,"1,2","3,B,C":CLOSE:OPEN"I",-1,"":INPUT#-1,A:INPUT#-1,B,C$:PRINT A;B;C$`, " 1  3 B,C\n"},
		"read again":     {data + `2 FOR I=1 TO 4:OPEN"I",-1,"D":INPUT#-1,A$,B,C,A$:CLOSE:PRINT A$;:NEXT`, "XXXX"},
		"search":         {code + `2 CSAVE"P"|3` + data[1:] + `4 OPEN"I",-1,"D":INPUT#-1,A$:PRINT A$`, "A,B\n"},
		"skip":           {empty + `2` + data[1:] + `3 SKIPF:OPEN"I",-1,"":INPUT#-1,A$:PRINT A$`, "A,B\n"},
		"code":           {code + `2 CLOADM"C",256:EXEC:PRINT PEEK(1792);PEEK(2091);PEEK(157)`, " 57  7  7 \n"},
		"motor":          {`1 MOTOR ON:PRINT PEEK(65313) AND 8:MOTOR OFF:PRINT PEEK(65313) AND 8`, " 8 \n 0 \n"},
		"other devices":  {`1 OPEN"I",0,"":OPEN"O",-2,"":CLOSE-2,0:PRINT EOF(0):OPEN"I",-2,""`, " 0 \n?FM ERROR IN 1"},
		"entry points":   {data + `2 POKE 126,6:POKE 127,0:FOR I=0 TO 10:READ B:POKE 2000+I,B:NEXT:EXEC 2000:PRINT PEEK(124);PEEK(125);PEEK(129);PEEK(1536)|3 DATA 173,159,160,4,173,159,160,6,126,167,233`, " 0  15  0  68 \n"},
		"past the end":   {empty + `2 OPEN"I",-1,"":PRINT EOF(-1):INPUT#-1,A`, "-1 \n?IE ERROR IN 2"},
		"not a number":   {data + `2 OPEN"I",-1,"":INPUT#-1,A`, "?FD ERROR IN 2"},
		"open twice":     {`1 OPEN"O",-1,"A":CSAVE"B"`, "?AO ERROR IN 1"},
		"not open":       {`1 PRINT EOF(-1)`, "?NO ERROR IN 1"},
		"wrong mode":     {`1 OPEN"X",-1,"A"`, "?FM ERROR IN 1"},
		"wrong kind":     {code + `2 CLOAD`, "?FM ERROR IN 2"},
		"backwards":      {`1 CSAVEM"A",2,1,1`, "?FC ERROR IN 1"},
		"code into ROM":  {code + `2 CLOADM"",32768`, "?IO ERROR IN 2"},
		"no such file":   {data + `2 CLOAD"MISSING"`, "?IO ERROR IN 2"},
		"blank tape":     {`1 CLOAD`, "?IO ERROR IN 1"},
		"data as source": {data + `2 CLOAD`, "?DS ERROR"},
	} {
		for set, roms := range tapeROMs(t) {
			t.Run(name+"/"+set, func(t *testing.T) {
				assert.Equal(t, c.transcript, runWithTape(t, roms, "", c.program).Transcript)
			})
		}
	}
}

func TestProgramsPassBetweenROMsOnTape(t *testing.T) {
	text := `10 PRINT "LOADED";6*7`
	for line := 20; line < 24; line++ {
		text += fmt.Sprintf("|%d REM %s", line, strings.Repeat("X", 200))
	}
	for writerName, writer := range tapeROMs(t) {
		for _, file := range []string{"tape.cas", "tape.wav"} {
			path := filepath.Join(t.TempDir(), file)
			runWithTape(t, writer, path, text, `CSAVE"ONE"`, `CSAVE"TWO",A`)
			for readerName, reader := range tapeROMs(t) {
				report := runWithTape(t, reader, path, "1 END", `CLOAD"TWO"`, "RUN", "NEW", `CLOAD"ONE"`, "RUN")
				assert.Equal(t, 2, strings.Count(report.Transcript, "LOADED 42"), "%s to %s on %s:\n%s", writerName, readerName, file, report.Transcript)
			}
		}
	}
}

func TestSearchAtThePromptShowsNames(t *testing.T) {
	for command, screen := range map[string]string{`SKIPF"TWO"`: "F TWO\n", `CLOAD"THREE"`: "S TWO\n?IO ERROR\n"} {
		assert.Equal(t, screen, runWithTape(t, nil, "", `1 CSAVE"ONE":CSAVE"TWO"`, command).Screen)
	}
}

func TestRecordingKeepsWhatTheTapeHeld(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tape.cas")
	runWithTape(t, nil, path, `1 PRINT`)
	assert.NoFileExists(t, path)
	runWithTape(t, nil, path, `1 CSAVE"FIRST"`)
	before, err := os.ReadFile(path)
	require.NoError(t, err)

	runWithTape(t, nil, path, `1 POKE 65497,0:CSAVE"FAST"`)
	after, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, before, after[:len(before)])
	recorded, err := tape.Parse(after)
	require.NoError(t, err)
	require.Len(t, recorded.Files(), 2)
	assert.NoError(t, recorded.Files()[1].Damage)
}

func writeTape(t testing.TB, blocks []tape.Block) (path string) {
	cas, err := tape.Append(nil, blocks)
	require.NoError(t, err)
	path = filepath.Join(t.TempDir(), "tape.cas")
	require.NoError(t, os.WriteFile(path, cas, 0o666))
	return path
}

func TestCodeInSegmentsLoadsFromTape(t *testing.T) {
	code := media.Code{Exec: 2000, Segments: []media.Segment{
		{Address: 2000, Data: bytes.Repeat([]byte{7}, 300)}, {Address: 3000, Data: []byte{9}}}}
	for size, want := range map[int]string{len(code.Bytes()): " 7  9  209 \n", 100: "?IO ERROR IN 1"} {
		path := writeTape(t, tape.File{Kind: tape.MachineCode, Gapped: true, Data: code.Bytes()[:size]}.Blocks())
		for set, roms := range tapeROMs(t) {
			assert.Equal(t, want, runWithTape(t, roms, path, `1 CLOADM"",1:PRINT PEEK(2300);PEEK(3001);PEEK(158)`).Transcript, set)
		}
	}
}

func TestFailedLoadLeavesNoProgram(t *testing.T) {
	for message, size := range map[string]int{"?IO ERROR": 600, "?OM ERROR": 30000} {
		blocks := tape.File{Data: []byte(strings.Repeat("X", size))}.Blocks()
		blocks[len(blocks)-2].Checksum++
		transcript := runWithTape(t, nil, writeTape(t, blocks), "1 END", "CLOAD", "LIST").Transcript
		assert.Contains(t, transcript, message)
		assert.True(t, strings.HasSuffix(transcript, "LIST\n"), transcript)
	}
}

func TestTapesOfTheGenuineROMs(t *testing.T) {
	for file, c := range map[string]struct{ command, want string }{
		"tokenized.cas": {"CLOAD", "SUM OF SQUARES 55"},
		"tokenized.wav": {"CLOAD", "SUM OF SQUARES 55"},
		"ascii.cas":     {"CLOAD", "SUM OF SQUARES 55"},
		"binary.cas":    {"CLEAR 200,28671:CLOADM:EXEC:PRINT PEEK(32000)", " 42 "},
		"data.cas":      {`OPEN"I",-1,"NUMBERS":GOTO 2`, " 9455 "},
	} {
		const sum = "1 END|2 FOR I=1 TO 30:INPUT#-1,A$,N:S=S+N:NEXT:PRINT S"
		assert.Contains(t, runWithTape(t, nil, shared.Path(t, "media", file), sum, c.command, "RUN").Transcript, c.want, file)
	}
}

func BenchmarkLoad16KFromTape(b *testing.B) {
	path := writeTape(b, tape.File{Kind: tape.MachineCode, Load: 0x3000, Data: make([]byte, 16<<10)}.Blocks())
	program, err := basic.Parse([]byte("1 CLOADM"))
	require.NoError(b, err)
	for b.Loop() {
		report, err := basic.Run(program, basic.Options{Tape: path})
		require.NoError(b, err)
		require.Equal(b, basic.EndedEnd, report.Ended)
	}
}
