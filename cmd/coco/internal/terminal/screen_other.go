//go:build !unix

package terminal

import "github.com/gdamore/tcell/v3"

func newScreen() (tcell.Screen, error) { return tcell.NewScreen() }
