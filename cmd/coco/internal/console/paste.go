package console

import (
	"fmt"
	"strings"

	"coco/basic/keys"
	"coco/basic/listing"
	"coco/rom"
)

// MaxPaste is the size in bytes of the longest paste: many times the machine's memory.
const MaxPaste = 1 << 20

// Paste is text to type.
type Paste string

func (text Paste) apply(c *Console) {
	c.picker, c.showHelp = nil, false
	script, err := text.strokes(c.pacer.Session.AtPrompt())
	if err != nil {
		c.say("Nothing was pasted: %v", err)
		return
	}
	c.pacer.Session.Type(script)
}

// strokes returns the keys that type the text, or says why it cannot be typed
// whole. BASIC typed at the prompt has its keywords and names put in capitals.
func (text Paste) strokes(atPrompt bool) (keys.Script, error) {
	if len(text) > MaxPaste {
		return nil, fmt.Errorf("the limit is %d MB", MaxPaste>>20)
	}
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", " ", "\ufeff", "").Replace(string(text))
	var script keys.Script
	for i, line := range strings.Split(plain, "\n") {
		if i > 0 {
			script = append(script, keys.Stroke{Char: keys.Enter})
		}
		var typed []byte
		for _, r := range line {
			char, ok := keys.FromRune(r)
			if !ok {
				return nil, fmt.Errorf("line %d has %q, which has no key; open it as a file", i+1, r)
			}
			typed = append(typed, byte(char))
		}
		if atPrompt {
			if len(typed) > rom.MaxLineLength {
				return nil, fmt.Errorf("line %d is over %d characters; open it as a file", i+1, rom.MaxLineLength)
			}
			typed = listing.Capitalize(typed)
		}
		for _, char := range typed {
			script = append(script, keys.Stroke{Char: keys.Char(char)})
		}
	}
	return script, nil
}
