//go:build linux

package e2e

import (
	"bufio"
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// openWindow starts a display of the user's own, and coco on it.
func openWindow(t *testing.T, program string, args ...string) (*user, *exec.Cmd) {
	u := newUser(t, "Xvfb", "xdotool", "xclip", "setxkbmap")
	server := u.command("Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset")
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) }
	numbers, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	number, err := bufio.NewReader(numbers).ReadString('\n')
	require.NoError(t, err)
	u.env = append(u.env, "DISPLAY=:"+strings.TrimSpace(number))

	if program != "" {
		u.write("p.bas", program)
		args = append(args, "p.bas")
	}
	coco := u.command(binary, args...)
	coco.Stderr = t.Output()
	require.NoError(t, coco.Start())
	u.run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^coco$", "windowfocus", "--sync")
	return u, coco
}

// screen copies the screen as text, as F7 does.
func (u *user) screen() string {
	u.run("xdotool", "key", "F7")
	text, _ := u.command("xclip", "-out", "-selection", "clipboard").Output()
	return string(text)
}

func TestWindowRecordsOverlappingKeysForReplay(t *testing.T) {
	const text = "all good committees"
	u, coco := openWindow(t, `10 SOUND 89,1:PRINT "READY":T=TIMER
20 A$=INKEY$:IF A$="" THEN 20
30 U=TIMER:B$=B$+A$:PRINT U-T;:T=U:IF A$<>"." THEN 20
40 PRINT B$`, "open", "--exit", "--record", "keys.in", "--report", "live.json")
	u.await("READY", u.screen)

	var strokes []string
	previous := "shift"
	for key := range strings.SplitSeq(text, "") {
		if key == " " {
			key = "space"
		}
		if key == previous {
			strokes = append(strokes, "keyup", key, "sleep", ".1", "keydown", key, "sleep", ".1")
		} else {
			strokes = append(strokes, "keydown", key, "sleep", ".03", "keyup", previous, "sleep", ".07")
		}
		previous = key
	}
	u.run("xdotool", append(strokes, "keyup", previous, "key", "period")...)
	require.NoError(t, coco.Wait())

	assert.Contains(t, u.read("live.json"), strings.ToUpper(text)+".")
	u.run(binary, "run", "p.bas", "--input", "keys.in", "--report", "replay.json")
	assert.Equal(t, u.read("live.json"), u.read("replay.json"))
}

func TestWindowTypesByCharacterOnAnyLayout(t *testing.T) {
	u, coco := openWindow(t, `10 LINE INPUT "READY";A$`, "--exit", "--report", "r.json")
	u.await("READY", u.screen)
	u.run("setxkbmap", "de")
	u.run("xdotool", "key", "--delay", "150", "z", "Y", "at", "bracketleft", "backslash", "equal", "dead_circumflex", "space", "x", "BackSpace", "Return")
	require.NoError(t, coco.Wait())
	assert.Contains(t, u.read("r.json"), `READYZY@[\\=^X\b\n`)
}

func TestWindowPastesAndKeepsTheProgram(t *testing.T) {
	u, coco := openWindow(t, "")
	var listing strings.Builder
	for line := 1; line <= 600; line++ {
		fmt.Fprintf(&listing, "%d A$=\"[a\\%d]\"\n", line, line)
	}
	u.await("OK", u.screen)
	clip := u.command("xclip", "-in", "-selection", "clipboard")
	clip.Stdin = strings.NewReader(listing.String())
	require.NoError(t, clip.Run())
	u.run("xdotool", "key", "ctrl+v")
	u.await("600 A$", func() string {
		u.run("xdotool", "sleep", "1", "key", "F3", "sleep", ".2")
		saved, _ := u.command("sh", "-c", "cat program-*.bas && rm program-*.bas").Output()
		return string(saved)
	})
	u.run("xdotool", "key", "--delay", "100", "1", "Return")
	u.await("\n1\n", u.screen)
	u.run("xdotool", "key", "F8", "F10")
	require.NoError(t, coco.Wait())

	_, rest, _ := strings.Cut(listing.String(), "\n")
	assert.Equal(t, rest, u.read("coco/programs/unsaved.bas"))
	assert.Contains(t, u.read("screen-1.png"), "PNG")
}

func TestNoDisplay(t *testing.T) {
	out, err := newUser(t).command(binary, "open", "neuron").CombinedOutput()
	assert.EqualError(t, err, "exit status 2")
	assert.Contains(t, string(out), `use --terminal or "coco run"`)
}
