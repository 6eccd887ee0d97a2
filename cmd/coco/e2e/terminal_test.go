//go:build linux

package e2e

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/term"
)

// terminal is coco running on a pseudo-terminal.
type terminal struct {
	*user
	output
	keyboard *os.File
	coco     *exec.Cmd
	mode     *term.State // before coco started
}

func openTerminal(t *testing.T, program string, args ...string) *terminal {
	tty := &terminal{user: newUser(t)}
	tty.write("p.bas", program)
	keyboard, device, err := pty.Open()
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, errors.Join(device.Close(), keyboard.Close())) })
	require.NoError(t, pty.Setsize(keyboard, &pty.Winsize{Rows: 30, Cols: 80}))
	tty.mode, err = term.GetState(int(keyboard.Fd()))
	require.NoError(t, err)

	tty.keyboard, tty.coco = keyboard, tty.command(binary, append(args, "p.bas")...)
	tty.coco.Stdin, tty.coco.Stdout, tty.coco.Stderr = device, device, device
	tty.coco.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	require.NoError(t, tty.coco.Start())
	go func() { _, _ = io.Copy(&tty.output, keyboard) }()
	return tty
}

func (tty *terminal) press(keys string) {
	_, err := tty.keyboard.WriteString(keys)
	require.NoError(tty, err)
}

// finish requires an exit status, and the terminal as it was found.
func (tty *terminal) finish(status int) {
	tty.Helper()
	_ = tty.coco.Wait() // the status is checked next
	assert.Equal(tty, status, tty.coco.ProcessState.ExitCode(), tty.String())
	mode, err := term.GetState(int(tty.keyboard.Fd()))
	require.NoError(tty, err)
	assert.Equal(tty, tty.mode, mode)
}

func TestRunTakesKeysOneByOne(t *testing.T) {
	tty := openTerminal(t, `10 PRINT "GO"
20 A$=INKEY$:IF A$="" THEN 20 ELSE PRINT "<";A$;ASC(A$);">":GOTO 20`, "run")
	tty.await("GO", tty.String)
	tty.press("a")
	tty.await("<A 65 >\r\n", tty.String)
	tty.press("\x1b[A")
	tty.await("<^ 94 >", tty.String)
	tty.press("\x03")
	tty.await("BREAK IN 20", tty.String)
	tty.finish(0)
}

func TestRunTakesALoneEscapeAsBreak(t *testing.T) {
	tty := openTerminal(t, "10 PRINT \"GO\"\n20 GOTO 20", "run")
	tty.await("GO", tty.String)
	tty.press("\x1b")
	tty.await("BREAK IN 20", tty.String)
	tty.finish(0)
}

func TestRunTypesNothingForCtrlWithPunctuation(t *testing.T) {
	tty := openTerminal(t, `10 LINE INPUT "GO";A$:PRINT "<";A$;">"`, "run")
	tty.await("GO", tty.String)
	tty.press("a\x1d\x00b\n")
	tty.await("<AB>", tty.String)
	tty.finish(0)
	assert.NotContains(t, tty.String(), "\x1b", "a teletype draws nothing")
}

func TestRunBreaksAProgramThatNeverAsks(t *testing.T) {
	tty := openTerminal(t, "10 PRINT \"GO\"\n20 GOTO 20", "run")
	tty.await("GO", tty.String)
	tty.press("\x03")
	tty.await("BREAK IN 20", tty.String)
	tty.finish(0)
}

func TestRunRestoresTheTerminalWhenKilled(t *testing.T) {
	tty := openTerminal(t, "10 INPUT A", "run")
	tty.await("? ", tty.String)
	require.NoError(t, tty.coco.Process.Signal(syscall.SIGTERM))
	tty.finish(130)
}

func TestExitReportsAFailureFromOutsideBASIC(t *testing.T) {
	tty := openTerminal(t, "10 DIM A(1):PRINT VARPTR(A(1))", "--terminal", "--exit", "--big")
	tty.await("coco: VARPTR", tty.String)
	tty.finish(2)
}

func TestTerminalShowsTheMachine(t *testing.T) {
	tty := openTerminal(t, `10 INPUT "NAME";N$:PRINT "HELLO ";N$:EXEC 44539:PMODE 4:PCLS:SCREEN 1:CIRCLE(128,96),50:EXEC 44539`, "--terminal", "--exit", "--report", "r.json")
	tty.await("NAME?", tty.String)
	tty.press("an\x1b[200~n[x]\x1b[201~\r")
	tty.await("HELLO", tty.String)
	tty.press(" ")
	tty.await("▀", tty.String)
	tty.press(" ")
	tty.finish(0)
	assert.Contains(t, tty.read("r.json"), "HELLO ANn[x]")
}

func TestTerminalPastesAnyLineEnds(t *testing.T) {
	tty := openTerminal(t, `10 INPUT "GO";A$,B$,C$:PRINT A$;"/";B$;"/";C$`, "--terminal", "--exit", "--report", "r.json")
	tty.await("GO?", tty.String)
	tty.press("\x1b[200~1\r\n2\n3\r\x1b[201~")
	tty.finish(0)
	assert.Contains(t, tty.read("r.json"), "1/2/3")
}

func TestTerminalDrawsTextInBlack(t *testing.T) {
	for name, colourSet := range map[string]string{"green": "0", "orange": "1"} {
		t.Run(name, func(t *testing.T) {
			tty := openTerminal(t, `10 PRINT "HELLO":SCREEN 0,`+colourSet+`:EXEC 44539`, "--terminal", "--exit")
			tty.await("HELLO", tty.String)
			tty.press(" ")
			tty.finish(0)
			const blackInk, paper = `\x1b\[30m`, `\x1b\[(4|10)[0-9;]*m`
			assert.Regexp(t, blackInk+paper+"HELLO", tty.String())
		})
	}
}
