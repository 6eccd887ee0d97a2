package console

import (
	"coco/basic"
	"coco/basic/keys"
	"coco/emulator/vdg"
)

// Command is an event that is for the console, not for the CoCo.
type Command int

// The commands. Those up to Quit are on the function key of the same number.
const (
	Help Command = iota + 1
	Pick
	SaveProgram
	Turbo
	Reset
	Pause
	CopyScreen
	Screenshot
	LowerCase
	Quit
	Artifacts
	// KeepProgram is for a front end that may be closed without warning.
	KeepProgram
)

// ArtifactNames has a name for each setting of the artifact colours.
var ArtifactNames = []string{vdg.NoArtifacts: "none", vdg.BlueFirst: "blue", vdg.OrangeFirst: "orange"}

var helpLines = []string{
	"Esc        BREAK",
	"Backspace  left arrow",
	"Tab        CLEAR",
	"Delete     rub out the line",
	"",
	"F1   this help",
	"F2   pick a program",
	"F3   save the program as text",
	"F4   turbo, on or off",
	"F5   reset",
	"F6   pause",
	"F7   copy the screen as text",
	"F8   save a screenshot",
	"F9   lower case, on or off",
	"F10  quit (also Ctrl+Q)",
	"F12  artifact colours",
}

func (command Command) apply(c *Console) {
	if err := c.do(command); err != nil {
		c.say("%v", err)
	}
}

func (c *Console) do(command Command) error {
	session := c.pacer.Session
	switch command {
	case Help:
		c.showHelp, c.picker = !c.showHelp, nil
	case Pick:
		c.togglePicker()
	case SaveProgram:
		return c.saveProgram()
	case Turbo:
		return c.toggleTurbo()
	case Reset:
		if err := c.keepProgram(); err != nil {
			return err
		}
		c.paused = false
		session.Reset()
	case Pause:
		c.paused = !c.paused
	case CopyScreen:
		c.say("The screen is copied")
		return c.front.Copy(session.Screen())
	case Screenshot:
		picture, err := session.Screenshot()
		if err != nil {
			return err
		}
		return c.save("screen", ".png", picture)
	case LowerCase:
		session.Type(keys.Script{{Char: keys.Case}})
	case Quit:
		return c.quit()
	case Artifacts:
		c.say("Artifact colours: %s", ArtifactNames[session.NextArtifacts()])
	case KeepProgram:
		return c.keepProgram()
	}
	return nil
}

// quit closes the console. If that would lose the program, it takes a second try.
func (c *Console) quit() error {
	err := c.keepProgram()
	c.done = err == nil || c.quitRefused
	c.quitRefused = true
	return err
}

func (c *Console) toggleTurbo() error {
	c.pacer.Turbo = !c.pacer.Turbo
	engine := c.engine
	if c.pacer.Turbo {
		engine = basic.Native
	}
	return c.pacer.Session.SetEngine(engine) // if it refuses, turbo still runs the ROM flat out
}

func (c *Console) saveProgram() error {
	listing := c.pacer.Session.Listing()
	if len(listing) == 0 {
		c.say("There is no program to save")
		return nil
	}
	err := c.save("program", ".bas", listing)
	if err == nil {
		c.safe = listing
	}
	return err
}

func (c *Console) save(stem, extension string, data []byte) error {
	where, err := c.host.Save(stem, extension, data)
	if err == nil {
		c.say("Saved %s", where)
	}
	return err
}
