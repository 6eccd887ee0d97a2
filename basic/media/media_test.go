package media

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic/token"
	"coco/emulator/disk/jvc"
	"coco/emulator/disk/rsdos"
	"coco/emulator/tape"
	"coco/internal/shared"
)

const (
	source = "10 FOR I=1 TO 3:PRINT \"\x8f\";I:NEXT\n20 GOTO 10\n"
	base   = 0x1E01
)

var (
	image = token.Link([]token.Line{
		{Number: 10, Text: []byte("\x80 I\xb31 \xa5 3:\x87 \"\x8f\";I:\x8b")},
		{Number: 20, Text: []byte("\x81\xa5 10")},
	}, base)
	code = &Code{Segments: []Segment{{0x7000, []byte{0x86, 0x2A, 0x39}}}, Exec: 0x7001}
	// pak stores to the screen for ever.
	pak = []byte{0x8E, 0x04, 0x00, 0x86, 0xC1, 0xA7, 0x88, 0x20, 0x20, 0xFB}
)

func convert(t testing.TB, data []byte, c Conversion) []byte {
	t.Helper()
	a, err := Read(data)
	require.NoError(t, err)
	out, _, err := a.Convert(c)
	require.NoError(t, err)
	return out
}

func open(t *testing.T, data []byte, choice string) *Content {
	t.Helper()
	c, err := Open(data, choice)
	require.NoError(t, err)
	return c
}

func TestBasicSurvivesEveryPairOfForms(t *testing.T) {
	forms := []Conversion{{To: Text}, {To: Tokenized}, {To: CAS}, {To: CAS, ASCII: true}, {To: WAV}, {To: DSK}, {To: DSK, ASCII: true}}
	for _, first := range forms {
		data := convert(t, []byte(source), first)
		for _, second := range forms {
			converted := convert(t, data, second)
			c := open(t, converted, "")
			assert.Equal(t, second.To, c.Form)
			assert.Equal(t, image, c.Basic(token.Extended, base), "%v to %v", first, second)
			assert.Equal(t, source, string(convert(t, converted, Conversion{To: Text})))
		}
	}
}

func TestMachineCodeSurvivesEveryForm(t *testing.T) {
	apart := &Code{Segments: []Segment{{0x400, []byte{1}}, {0x7000, []byte{2}}}, Exec: 0x7000}
	for _, want := range []*Code{code, apart} {
		data := want.Bytes()
		for _, form := range []Form{CAS, DSK, WAV, BIN} {
			data = convert(t, data, Conversion{To: form})
			assert.Equal(t, want, open(t, data, "").Code, form)
		}
	}
}

func TestDataSurvivesTapeAndDisk(t *testing.T) {
	for form, content := range map[Form]string{Text: "ONE\nTWO\n", Raw: "\x00\r\n\xff"} {
		cas, _, err := DataFile([]byte(content)).Convert(Conversion{To: CAS})
		require.NoError(t, err)
		assert.Equal(t, content, string(convert(t, convert(t, cas, Conversion{To: DSK}), Conversion{To: form})))
	}
}

func TestTokenizedFiles(t *testing.T) {
	wrongLinks := slices.Clone(image)
	wrongLinks[0], wrongLinks[1] = 0xFF, 0xFF
	for name, file := range map[string][]byte{
		"wrong links": withHeader(wrongLinks),
		"padded":      append(withHeader(image), 0x1A, 0x1A),
		"no end mark": withHeader(image[:len(image)-2]),
		"no header":   image,
	} {
		assert.Equal(t, image, open(t, file, "").Basic(token.Extended, base), name)
	}
	withCode := append(slices.Clone(image), 0x86, 0x39)
	assert.Equal(t, withCode, open(t, withHeader(withCode), "").Basic(token.Extended, base))
}

func TestCartridges(t *testing.T) {
	padded := func(code []byte, size int, filler byte) []byte {
		return append(slices.Clone(code), bytes.Repeat([]byte{filler}, size-len(code))...)
	}
	for _, file := range [][]byte{pak, padded(pak, 2048, 0xFF), padded(pak, 16384, 0), padded([]byte("DK\x7e\xc1\x00"), 8192, 0xFF)} {
		assert.Equal(t, file, open(t, file, "").Cartridge)
	}
	_, err := Open(padded(pak, 32768, 0xFF), "")
	assert.ErrorContains(t, err, "CoCo 3")
}

func TestMissingStartAddressIsGuessed(t *testing.T) {
	c := open(t, (&Code{Segments: code.Segments}).Bytes(), "")
	assert.EqualValues(t, 0x7000, c.Code.Exec)
	assert.Contains(t, c.Notes[0], "$7000")
}

// library returns a tape or disk with GAME in BASIC, GAME in machine code and data.
func library(t testing.TB, form Form) []byte {
	out := convert(t, []byte(source), Conversion{To: form, Name: "game"})
	out = convert(t, code.Bytes(), Conversion{To: form, Name: "game", Existing: out})
	out, _, err := DataFile([]byte("1\n")).Convert(Conversion{To: form, Name: "scores", Existing: out})
	require.NoError(t, err)
	return out
}

func TestChoosing(t *testing.T) {
	disk, cas := library(t, DSK), library(t, CAS)
	for _, choice := range []string{"GAME.BAS", "game/bas", "1"} {
		assert.NotNil(t, open(t, disk, choice).Image, choice)
	}
	assert.NotNil(t, open(t, cas, "game").Image)
	second := open(t, cas, "2")
	assert.Equal(t, code, second.Code)
	assert.Equal(t, tape.NameBlock, second.Tape.Blocks[second.TapeNext].Type)

	for choice, message := range map[string]string{
		"":           "it holds several files: GAME.BAS, GAME.BIN",
		"GAME":       `"GAME" does not name one of its files: GAME.BAS, GAME.BIN`,
		"SCORES.DAT": "SCORES.DAT: it holds data, not a program",
	} {
		_, err := Open(disk, choice)
		assert.EqualError(t, err, message)
	}
}

func TestPictureInDirectoryIsNoFile(t *testing.T) {
	image, err := jvc.Parse(convert(t, []byte(source), Conversion{To: DSK}))
	require.NoError(t, err)
	volume, err := rsdos.Mount(image)
	require.NoError(t, err)
	require.NoError(t, volume.Add(rsdos.Entry{Name: rsdos.Name{0x8F, 0x8F}, First: 5}))
	assert.Empty(t, open(t, image.Bytes(), "").Notes)
}

func TestOpenRefuses(t *testing.T) {
	cas, disk := convert(t, []byte(source), Conversion{To: CAS}), convert(t, []byte(source), Conversion{To: DSK})
	looping := slices.Clone(disk)
	looping[(rsdos.DirectoryTrack*jvc.SectorsPerTrack+1)*jvc.SectorSize+32] = 32
	dataOnly, _, err := DataFile([]byte("1")).Convert(Conversion{To: CAS})
	require.NoError(t, err)
	var huge strings.Builder
	for i := range 200 {
		fmt.Fprintf(&huge, "%d REM %s\n", i, strings.Repeat("X", 200))
	}
	dragon := token.Link([]token.Line{{Number: 10, Text: []byte("A \xcb 1:\x81\xbc 10")}}, base)
	for cause, file := range map[string][]byte{
		"empty":                            nil,
		"no numbered lines":                []byte("hello"),
		"not a listing":                    append(make([]byte, 4096), 1),
		"too big for memory":               []byte(huge.String()),
		"block 2 of the tape is cut short": cas[:len(cas)-12],
		"the tape holds no files":          cas[:100],
		"use it with --tape":               dataOnly,
		"track 17 sector 2 loops":          looping,
		"track 17 sector 2 is missing":     disk[:40*jvc.SectorSize],
		"the disk holds no files":          jvc.Blank().Bytes(),
		"no Disk BASIC allocation table":   make([]byte, jvc.StandardSize),
		"program is cut short":             withHeader(image)[:20],
		"cut short in segment 1":           code.Bytes()[:7],
		"before its start address":         code.Bytes()[:10],
		"past the end of memory":           (&Code{Segments: []Segment{{0xFFFF, []byte{1, 2}}}}).Bytes(),
		"tokenized for a Dragon":           withHeader(dragon),
		"DragonDOS":                        []byte("\x55\x01\x24\x01\x00\x05\x8b\x8d\xaa\x00\x00"),
	} {
		_, err := Open(file, "")
		assert.ErrorContains(t, err, cause)
	}
}

func TestOpenRefusesNoise(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for _, size := range []int{100, 256, 2048, 8192, 16384} {
		for range 300 {
			noise := make([]byte, size)
			_, _ = random.Read(noise)
			_, err := Open(noise, "")
			require.Error(t, err, "% x", noise[:16])
		}
	}
}

func TestConvertLosesNothingSilently(t *testing.T) {
	long := "10 REM " + strings.Repeat("X", 250)
	cas := convert(t, []byte(source), Conversion{To: CAS})
	for cause, c := range map[string]struct {
		in []byte
		Conversion
	}{
		"the output exists already":       {[]byte(source), Conversion{To: Text, Existing: []byte("other")}},
		"is not a CAS file":               {[]byte(source), Conversion{To: CAS, Existing: []byte("other")}},
		"is not a disk":                   {[]byte(source), Conversion{To: DSK, Existing: cas}},
		"GAME.BAS exists already":         {[]byte(source), Conversion{To: DSK, Name: "GAME", Existing: library(t, DSK)}},
		"two files would be named":        {slices.Concat(cas, cas), Conversion{To: DSK}},
		"it holds several files":          {library(t, DSK), Conversion{To: Text}},
		"line 10 has more than 249":       {[]byte(long), Conversion{To: CAS, ASCII: true}},
		"machine code cannot be written":  {code.Bytes(), Conversion{To: Text}},
		"cut short":                       {cas[:len(cas)-12], Conversion{To: DSK}},
		"a cartridge cannot be put on a ": {pak, Conversion{To: DSK}},
	} {
		a, err := Read(c.in)
		require.NoError(t, err)
		_, _, err = a.Convert(c.Conversion)
		assert.ErrorContains(t, err, cause)
	}
}

func TestTextThatDiffersIsNoted(t *testing.T) {
	crunched := token.Link([]token.Line{{Number: 7, Text: []byte("\x85A\xb3B\xa7\x8a")}}, base) // IFA=BTHENEND
	a, err := Read(withHeader(append(crunched, 0x39)))
	require.NoError(t, err)
	_, notes, err := a.Convert(Conversion{To: Text})
	require.NoError(t, err)
	require.Len(t, notes, 2)
	assert.Contains(t, notes[0], "after the last line")
	assert.Contains(t, notes[1], "line 7")
}

func TestNeeds(t *testing.T) {
	for line, want := range map[string]Need{
		`SAVE"A"`: NeedsDisk, `IF A THEN LOADM F$`: NeedsDisk, `OPEN"O",#1,"A"`: NeedsDisk, `PRINT #2,A`: NeedsDisk,
		`LSET A$=B$`: NeedsDisk, `A$=MKN$(1)`: NeedsDisk, `RUN "B"`: NeedsDisk,
		`WIDTH 80`: NeedsCoCo3, `LOCATE 1,2`: NeedsCoCo3, `CLS:HSCREEN2`: NeedsCoCo3, `ON BRK GOTO 5`: NeedsCoCo3, `A=LPEEK(99999)`: NeedsCoCo3,
		`WIDTH=80`: "", `SAVED(1)=2`: "", `PRINT "X:SAVE":REM :KILL`: "", `OPEN"O",#-1,"A"`: "", `PRINT #-2,FILES`: "",
	} {
		need, _ := Needs(token.Tokenize([]byte(line), token.Extended), token.Extended)
		assert.Equal(t, want, need, line)
	}
	need, keyword := Needs([]byte{byte(token.Kill)}, token.Extended)
	assert.Equal(t, []any{NeedsDisk, "KILL"}, []any{need, keyword})
	need, keyword = Needs([]byte("\xe4 2"), token.Disk)
	assert.Equal(t, []any{NeedsCoCo3, "HSCREEN"}, []any{need, keyword})
	need, _ = Needs(token.Tokenize([]byte(`SAVE"A"`), token.Disk), token.Disk)
	assert.Empty(t, need)
}

func TestMediaOfTheGenuineROMs(t *testing.T) {
	read := func(name string) []byte {
		data, err := os.ReadFile(shared.Path(t, "media", name))
		require.NoError(t, err)
		return data
	}
	want := open(t, read("program.bas"), "").Basic(token.Extended, base)
	for _, c := range [][2]string{{"tokenized.cas"}, {"ascii.cas"}, {"tokenized.wav"}, {"files.dsk", "SQUARES"}, {"files.dsk", "SQUARESA"}} {
		assert.Equal(t, want, open(t, read(c[0]), c[1]).Basic(token.Extended, base), c)
	}
	assert.Equal(t, open(t, read("binary.cas"), "").Code, open(t, read("files.dsk"), "STAR").Code)
	assert.Equal(t, read("program.bas"), convert(t, read("tokenized.cas"), Conversion{To: Text}))
	assert.Equal(t, read("ascii.cas")[:casName], convert(t, read("program.bas"), Conversion{To: CAS, ASCII: true, Name: "SQUARES"})[:casName])
}

// casName is the length of a CAS file up to the addresses in its name block.
const casName = 232 + 4 + 11

func TestADataFileIsTextHoweverItWasSaved(t *testing.T) {
	for _, saved := range []string{"1\n2", "\ufeff1\r\n2\r\n\x1a", "\xFF\xFE1\x00\n\x002\x00"} {
		assert.Equal(t, []File{{Kind: Data, ASCII: true, Data: []byte("1\r2\r")}}, DataFile([]byte(saved)).Files, "%q", saved)
	}
	assert.Equal(t, []File{{Kind: Data, Data: []byte("\x00\n")}}, DataFile([]byte("\x00\n")).Files)
}

func FuzzOpen(f *testing.F) {
	for _, seed := range [][]byte{[]byte(source), withHeader(image), image, code.Bytes(), pak, library(f, CAS)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := Open(data, "")
		if err != nil {
			return
		}
		require.True(t, c.Basic(token.Disk, base) != nil || c.Code != nil || c.Cartridge != nil)
		a, err := Read(data)
		require.NoError(t, err)
		for _, form := range []Form{Text, CAS, DSK} {
			if out, _, err := a.Convert(Conversion{To: form}); err == nil && form != Text {
				back, err := Read(out)
				require.NoError(t, err)
				require.Len(t, back.Files, len(a.Files))
			}
		}
	})
}
