package tape

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	_ "coco/internal/seeded"
	"coco/internal/shared"
)

// sample has every byte value, and so a false sync and a false cue mark among its data.
func sample() File {
	data := []byte("U<[CUE")
	for i := range 300 {
		data = append(data, byte(i))
	}
	return File{Name: "SAMPLE", Kind: MachineCode, Exec: 0x7001, Load: 0x7000, Data: data, End: 4}
}

func record(t testing.TB, onto []byte, files ...File) []byte {
	for _, f := range files {
		var err error
		onto, err = Append(onto, f.Blocks())
		require.NoError(t, err)
	}
	return onto
}

func filesIn(t testing.TB, file []byte) []File {
	tape, err := Parse(file)
	require.NoError(t, err)
	return tape.Files()
}

func TestAnyFilesSurviveCAS(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		var want []File
		end := 0
		for range rapid.IntRange(1, 3).Draw(r, "files") {
			f := File{
				Name:   rapid.StringMatching(`[A-Z0-9]{0,8}`).Draw(r, "name"),
				Kind:   Kind(rapid.IntRange(0, 2).Draw(r, "kind")),
				Gapped: rapid.Bool().Draw(r, "gapped"),
				Load:   rapid.Uint16().Draw(r, "load"),
				Data:   rapid.SliceOfN(rapid.Byte(), 1, 600).Draw(r, "data"),
			}
			end += len(f.Blocks())
			f.End = end
			want = append(want, f)
		}
		assert.Equal(r, want, filesIn(t, record(t, nil, want...)))
	})
}

func TestCASAsOtherToolsWriteIt(t *testing.T) {
	cas := record(t, nil, sample())
	shifted := make([]byte, len(cas)+1)
	for i, c := range cas {
		shifted[i] |= c << 3
		shifted[i+1] = c >> 5
	}
	for name, file := range map[string][]byte{
		"not on byte boundaries": shifted,
		"noise first":            append([]byte{0, 0, 0xF3, 0x17}, cas...),
		"no last filler":         cas[:len(cas)-1],
		"cue section":            append(slices.Clone(cas), "[CUE U<\x01\x05 CUE]"...),
	} {
		assert.Equal(t, []File{sample()}, filesIn(t, file), name)
		longer := record(t, file, sample())
		assert.True(t, bytes.HasPrefix(longer, file), name)
		assert.Equal(t, sample().Data, filesIn(t, longer)[1].Data, name)
	}
}

func TestDamageNamesTheBlock(t *testing.T) {
	long := sample()
	long.Data = bytes.Repeat(long.Data[6:], 3)
	cas := record(t, nil, long)
	const firstData, blockSize = 2*casLeader + 21, maxPayload + 6
	changed := func(at int) []byte {
		file := slices.Clone(cas)
		file[at] ^= 0x10
		return file
	}
	for cause, file := range map[string][]byte{
		"block 2 of the tape has a wrong checksum":                changed(firstData + 10),
		"block 3 of the tape follows a block that cannot be read": changed(firstData + blockSize + 1),
		"block 3 of the tape is cut short":                        cas[:firstData+blockSize+50],
		"block 2 of the tape is the last of a file":               cas[:firstData+blockSize],
		"block 1 of the tape has no name block":                   cas[casLeader+21:],
	} {
		assert.ErrorContains(t, filesIn(t, file)[0].Damage, cause)
		files := filesIn(t, record(t, file, sample()))
		assert.NoError(t, files[len(files)-1].Damage, "a later recording is whole")
	}
}

// blankIn returns a WAV file with no samples in another format.
func blankIn(coding, channels, bits, rate int) []byte {
	file := SoundWAV(nil)
	le.PutUint16(file[20:], uint16(coding))
	le.PutUint16(file[22:], uint16(channels))
	le.PutUint32(file[24:], uint32(rate))
	le.PutUint16(file[34:], uint16(bits))
	return file
}

func TestWAVFormats(t *testing.T) {
	for _, c := range []struct{ coding, channels, bits, rate int }{
		{codingInteger, 1, 8, 8000}, {codingInteger, 1, 8, 9600}, {codingInteger, 2, 8, 11025},
		{codingInteger, 1, 16, 22050}, {codingInteger, 2, 16, 48000}, {codingInteger, 1, 24, 96000},
		{codingInteger, 1, 32, 16000}, {codingFloat, 2, 32, 44100},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			once := record(t, blankIn(c.coding, c.channels, c.bits, c.rate), sample())
			assert.Equal(t, []File{sample()}, filesIn(t, once))
			twice := record(t, once, sample())
			assert.True(t, bytes.HasPrefix(twice[44:], once[44:len(once)-1]), "the old sound is kept")
			assert.Len(t, filesIn(t, twice), 2)
		})
	}
}

func TestWornRecordings(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, c := range map[string]struct {
		rate int // when played at SampleRate, this sets the speed
		wear func(n int, v float64) float64
	}{
		"inverted": {SampleRate, func(_ int, v float64) float64 { return -v }},
		"quiet":    {SampleRate, func(_ int, v float64) float64 { return v / 100 }},
		"offset":   {SampleRate, func(_ int, v float64) float64 { return v/4 + 0.6 }},
		"clipped":  {SampleRate, func(_ int, v float64) float64 { return max(min(9*v, 0.5), -0.5) }},
		"hiss":     {SampleRate, func(_ int, v float64) float64 { return v + 0.04*random.NormFloat64() }},
		"hum":      {SampleRate, func(n int, v float64) float64 { return v + 0.2*math.Sin(float64(n)*2*math.Pi*60/SampleRate) }},
		"fading":   {SampleRate, func(n int, v float64) float64 { return v * (0.6 + 0.4*math.Sin(float64(n)/900)) }},
		"slow":     {SampleRate * 5 / 4, func(_ int, v float64) float64 { return v }},
		"double":   {SampleRate / 2, func(_ int, v float64) float64 { return v }},
	} {
		var samples []int16
		modulate(sample().Blocks(), c.rate, func(v float64) { samples = append(samples, int16(32767*c.wear(len(samples), v))) })
		assert.Equal(t, []File{sample()}, filesIn(t, SoundWAV(samples)), name)
	}
}

func TestPauseBeforeEachBlock(t *testing.T) {
	for pausedHalf := range 2 {
		var d demodulator
		now := 0.0
		for i, b := range sample().Blocks() {
			stream := b.framed(romLeader * max(1-i, 0))
			for half := range 16 * len(stream) {
				now += cycleLength(stream[half/16]>>(half/2%8)&1) / 2
				if half == pausedHalf {
					now += 0.005
				}
				d.cross(now)
			}
		}
		assert.Equal(t, []File{sample()}, (&Tape{d.blocks}).Files())
	}
}

func TestStereoWithOneChannelRecorded(t *testing.T) {
	file := record(t, blankIn(codingInteger, 2, 16, 22050), sample())
	for at := 44; at < len(file); at += 4 {
		file[at], file[at+1] = 0, 0
	}
	assert.Equal(t, []File{sample()}, filesIn(t, file))
}

func TestCutWAV(t *testing.T) {
	file := record(t, SoundWAV(nil), sample())
	assert.ErrorContains(t, filesIn(t, file[:len(file)*3/4])[0].Damage, "block 2 of the tape is cut short")
}

func TestParseRefuses(t *testing.T) {
	for cause, file := range map[string][]byte{
		"not a CAS or WAV": []byte("10 PRINT"),
		"up to 2 MB":       bytes.Repeat([]byte{leaderByte}, MaxCASSize+1),
		"cut short":        SoundWAV(nil)[:30],
		"plain PCM":        blankIn(7, 1, 8, 8000),
		"0 channels":       blankIn(codingInteger, 0, 8, 8000),
		"samples a second": blankIn(codingInteger, 1, 8, 1),
	} {
		_, err := Parse(file)
		assert.ErrorContains(t, err, cause)
		_, err = Append(file, sample().Blocks())
		assert.ErrorContains(t, err, cause)
	}
}

func TestTapesOfTheGenuineROMs(t *testing.T) {
	read := func(name string) []byte {
		file, err := os.ReadFile(shared.Path(t, "media", name))
		require.NoError(t, err)
		return file
	}
	assert.Equal(t, filesIn(t, read("tokenized.cas"))[0].Data, filesIn(t, read("tokenized.wav"))[0].Data)
	for _, name := range []string{"tokenized.cas", "ascii.cas", "binary.cas", "data.cas"} {
		files := filesIn(t, read(name))
		require.Len(t, files, 1)
		assert.NoError(t, files[0].Damage)
		assert.Equal(t, read(name), record(t, nil, files...), name)
	}
}

func fuzzTape(t *testing.T, file []byte) {
	tape, err := Parse(file)
	if err != nil {
		return
	}
	added := File{Name: "NEW", Data: []byte{1, 2, 3}}
	files := filesIn(t, record(t, file, added))
	require.GreaterOrEqual(t, len(files), len(tape.Files()))
	require.Equal(t, added.Name, files[len(files)-1].Name)
}

func FuzzCAS(f *testing.F) {
	f.Add(record(f, nil, File{Name: "A", Gapped: true, Data: []byte("HELLO")}))
	f.Fuzz(fuzzTape)
}

func FuzzWAV(f *testing.F) {
	f.Add(append(blankIn(codingFloat, 1, 32, 8000), 1, 2, 3, 4))
	f.Add(record(f, blankIn(codingInteger, 1, 8, 8000), File{Name: "A"})[:12000])
	f.Fuzz(func(t *testing.T, file []byte) {
		if tape, err := Parse(file); err == nil {
			require.LessOrEqual(t, len(tape.Files()), len(tape.Blocks))
		}
	})
}
