package basic

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic/keys"
	"coco/basic/native"
	"coco/internal/shared"
	"coco/rom"
)

func startText(tb testing.TB, text, typed string, options Options) *Session {
	tb.Helper()
	program, err := Parse([]byte(text))
	require.NoError(tb, err)
	options.Keys, err = keys.Parse(typed)
	require.NoError(tb, err)
	s, err := Start(program, options)
	require.NoError(tb, err)
	return s
}

func runText(tb testing.TB, text, typed string, options Options) *Report {
	tb.Helper()
	s := startText(tb, text, typed, options)
	s.Advance(Forever)
	require.NoError(tb, s.Close())
	return s.Report()
}

// workloads returns the programs in a folder, by name. Each asks for a number of passes.
func workloads(tb testing.TB, folder string) map[string]string {
	paths, err := filepath.Glob(filepath.Join(folder, "*.bas"))
	require.NoError(tb, err)
	require.NotEmpty(tb, paths)
	texts := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(tb, err)
		texts[filepath.Base(path)] = string(text)
	}
	return texts
}

func TestNativeTimeFollowsTheROM(t *testing.T) {
	test := func(t *testing.T, folder string) {
		for name, text := range workloads(t, folder) {
			onROM, onNative := runText(t, text, "1\n", Options{}), runText(t, text, "1\n", Options{Engine: Native})
			assert.Equal(t, onROM.Transcript, onNative.Transcript, name)
			assert.InEpsilon(t, onROM.Seconds, onNative.Seconds, 0.15, name)
		}
	}
	t.Run("own", func(t *testing.T) { test(t, filepath.Join("testdata", "workloads")) })
	t.Run("shared", func(t *testing.T) { test(t, shared.Path(t, "bench")) })
}

func TestNativeTimeFollowsTheSpeedPokes(t *testing.T) {
	for _, address := range []int{65495, 65497} {
		text := fmt.Sprintf("10 POKE %d,0:FOR I=1 TO 3000:A=I*I:NEXT", address)
		assert.InEpsilon(t, runText(t, text, "", Options{}).Seconds, runText(t, text, "", Options{Engine: Native}).Seconds, 0.15, address)
	}
}

func TestNativeInputAndLimit(t *testing.T) {
	const timesKeys = "10 FOR K=1 TO 3\n20 X=X+1:IF INKEY$=\"\" THEN 20\n30 PRINT TIMER-T;:T=TIMER:NEXT"
	report := runText(t, timesKeys, "A{WAIT 7}B{WAIT 300}C", Options{Engine: Native})
	assert.Equal(t, []string{"7", "300"}, strings.Fields(report.Transcript)[1:])

	report = runText(t, "10 X=X+1:GOTO 10", "{WAIT 600}{BREAK}", Options{Engine: Native})
	assert.Contains(t, report.Transcript, "BREAK IN 10")
	assert.InDelta(t, 10, report.Seconds, 0.1)

	report = runText(t, "10 X=X+1:GOTO 10", "", Options{Engine: Native, Limit: 500})
	assert.Equal(t, EndedLimit, report.Ended)
	assert.InDelta(t, 500, report.Seconds, 0.01)
}

func TestBig(t *testing.T) {
	for _, c := range []struct{ name, text, typed, want string }{
		{"numbers", "DIM A(100000),M(400,400):FOR I=0 TO 1E5:A(I)=I:NEXT:M(400,400)=A(99999)/2:PRINT M(400,400);", "", " 49999.5 "},
		{"strings", `CLEAR 200000:DIM A$(999):FOR I=0 TO 999:A$(I)=STRING$(250,"*")+STR$(I):NEXT:PRINT RIGHT$(A$(998),5);`, "", "* 998"},
		{"input", `DIM A(50000),A$(50000):INPUT N,A(N),A$(N),B$:PRINT A(40000);A$(40000);B$;`, "40000,7,X,Y\n", "? 40000,7,X,Y\n 7 XY"},
		{"using", `DIM A(9999):A(9999)=2.5:F$="#"+".##":PRINT USING F$;A(9999);`, "", "2.50"},
		{"files", `DIM A$(9999):A$(9999)=STRING$(3,65):OPEN"O",1,"F":WRITE#1,A$(9999),5:CLOSE:OPEN"I",1,"F":INPUT#1,A$(7),B(2):PRINT A$(7);B(2);`, "", "AAA 5 "},
		{"fields", `OPEN"D",1,"F",4:FIELD 1,4 AS F$(1):LSET F$(1)="ABC":PUT#1,1:A$=F$(1):LSET F$(1)="":PRINT A$;:GET#1,1:PRINT F$(1);`, "", "ABC ABC "},
		{"moved fields", `FOR I=1 TO 2:OPEN"D",I,HEX$(I),2:FIELD I,2 AS F$(I):NEXT:LSET F$(2)="AB":CLOSE 1:LSET F$(2)="CD":PUT#2,1:LSET F$(2)="":GET#2,1:PRINT F$(1);F$(2);`, "", "CD"},
		{"draw", `PMODE 4:PCLS:A$="R"+"9":DRAW"BM0,0"+"XA$;D2":DIM G(9):GET(0,0)-(15,3),G,G:PUT(16,8)-(31,11),G,PSET:PRINT PPOINT(25,10);`, "", " 1 "},
		{"clear", `DIM A(9999):A(5)=1:A$="X"+"Y":CLEAR:DIM A(5):PRINT A(5);A$;`, "", " 0 "},
		{"implicit", "A(9,9,9,9)=4:PRINT A(9,9,9,9);", "", " 4 "},
		{"bounds", "DIM A(70000):A(70001)=1", "", "?BS ERROR IN 10"},
		{"twice", "A(1)=1:DIM A(70000)", "", "?DD ERROR IN 10"},
		{"limit", "DIM A(30000,30000)", "", "?OM ERROR IN 10"},
	} {
		t.Run(c.name, func(t *testing.T) {
			assert.Equal(t, c.want, runText(t, "10 "+c.text, c.typed, Options{Engine: Native, Big: true, BlankDisk: true}).Transcript)
		})
	}
}

func TestBigRefusesAddresses(t *testing.T) {
	for _, text := range []string{"10 A(1)=1:PRINT VARPTR(A(1))", `10 A$="X":PRINT VARPTR(A$)`} {
		s := startText(t, text, "", Options{Engine: Native, Big: true})
		s.Advance(Forever)
		assert.ErrorIs(t, s.Close(), native.ErrHostAddress, text)
	}
	assert.Equal(t, " 129 \n", runText(t, "10 A=1:PRINT PEEK(VARPTR(A))", "", Options{Engine: Native, Big: true}).Transcript)
}

func TestBigArraysKeepAPollingLoopAlive(t *testing.T) {
	const text = "10 A(1)=A(1)+1:IF INKEY$=\"\" AND A(1)<500 THEN 10\n20 PRINT A(1);\n30 A(2)=1:IF INKEY$=\"\" THEN 30"
	report := runText(t, text, "", Options{Engine: Native, Big: true, Limit: 100})
	assert.Equal(t, " 500 ", report.Transcript)
	assert.Equal(t, EndedInput, report.Ended)
}

func TestCheckFindsAnInjectedFault(t *testing.T) {
	const text = "10 A=1.5:DIM B(3):GOSUB 30\n20 END\n30 B(2)=A*2:PRINT \"HI\":C$=\"A\"+\"B\":RETURN"
	for _, c := range []struct {
		statement string
		address   func(s *Session) uint16
		want      Difference
	}{
		{"A=1.5", func(s *Session) uint16 { return s.word(rom.VariablesStart) + 6 }, Difference{"the variable A", "1.5", "1.5000000005"}},
		{"B(2)=A*2", func(s *Session) uint16 { return s.word(rom.ArraysStart) + 17 }, Difference{"the variable B(2)", "3", "6"}},
		{`PRINT "HI"`, func(*Session) uint16 { return rom.Screen }, Difference{"the screen, at address 1024", "72", "73"}},
		{`C$="A"+"B"`, func(s *Session) uint16 { return s.word(rom.StringTop) }, Difference{"the variable C$", `"AB"`, `"AC"`}},
	} {
		leader := startText(t, text, "", Options{})
		checker := newChecker(leader)
		leader.watch(rom.Statement, func() {
			if checker.statement() == c.statement {
				checker.follower.ram[c.address(checker.follower)]++
			}
		})
		verdict := checker.run()
		assert.Equal(t, &c.want, verdict.Difference)
		assert.Equal(t, c.statement, verdict.Statement)
	}
}

func TestCheckGivesBothEnginesTheSameClock(t *testing.T) {
	const text = "10 X=RND(-TIMER-1):S=S+X*TIMER:IF INKEY$=\"\" THEN 10\n20 PRINT S"
	verdict := newChecker(startText(t, text, "{WAIT 30}A", Options{})).run()
	assert.Nil(t, verdict.Difference)
	assert.Positive(t, verdict.ROMOnly)
	assert.False(t, verdict.Repeatable)
}

// Whatever a program does to memory, the engine must neither panic nor hang.
func FuzzWildPokes(f *testing.F) {
	for seed := range uint64(60) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		text, _ := generate(seed)
		s := startText(t, text, "", Options{Engine: Native, Big: seed%3 == 0, Limit: 3})
		random := rand.New(rand.NewPCG(seed, 2))
		for s.Ended() == "" {
			s.Advance(s.machine.Now() + 100_000)
			targets := [][2]uint16{
				{rom.ProgramStart, rom.DataPointer + 2},
				{s.word(rom.ProgramStart), s.word(rom.VariablesStart)},
				{s.word(rom.VariablesStart), s.word(rom.ArraysStart) + 10},
				{s.word(rom.VariablesStart), s.word(rom.ArraysEnd)},
				{s.machine.Registers().S, s.word(rom.StackBase)},
			}
			target := targets[random.IntN(len(targets))]
			s.ram[target[0]+uint16(random.IntN(int(target[1]-target[0])+1))] += byte(1 << random.IntN(8))
			s.native.Interrupt()
		}
		assert.LessOrEqual(t, s.Report().Seconds, 10.0)
		s.Variables()
	})
}

// BenchmarkEngines times one pass of each workload.
func BenchmarkEngines(b *testing.B) {
	for name, text := range workloads(b, filepath.Join("testdata", "workloads")) {
		for _, engine := range []Engine{ROM, Native} {
			b.Run(name+"/"+engine.String(), func(b *testing.B) {
				runText(b, text, fmt.Sprintln(b.N), Options{Engine: engine, NoTranscript: true})
			})
		}
	}
}

// Hand-overs look at few of the variables, and now and then start afresh.
func TestManyVariablesAndHandOvers(t *testing.T) {
	var text strings.Builder
	for i := range 80 {
		fmt.Fprintf(&text, "%d %c%d=%d\n", i+1, 'A'+i/10, i%10, i)
	}
	text.WriteString("0 I=0:S=0\n300 FOR I=1 TO 300:A3=A3+S+0*JOYSTK(1):IF I=280 THEN H9=I:POKE VARPTR(A5),130\n310 S=A5-H9:NEXT\n")
	verdict, report := requireAgreement(t, "many variables", []byte(text.String()), 1, false)
	assert.Equal(t, EndedEnd, report.Ended)
	assert.Greater(t, verdict.Compared, verdict.ROMOnly)
}
