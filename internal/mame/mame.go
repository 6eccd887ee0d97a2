// Package mame runs BASIC programs on the free ROM in MAME's coco2, which proves
// that the ROM is a real one and gives the emulator a peer to be timed against.
package mame

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"coco/basic"
	"coco/basic/token"
	"coco/rom"
)

//go:embed run.lua
var script string

// LapSeconds is the emulated length of a lap.
const LapSeconds = 20

// A Result is what MAME found when its time was up.
type Result struct {
	RAM []byte // addresses 0-32767
	// Speed is emulated time over processor time, with no video or sound output
	// and no throttle, in the fastest lap. MAME runs at half speed for its first
	// 30 emulated seconds or so, so a fair figure needs several laps.
	Speed float64
}

// Find returns the path of MAME, which Debian keeps outside the usual PATH.
func Find() (string, error) {
	if path, err := exec.LookPath("/usr/games/mame"); err == nil {
		return path, nil
	}
	return exec.LookPath("mame")
}

// Run boots MAME, loads a program, types some lines, and waits for the given
// number of laps.
func Run(program *basic.Program, typed []string, laps int) (*Result, error) {
	path, err := Find()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "coco-mame")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)

	if err := os.Mkdir(filepath.Join(dir, "coco2"), 0o755); err != nil {
		return nil, err
	}
	for name, data := range map[string][]byte{
		"coco2/extbas11.rom": rom.Basic()[:basic.ROMSize],
		"coco2/bas12.rom":    rom.Basic()[basic.ROMSize:],
		"run.lua":            []byte(job(program, typed, laps) + script),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return nil, err
		}
	}
	const spare = 60 // emulated seconds, after which MAME stops even if the script has failed
	cmd := exec.Command(path, "coco2", "-noreadconfig", "-rompath", ".", "-ext", "", "-skip_gameinfo",
		"-video", "none", "-sound", "none", "-nothrottle",
		"-autoboot_script", "run.lua", "-seconds_to_run", strconv.Itoa(laps*LapSeconds+spare))
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "SDL_VIDEODRIVER=dummy")
	log, runErr := cmd.CombinedOutput()
	result, err := os.ReadFile(filepath.Join(dir, "result"))
	if err != nil {
		return nil, fmt.Errorf("MAME left no result: %w\n%s", cmp.Or(runErr, err), log)
	}
	spent, ram, _ := bytes.Cut(result, []byte("\n"))
	cpuSeconds, err := strconv.ParseFloat(string(spent), 64)
	return &Result{RAM: ram, Speed: LapSeconds / cpuSeconds}, err
}

// programStart is where a machine without Disk BASIC keeps its program.
const programStart = 0x1E01

// job describes a run as a Lua table.
func job(program *basic.Program, typed []string, laps int) string {
	image := token.Link(program.Lines(token.Extended), programStart)
	end := programStart + len(image)
	return fmt.Sprintf("local job = {memory = {[%d] = %s, [%d] = %s}, typed = %s, laps = %d, lapSeconds = %d}\n",
		programStart, table("%d", image), rom.VariablesStart, table("%d", []int{end >> 8, end & 0xFF}), table("%q", typed), laps, LapSeconds)
}

func table[T any](format string, items []T) string {
	var fields strings.Builder
	for _, item := range items {
		fmt.Fprintf(&fields, format+",", item)
	}
	return "{" + fields.String() + "}"
}
