//go:build unix

package terminal

import "github.com/gdamore/tcell/v3"

// newScreen uses stdin and stdout, which need not be the process's controlling terminal.
func newScreen() (tcell.Screen, error) {
	tty, err := tcell.NewStdIoTty()
	if err != nil {
		return nil, err
	}
	return tcell.NewTerminfoScreenFromTty(tty)
}
