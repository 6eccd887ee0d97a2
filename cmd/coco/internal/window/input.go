package window

import (
	"io"
	"io/fs"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"coco/basic/keys"
	"coco/cmd/coco/internal/console"
	"coco/emulator/tape"
)

var namedKeys = map[ebiten.Key]keys.Char{
	ebiten.KeyEnter: keys.Enter, ebiten.KeyNumpadEnter: keys.Enter,
	ebiten.KeyEscape: keys.Break, ebiten.KeyBackspace: keys.Left, ebiten.KeyDelete: keys.Erase,
	ebiten.KeyTab: keys.Clear, ebiten.KeyHome: keys.Clear,
	ebiten.KeyArrowLeft: keys.Left, ebiten.KeyArrowRight: keys.Right,
	ebiten.KeyArrowUp: keys.Up, ebiten.KeyArrowDown: keys.Down,
}

// silentKeys make no character, however long they are held.
var silentKeys = map[ebiten.Key]bool{
	ebiten.KeyShift: true, ebiten.KeyShiftLeft: true, ebiten.KeyShiftRight: true,
	ebiten.KeyControl: true, ebiten.KeyControlLeft: true, ebiten.KeyControlRight: true,
	ebiten.KeyAlt: true, ebiten.KeyAltLeft: true, ebiten.KeyAltRight: true,
	ebiten.KeyMeta: true, ebiten.KeyMetaLeft: true, ebiten.KeyMetaRight: true,
	ebiten.KeyCapsLock: true, ebiten.KeyNumLock: true,
}

// input turns what Ebitengine reports into the console's events.
type input struct {
	keyboard   console.Keyboard
	lastKey    time.Time
	mouse, pad keys.Stick // as last seen
	mouseSeen  bool
	padPresent atomic.Bool
}

func (in *input) update(c *console.Console, now time.Time) {
	if ebiten.IsWindowBeingClosed() {
		c.Send(console.Quit)
	}
	in.readKeys(c, now)
	in.readSticks(c)
	if files := ebiten.DroppedFiles(); files != nil {
		c.Send(dropped(files))
	}
}

func (in *input) readKeys(c *console.Console, now time.Time) {
	var pressed []console.Key
	var released []console.KeyID
	for key := range ebiten.KeyMax + 1 {
		justReleased := inpututil.IsKeyJustReleased(key)
		justPressed := inpututil.IsKeyJustPressed(key)
		if justPressed && !silentKeys[key] && !command(c, key) {
			pressed = append(pressed, console.Key{ID: console.KeyID(key), Char: namedKeys[key], Up: justReleased})
		}
		if justReleased {
			released = append(released, console.KeyID(key))
		}
	}
	for _, event := range in.keyboard.Update(pressed, released, ebiten.AppendInputChars(nil), now) {
		in.lastKey = now
		c.Send(event)
	}
}

// command acts on a key that is not for the CoCo, and reports whether it is one.
func command(c *console.Console, key ebiten.Key) bool {
	alt := ebiten.IsKeyPressed(ebiten.KeyAlt)
	// Windows reports AltGr as Ctrl with Alt.
	shortcut := (ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)) && !alt
	switch {
	case key >= ebiten.KeyF1 && key <= ebiten.KeyF10:
		c.Send(console.Help + console.Command(key-ebiten.KeyF1))
	case key == ebiten.KeyF12:
		c.Send(console.Artifacts)
	case key == ebiten.KeyF11:
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	case key == ebiten.KeyTab && (alt || shortcut): // the desktop is switching windows
	case shortcut && types(key, "v", ebiten.KeyV), key == ebiten.KeyInsert && ebiten.IsKeyPressed(ebiten.KeyShift):
		go pasteClipboard(c)
	case shortcut && types(key, "c", ebiten.KeyC):
		c.Send(console.CopyScreen)
	case shortcut && types(key, "q", ebiten.KeyQ):
		c.Send(console.Quit)
	default:
		return false
	}
	return true
}

// types reports whether a key bears a letter or, on a layout that is not Latin, has its usual place.
func types(key ebiten.Key, letter string, usual ebiten.Key) bool {
	if name := ebiten.KeyName(key); len(name) == 1 {
		return name == letter
	}
	return key == usual
}

// dropped returns the event for the first of the dropped files.
func dropped(files fs.FS) console.Event {
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) == 0 {
		return console.Notice("The dropped file could not be read")
	}
	source := console.Source{Name: entries[0].Name()}
	if onDisk, ok := entries[0].(ebiten.AbsPather); ok {
		source.Path = onDisk.AbsPath()
		return source
	}
	file, err := files.Open(source.Name)
	if err != nil {
		return console.Notice(err.Error())
	}
	defer file.Close()
	if source.Data, err = io.ReadAll(io.LimitReader(file, tape.MaxWAVSize+1)); err != nil {
		return console.Notice(err.Error())
	}
	return source
}
