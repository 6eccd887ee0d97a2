package terminal

import (
	"unicode/utf8"

	"github.com/gdamore/tcell/v3"

	"coco/basic/keys"
)

var namedKeys = map[tcell.Key]keys.Char{
	tcell.KeyEnter: keys.Enter, tcell.KeyCtrlJ: keys.Enter,
	tcell.KeyEscape: keys.Break, tcell.KeyCtrlC: keys.Break,
	tcell.KeyBackspace: keys.Left, tcell.KeyLeft: keys.Left,
	tcell.KeyRight: keys.Right, tcell.KeyUp: keys.Up, tcell.KeyDown: keys.Down,
	tcell.KeyTab: keys.Clear, tcell.KeyHome: keys.Clear, tcell.KeyCtrlL: keys.Clear,
	tcell.KeyCtrlU: keys.Erase, tcell.KeyDelete: keys.Erase,
}

// char returns the CoCo's character for a key of the terminal.
func char(event *tcell.EventKey) (keys.Char, bool) {
	// Ctrl with punctuation types nothing; with Alt as well it is AltGr.
	if event.Key() == tcell.KeyRune && event.Modifiers()&(tcell.ModCtrl|tcell.ModAlt) != tcell.ModCtrl {
		r, _ := utf8.DecodeRuneInString(event.Str())
		return keys.FromRune(r)
	}
	c, ok := namedKeys[event.Key()]
	return c, ok
}
