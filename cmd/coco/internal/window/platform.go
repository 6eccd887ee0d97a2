//go:build !js

package window

import (
	"github.com/atotto/clipboard"

	"coco/cmd/coco/internal/console"
)

func writeClipboard(text string) error { return clipboard.WriteAll(text) }

func pasteClipboard(c *console.Console) {
	if text, err := clipboard.ReadAll(); err != nil {
		c.Send(console.Notice("Nothing was pasted: " + err.Error()))
	} else {
		c.Send(console.Paste(text))
	}
}

// listenForPaste has nothing to do on a desktop, where the keys ask for the clipboard.
func listenForPaste(*console.Console) {}

// announce has nothing to do on a desktop, where "coco run" serves screen readers.
func announce(*console.View) {}
