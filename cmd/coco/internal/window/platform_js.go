package window

import (
	"errors"
	"strings"
	"syscall/js"

	"coco/basic/screen"
	"coco/cmd/coco/internal/console"
)

func writeClipboard(text string) error {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if clipboard.IsUndefined() {
		return errors.New("the browser allows copying only on a secure page")
	}
	clipboard.Call("writeText", text)
	return nil
}

// pasteClipboard has nothing to do in a browser, which sends a paste event.
func pasteClipboard(*console.Console) {}

// listenForPaste keeps the paste keys from Ebitengine, which would cancel the paste.
func listenForPaste(c *console.Console) {
	const capture = true
	js.Global().Call("addEventListener", "keydown", js.FuncOf(func(_ js.Value, args []js.Value) any {
		event := args[0]
		key := strings.ToLower(event.Get("key").String())
		if key == "v" && (event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool()) || key == "insert" {
			event.Call("stopPropagation")
		}
		return nil
	}), capture)
	js.Global().Call("addEventListener", "paste", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go c.Send(console.Paste(args[0].Get("clipboardData").Call("getData", "text").String()))
		return nil
	}))
}

// announce puts the view's text in the page, for screen readers.
func announce(view *console.View) {
	text := strings.Join(append([]string{screen.Text(view.Cells), view.Status}, view.Panel...), "\n")
	if element := js.Global().Get("document").Call("getElementById", "text"); element.Truthy() && element.Get("textContent").String() != text {
		element.Set("textContent", text)
	}
}
