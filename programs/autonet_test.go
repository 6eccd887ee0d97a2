package programs_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"coco/basic"
	"coco/emulator/disk/rsdos"
	"coco/internal/shared"
)

// Key scripts that start and end at autonet's menu.
const (
	readFirstFile = "R\n\n"
	createNetwork = "C "
	printCompared = "O8QMQ "
)

// noHurry is a limit, in emulated seconds, for programs that a real machine would run for weeks.
const noHurry = 1e8

// autonet runs the program on a disk that holds one data file.
func autonet(t *testing.T, data, script string, big bool) *basic.Report {
	t.Helper()
	options := withFile(data)
	options.Big, options.Limit = big, noHurry
	return run(t, "autonet", script, options)
}

// table makes a data file of random inputs from 0 to 1, each row led by its
// output. The function may change the inputs.
func table(rows, inputs int, output func(x []float64) float64) string {
	random := rand.New(rand.NewPCG(3, 4))
	var text strings.Builder
	x := make([]float64, inputs)
	for range rows {
		for i := range x {
			x[i] = random.Float64()
		}
		fmt.Fprintf(&text, "%.9g", output(x))
		for _, value := range x {
			fmt.Fprintf(&text, " %.9g", value)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func twisted(x []float64) float64 { return 3*x[0]*x[1] - 2*x[2]*x[2] + x[0] }

func rmse(t *testing.T, part string, report *basic.Report) float64 {
	t.Helper()
	found := numbersAfter(t, fmt.Sprintf("%-10s RMSE", part), report.Printer)
	require.Len(t, found, 1, report.Screen)
	return found[0]
}

func TestAutonetReadsFilesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	const script = readFirstFile + createNetwork + printCompared
	plain := table(16, 2, func(x []float64) float64 { return math.Sin(4*x[0]) - x[1] })
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(plain) }
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(swap("\n", "\r\n"))
	require.NoError(t, err)
	want := autonet(t, plain, script, false).Printer
	require.Contains(t, want, "\n   16 ")
	for name, data := range map[string]string{
		"tabs":              swap(" ", "\t"),
		"commas":            swap(" ", ","),
		"commas and spaces": swap(" ", " , ", "\n", ",\n"),
		"semicolons":        swap(" ", ";"),
		"quotes":            `"` + strings.TrimSuffix(swap(" ", `","`, "\n", "\"\n\""), `"`),
		"CR":                swap("\n", "\r"),
		"CRLF and Ctrl-Z":   swap("\n", "\r\n") + "\x1a",
		"no last line end":  strings.TrimSpace(plain),
		"blank rows":        "\n" + swap("\n", "\n \n,,\n"),
		"long lines":        swap(" ", strings.Repeat(" ", 150)),
		"exponents":         swap(" ", "e+000 +"),
		"title and header":  "Some examples\nY,LAG 1,LAG 2\n" + plain,
		"byte order mark":   "\ufeff" + plain,
		"UTF-16":            utf16,
	} {
		assert.Equal(t, want, autonet(t, data, script, false).Printer, name)
	}
}

func TestAutonetNamesWhatIsWrongWithAFile(t *testing.T) {
	t.Parallel()
	for data, want := range map[string]string{
		"1 2 3\n\n4 x 6\n":                "ROW 3, COLUMN 2: BAD CELL x",
		"1 2 3\r\n4 5\r\n":                "ROW 2, COLUMN 3: MISSING",
		"1 2\n3 4 5\n":                    "ROW 2, COLUMN 3: EXTRA",
		"1,2,3\n4,,6\n":                   "ROW 2, COLUMN 2: BAD CELL",
		"1,2\n,3,4\n":                     "ROW 2, COLUMN 1: BAD CELL",
		"1;2\n1,5;2\n":                    "ROW 2, COLUMN 1: BAD CELL 1,5",
		"7;0,5;0,25\n7;1;2\n":             "ROW 1, COLUMN 2: BAD CELL 0,5",
		"0,5\t1,5\n":                      "ROW 1: DECIMAL COMMAS?",
		"7 1,5\n":                         "ROW 1: DECIMAL COMMAS?",
		`"0,5","1,5"`:                     "ROW 1, COLUMN 1: BAD CELL 0,5",
		"\u22124 1\n":                     "ROW 1, COLUMN 1: BAD CELL",
		"\xFF\xFE\x12\x224\x00 \x001\x00": "ROW 1, COLUMN 1: BAD CELL",
		"1 2\nA B\n":                      "ROW 2, COLUMN 1: BAD CELL A",
		"1 1E99\n":                        "ROW 1, COLUMN 2: BAD CELL 1E99",
		"1 1E999999\n":                    "ROW 1, COLUMN 2: BAD CELL 1E999999",
		"1 1.2.3\n":                       "ROW 1, COLUMN 2: BAD CELL 1.2.3",
		"1 &HFF\n":                        "ROW 1, COLUMN 2: BAD CELL &HFF",
		"1 2\n3 \u22124\n":                "ROW 2, COLUMN 2: BAD CELL",
		"1 " + strings.Repeat("9", 300):   "ROW 1, COLUMN 2: BAD CELL 999",
		strings.Repeat("1 ", 26):          "MORE THAN 24 INPUTS",
		"1\n2\n3\n":                       "NEED 2 ROWS OF 2 NUMBERS",
		"":                                "NEED 2 ROWS OF 2 NUMBERS",
	} {
		assert.Contains(t, autonet(t, data, "R\n", false).Transcript, want, "%q", data)
	}
}

func TestAutonetAsksBeforeDroppingRows(t *testing.T) {
	t.Parallel()
	var data strings.Builder
	for row := 1; row <= 205; row++ {
		fmt.Fprintln(&data, 1000+row, 7)
	}
	assert.Contains(t, autonet(t, data.String(), "R\n D", false).Screen, "READ A DATA FILE FIRST")
	assert.Contains(t, autonet(t, data.String(), "R\nF\nD", false).Screen, "  1 1001 ")
	assert.Contains(t, autonet(t, data.String(), "R\nL\nD", false).Screen, "  1 1006 ")
}

func TestAutonetFitsAwkwardInputs(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name      string
		inputs    int
		output    func(x []float64) float64
		tolerance float64
	}{
		{"one input", 1, func(x []float64) float64 { return x[0] * x[0] }, 1e-7},
		{"binary", 2, func(x []float64) float64 { x[0], x[1] = math.Round(x[0]), math.Round(x[1]); return x[0] * x[1] }, 1e-7},
		{"constant input", 2, func(x []float64) float64 { x[0] = 0.1; return x[1] * x[1] }, 1e-7},
		{"all constant", 2, func(x []float64) float64 { x[0], x[1] = 0.1, 0; return 0.3 }, 1e-9},
		{"twins", 2, func(x []float64) float64 { x[1] = x[0]; return x[0] * x[1] }, 1e-7},
		{"near twins", 2, func(x []float64) float64 { y := x[1]; x[1] = x[0] + 1e-4*y; return y }, 1e-4},
		{"far from zero", 2, func(x []float64) float64 { y := x[0] * x[1]; x[0] += 1e4; return y }, 1e-4},
		{"huge and tiny", 2, func(x []float64) float64 { y := 1e14 * x[0] * x[1]; x[0] *= 1e14; x[1] *= 1e-14; return y }, 1e7},
	} {
		for _, method := range []string{"", "O7Q"} {
			report := autonet(t, table(40, c.inputs, c.output), readFirstFile+method+createNetwork+printCompared, false)
			assert.Less(t, rmse(t, "VALIDATION", report), c.tolerance, "%s %s", c.name, method)
		}
	}
}

func TestAutonetFollowsATrendBeyondItsTrainingRows(t *testing.T) {
	t.Parallel()
	level := 0.0
	data := table(100, 4, func(x []float64) float64 {
		level++
		for i := range x {
			x[i] = level + 3*x[i]
		}
		return level
	})
	report := autonet(t, data, readFirstFile+"O130\n260\nQ"+createNetwork+printCompared, true)
	assert.Less(t, rmse(t, "TEST", report), 2.0)
}

func TestAutonetStopsAsTheOptionsSay(t *testing.T) {
	t.Parallel()
	layers := func(options string) float64 {
		report := autonet(t, table(60, 3, twisted), readFirstFile+"O"+options+"QC", true)
		return numbersAfter(t, "\nLAYERS", report.Transcript)[0]
	}
	assert.Greater(t, layers(""), 2.0)
	assert.InDelta(t, 2, layers("62\n"), 0, "maximum layers")
	assert.InDelta(t, 1, layers("35\n"), 0, "minimum error")
	assert.InDelta(t, 1, layers("45\n"), 0, "minimum gain")
	assert.InDelta(t, 1, layers("599.9\n"), 0, "minimum percentage")
}

func TestAutonetSavesAndExportsTheSameNetwork(t *testing.T) {
	t.Parallel()
	const calculate = "K.25\n1.5\n-.125\nQ\n"
	options := basic.Options{Disk: t.TempDir(), Limit: noHurry}
	file := func(name string) string { return filepath.Join(options.Disk, name) }
	output := func(script string) float64 {
		outputs := numbersAfter(t, "OUTPUT =", run(t, "autonet", script+calculate+"Q", options).Transcript)
		require.Len(t, outputs, 3)
		return outputs[2]
	}
	require.NoError(t, os.WriteFile(file("IN.DAT"), []byte(table(60, 3, twisted)), 0o600))
	want := output(readFirstFile + createNetwork + "S\nX\n")
	assert.InDelta(t, want, output("L\n"), 0)
	assert.NoFileExists(t, file("AUTONET.TMP"))

	subroutine, err := os.ReadFile(file("IN.BAS"))
	require.NoError(t, err)
	caller, err := basic.Parse(append([]byte("10 X(2)=.25:X(3)=1.5:X(4)=-.125:GOSUB 60000:GOSUB 60000:PRINT\"Y\"Y:END\n"), subroutine...))
	require.NoError(t, err)
	report, err := basic.Run(caller, basic.Options{})
	require.NoError(t, err)
	assert.Equal(t, []float64{want}, numbersAfter(t, "Y", report.Transcript))
}

func TestAutonetRefusesADamagedNetwork(t *testing.T) {
	t.Parallel()
	const good = "AUTONET NETWORK\n3 1 1 8 12\n.5 .5\n.5 .5\n.5 .5\n0 0 0 0 0 -1 2 3\n"
	load := func(text string) string {
		return run(t, "autonet", "L\nK1\n0\n", basic.Options{Files: fstest.MapFS{"A.NET": {Data: []byte(text)}}}).Transcript
	}
	assert.Equal(t, []float64{0.5, 1}, numbersAfter(t, "OUTPUT =", load(good)))
	for _, change := range [][2]string{{"2 3\n", "2 4\n"}, {"2 3\n", "2\n"}, {".5 .5", ".5 0"}, {"3 1 1", "3 4 1"}, {"3 1 1", "3 1 2"}, {"-1", "1E99"}, {good, ""}} {
		assert.Contains(t, load(strings.Replace(good, change[0], change[1], 1)), "IS DAMAGED", change)
	}
}

func TestAutonetFitsTheManualsLargestTableIn32K(t *testing.T) {
	t.Parallel()
	header := strings.Repeat("HEADING ", 25) + "\n"
	data := header + table(150, 24, func(x []float64) float64 { return x[4]*x[23] + x[11] })
	report := autonet(t, data, readFirstFile+"O62\n9Q"+createNetwork+printCompared+"DQN G   S\nX\nL\nTQ K\n", false)
	assert.Less(t, rmse(t, "VALIDATION", report), 0.1)
	assert.Contains(t, report.Screen, "OUTPUT =")
}

func TestAutonetReadsAFileLargerThanADisk(t *testing.T) {
	t.Parallel()
	data := strings.TrimSpace(table(400, 50, func(x []float64) float64 { return x[0] * x[49] }))
	report := autonet(t, data, readFirstFile+createNetwork+printCompared, true)
	assert.Contains(t, report.Transcript, "400 ROWS, 51 COLUMNS")
	assert.Less(t, rmse(t, "VALIDATION", report), 1e-7)
}

// The expected figures are the shared folder's, from float64 arithmetic.
func TestAutonetManualMethodMatchesTheBaselines(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		file               string
		train, test        int
		layers             float64
		validation, tested float64
	}{
		{"AIR.DAT", 72, 24, 1, 31.89, 59.26},
		{"SP500WL.DAT", 167, 56, 4, 4.72, 28.00},
		{"HRBL.DAT", 59, 20, 4, 1.21, 49.16},
		{"CHILL.DAT", 66, 0, 1, 2.56, 0},
		{"TANK.DAT", 36, 0, 1, 0.00087, 0},
	} {
		data, err := os.ReadFile(shared.Path(t, "data", c.file))
		require.NoError(t, err)
		options := fmt.Sprintf("O1%d\n2%d\n7Q", c.train, c.test)
		report := autonet(t, string(data), readFirstFile+options+createNetwork+printCompared, true)
		assert.Equal(t, []float64{c.layers}, numbersAfter(t, "\nLAYERS", report.Transcript), c.file)
		assert.InEpsilon(t, c.validation, rmse(t, "VALIDATION", report), 0.006, c.file)
		if c.test > 0 {
			assert.InEpsilon(t, c.tested, rmse(t, "TEST", report), 0.006, c.file)
		}
	}
}

func TestAutonetSurvivesAnyKeys(t *testing.T) {
	t.Parallel()
	noise := append(strings.Split("RDCSMOILTNGKXY123456789 \n\n\n\n", ""),
		"Q\n", "{UP}", "{DOWN}", "{LEFT}", "{RIGHT}", "{CLEAR}", "0\n", "2\n", "-1E15\n", "1E-30\n", "1E99\n", "&H\n", ".\n",
		"A/B:9\n", "\"\n", strings.Repeat("9", 260)+"\n")
	random := rand.New(rand.NewPCG(5, 6))
	for _, item := range strings.Repeat("RDCSMOLTNGKX", 2) {
		script := readFirstFile + createNetwork + "S\n" + string(item)
		for range 40 {
			script += noise[random.IntN(len(noise))]
		}
		autonet(t, table(6, 2, func(x []float64) float64 { return x[0] }), script, random.IntN(2) == 0)
	}
}

func TestAutonetReadsALargeFileOnAnImage(t *testing.T) {
	t.Parallel()
	data := strings.Repeat("1 2"+strings.Repeat(" ", 700)+"\r", 99) + "1234 5678"
	name, err := rsdos.ParseName("IN.DAT")
	require.NoError(t, err)
	volume := rsdos.Blank()
	require.NoError(t, volume.Write(rsdos.File{Name: name, Kind: rsdos.Data, ASCII: true}, []byte(data)))
	options := basic.Options{Disk: filepath.Join(t.TempDir(), "large.dsk"), Limit: noHurry}
	require.NoError(t, os.WriteFile(options.Disk, volume.Image().Bytes(), 0o600))
	assert.Regexp(t, `100 1234 +5678\s`, run(t, "autonet", readFirstFile+"D9", options).Screen)
}

func TestAutonetWorksIn32KOnAReadOnlyFolder(t *testing.T) {
	t.Parallel()
	options := basic.Options{Disk: readOnlyFolder(t, table(20, 3, twisted)), Limit: noHurry}
	report := run(t, "autonet", readFirstFile+createNetwork+"S\nQ", options)
	assert.Contains(t, report.Transcript, "\nLAYERS")
	assert.Contains(t, report.Transcript, "FULL OR READ-ONLY")
}
