// Package keys describes typed input: which keys make each character, and key
// scripts, the text form of a timed series of keystrokes.
package keys

import "coco/emulator"

// Char is the code that BASIC reads for a keystroke.
type Char byte

// The characters that have no printed form.
const (
	Break Char = 3
	Left  Char = 8
	Right Char = 9
	Down  Char = 10
	Clear Char = 12
	Enter Char = 13
	Case  Char = 18 // SHIFT-0 switches the capitals lock
	Pause Char = 19 // SHIFT-@ holds a running program
	Erase Char = 21 // SHIFT-left rubs out the line being typed
	Up    Char = 94
)

// Chord is a key of the matrix, with or without SHIFT.
type Chord struct {
	Key   emulator.Key
	Shift bool
}

// What each key gives, in matrix order, alone and with SHIFT. A key that gives
// nothing new with SHIFT repeats its plain character.
const (
	plain   = "@abcdefghijklmnopqrstuvwxyz^\n\b\t 0123456789:;,-./\r\f\x03"
	shifted = "\x13ABCDEFGHIJKLMNOPQRSTUVWXYZ_[\x15] \x12!\"#$%&'()*+<=>?\r\\\x03"
)

var chords = func() map[Char]Chord {
	table := map[Char]Chord{}
	for key := range len(plain) {
		table[Char(shifted[key])] = Chord{emulator.Key(key), true}
		table[Char(plain[key])] = Chord{emulator.Key(key), false}
	}
	return table
}()

// FromRune returns the character that r stands for, if the keyboard can type it.
// Typographic quotes, dashes and spaces count as their plain forms.
func FromRune(r rune) (Char, bool) {
	switch r {
	case '“', '”':
		r = '"'
	case '‘', '’':
		r = '\''
	case '\u00a0':
		r = ' '
	case '−', '–':
		r = '-'
	case '↑':
		r = '^'
	case '←':
		r = '_'
	}
	_, ok := chords[Char(r)]
	return Char(r), ok && r >= ' ' && r <= 'z'
}

// Chord returns the keys that type c. A capital needs SHIFT only when the
// capitals lock is off, and lower case can be typed only then.
func (c Char) Chord(capitals bool) Chord {
	chord := chords[c]
	if letter := c.Upper(); letter >= 'A' && letter <= 'Z' {
		chord.Shift = c == letter && !capitals
	}
	return chord
}

// Upper returns the capital form of a letter, and any other character as it is.
func (c Char) Upper() Char {
	if c >= 'a' && c <= 'z' {
		return c - 'a' + 'A'
	}
	return c
}

// Stick is the position of the right joystick, 0-63 each way, and its button.
type Stick struct {
	X, Y uint8
	Fire bool
}

// Stroke is one step of a script: a keystroke or, if Char is 0, a move of the joystick.
type Stroke struct {
	Char  Char
	Stick Stick
	Timed bool // the stroke is due Wait TIMER ticks after the one before
	Wait  int32
	Hold  int32 // ticks that the key stays down; 0 lifts it as soon as it has been read
}

// Script is a series of strokes.
type Script []Stroke
