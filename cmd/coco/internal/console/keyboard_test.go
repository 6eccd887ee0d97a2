package console

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"coco/basic/keys"
)

func TestKeyboard(t *testing.T) {
	type batch struct {
		pressed  []Key
		released []KeyID
		text     string
	}
	enter := Key{ID: 9, Char: keys.Enter}
	for name, test := range map[string]struct {
		batches []batch
		want    string
	}{
		"overlap":             {[]batch{{[]Key{{ID: 1}}, nil, "a"}, {[]Key{{ID: 2}}, []KeyID{1}, "b"}}, "1=a 2=b 1^"},
		"auto-repeat":         {[]batch{{[]Key{{ID: 1}}, nil, "a"}, {text: "aa"}, {text: "A"}}, "1=a"},
		"double":              {[]batch{{[]Key{{ID: 1}}, nil, "l"}, {[]Key{{ID: 1}}, nil, "l"}}, "1=l 1=l"},
		"double in one batch": {[]batch{{[]Key{{ID: 1, Up: true}}, []KeyID{1}, "ll"}}, "-1=l 1=l 1^"},
		"dead key":            {[]batch{{pressed: []Key{{ID: 1}}}, {[]Key{{ID: 2}}, nil, "^"}}, "2=^"},
		"late character":      {[]batch{{pressed: []Key{{ID: 1}}}, {text: "@"}}, "1=@"},
		"no CoCo key":         {[]batch{{[]Key{{ID: 1}}, nil, "é"}}, ""},
		"text, then Enter":    {[]batch{{[]Key{enter, {ID: 1, Up: true}}, []KeyID{1}, "a"}}, "1=a 9=\r 1^"},
		"Enter, then text":    {[]batch{{[]Key{{ID: 1}, {ID: 9, Char: keys.Enter, Up: true}}, []KeyID{9}, "a"}}, "9=\r 1=a 9^"},
	} {
		var keyboard Keyboard
		var got []string
		for _, b := range test.batches {
			for _, event := range keyboard.Update(b.pressed, b.released, []rune(b.text), time.Time{}) {
				switch event := event.(type) {
				case KeyDown:
					got = append(got, fmt.Sprintf("%d=%c", event.ID, event.Char))
				case KeyUp:
					got = append(got, fmt.Sprintf("%d^", event.ID))
				}
			}
		}
		assert.Equal(t, test.want, strings.Join(got, " "), name)
	}
}
