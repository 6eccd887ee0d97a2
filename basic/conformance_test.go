package basic_test

import (
	"cmp"
	"encoding/hex"
	"encoding/json/v2"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
	"coco/basic/keys"
	"coco/internal/shared"
)

// recordedCase is what the genuine ROMs gave for NAME.bas, with NAME.in typed.
type recordedCase struct {
	basic.Report
	Program string              // if it is not NAME.bas
	Memory  map[string][]string // start address to rows of hex
	Cursor  int                 // a cell to ignore if the run ended waiting for input
	Disk    bool
}

func TestConformance(t *testing.T) {
	onEachEngine(t, func(t *testing.T, options basic.Options) {
		runRecorded(t, filepath.Join("testdata", "conformance", "*"), options)
	})
}

func TestArticleListings(t *testing.T) {
	onEachEngine(t, func(t *testing.T, options basic.Options) {
		runRecorded(t, shared.Path(t, "listings"), options)
	})
}

// The genuine ROMs check the machine, and the session's way of watching it, apart from the free ROM.
func TestGenuineROMs(t *testing.T) {
	folder := os.Getenv("COCO_ROMS")
	if folder == "" {
		t.Skip("needs the genuine ROMs (set COCO_ROMS)")
	}
	roms, err := basic.ReadROMs(folder)
	require.NoError(t, err)
	runRecorded(t, filepath.Join("testdata", "conformance", "*"), basic.Options{ROMs: roms})
}

func onEachEngine(t *testing.T, test func(*testing.T, basic.Options)) {
	for _, engine := range []basic.Engine{basic.ROM, basic.Native} {
		t.Run(engine.String(), func(t *testing.T) { test(t, basic.Options{Engine: engine}) })
	}
}

func runRecorded(t *testing.T, folders string, options basic.Options) {
	paths, err := filepath.Glob(filepath.Join(folders, "*.json"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		stem := strings.TrimSuffix(path, ".json")
		t.Run(filepath.Base(stem), func(t *testing.T) {
			t.Parallel()
			checkRecorded(t, stem, options)
		})
	}
}

func checkRecorded(t *testing.T, stem string, options basic.Options) {
	data, err := os.ReadFile(stem + ".json")
	require.NoError(t, err)
	var want recordedCase
	require.NoError(t, json.Unmarshal(data, &want, json.MatchCaseInsensitiveNames(true)))
	program, err := basic.Open(filepath.Join(filepath.Dir(stem), cmp.Or(want.Program, filepath.Base(stem)+".bas")), "")
	require.NoError(t, err)
	if options.Keys, err = keys.ReadFile(stem + ".in"); !errors.Is(err, fs.ErrNotExist) {
		require.NoError(t, err)
	}
	options.BlankDisk, options.Limit = want.Disk, 4*want.Seconds+120

	session, err := basic.Start(program, options)
	require.NoError(t, err)
	session.Advance(basic.Forever)
	require.NoError(t, session.Close())

	got := session.Report()
	if got.Error != nil {
		got.Error.Text = ""
	}
	assert.Equal(t, want.Transcript, got.Transcript)
	assert.Equal(t, want.Printer, got.Printer)
	assert.Equal(t, want.Ended, got.Ended)
	assert.Equal(t, want.Error, got.Error)
	ram := session.Machine().RAM()
	for key, rows := range want.Memory {
		start, err := strconv.Atoi(key)
		require.NoError(t, err)
		cells, err := hex.DecodeString(strings.Join(rows, ""))
		require.NoError(t, err)
		for i, cell := range cells {
			if address := start + i; ram[address] != cell && (want.Ended != basic.EndedInput || address != want.Cursor) {
				require.Equal(t, cell, ram[address], "memory at %d", address)
			}
		}
	}
}
