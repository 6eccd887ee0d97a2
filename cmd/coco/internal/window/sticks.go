package window

import (
	"context"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"coco/basic/keys"
	"coco/cmd/coco/internal/console"
	"coco/emulator/vdg"
)

// readSticks gives the joystick to whichever of the mouse and a gamepad moved last.
func (in *input) readSticks(c *console.Console) {
	x, y := ebiten.CursorPositionF()
	mouse := console.StickAt((x/zoom-vdg.BorderWidth)/vdg.Width, (y/zoom-vdg.BorderHeight)/vdg.Height, ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft))
	if mouse != in.mouse && in.mouseSeen {
		c.Send(console.Stick(mouse))
	}
	in.mouse, in.mouseSeen = mouse, true

	pads := ebiten.AppendGamepadIDs(nil)
	in.padPresent.Store(len(pads) > 0)
	if len(pads) == 0 {
		return
	}
	if pad := readGamepad(pads[0]); pad != in.pad {
		in.pad = pad
		c.Send(console.Stick(pad))
	}
}

func readGamepad(id ebiten.GamepadID) keys.Stick {
	x, y := ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1)
	fire := ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton0)
	if ebiten.IsStandardGamepadLayoutAvailable(id) {
		button := func(b ebiten.StandardGamepadButton) float64 { return ebiten.StandardGamepadButtonValue(id, b) }
		x = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal) +
			button(ebiten.StandardGamepadButtonLeftRight) - button(ebiten.StandardGamepadButtonLeftLeft)
		y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical) +
			button(ebiten.StandardGamepadButtonLeftBottom) - button(ebiten.StandardGamepadButtonLeftTop)
		fire = ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButtonRightBottom)
	}
	return console.StickAt((x+1)/2, (y+1)/2, fire)
}

// pollGamepads asks for frames, since a gamepad sends no events: one each
// field while there is a pad, and otherwise just enough to notice one.
func (in *input) pollGamepads(ctx context.Context) {
	for {
		wait := time.Second
		if in.padPresent.Load() {
			wait = console.FieldTime
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
			requestFrame()
		}
	}
}
