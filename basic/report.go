package basic

import (
	"bytes"
	"fmt"

	"golang.org/x/text/encoding/charmap"

	"coco/emulator"
)

// Ending says how a run ended.
type Ending string

// The endings.
const (
	EndedEnd   Ending = "end"   // the program came back to the prompt
	EndedError Ending = "error" // with a BASIC error
	EndedInput Ending = "input" // it waits for a key, and the input has none left
	EndedLimit Ending = "limit" // its time ran out
)

// Report is the result of a run.
type Report struct {
	Ended Ending `json:"ended"`
	Error *Error `json:"error"`
	// Transcript is every character sent to the screen, echoed input and error
	// messages included. CR is "\n", and any other byte is the code point of
	// the same value. Wrapping, CLS and PRINT@ add nothing.
	Transcript string  `json:"transcript"`
	Printer    string  `json:"printer"` // the same for device -2
	Seconds    float64 `json:"seconds"` // emulated time since RUN

	Line   int      `json:"-"` // the line that was running last, or -1 in direct mode
	Screen string   `json:"-"` // the text screen, as Unicode
	Notes  []string `json:"-"` // what else the user should be told
}

// Report describes the run so far.
func (s *Session) Report() *Report {
	const perSecond = 1000
	elapsed := float64(s.machine.Now()-s.started) / float64(emulator.TicksPerSecond)
	return &Report{
		Ended:      s.ending,
		Error:      s.basicError,
		Transcript: codePoints(s.output.transcript),
		Printer:    codePoints(s.output.printer),
		Seconds:    float64(int64(elapsed*perSecond+0.5)) / perSecond,
		Line:       s.Line(),
		Screen:     s.Screen(),
		Notes:      append(s.driveNotes(), s.notes...),
	}
}

func codePoints(printed []byte) string {
	text, _ := charmap.ISO8859_1.NewDecoder().Bytes(printed) // every byte has a code point
	return string(bytes.ReplaceAll(text, []byte("\r"), []byte("\n")))
}

// TakeNotes returns the notes that the run has made so far, which a later report then leaves out.
func (s *Session) TakeNotes() (notes []string) {
	notes, s.notes = s.notes, nil
	return notes
}

// Outcome describes the ending in a few words.
func (r *Report) Outcome() string {
	switch {
	case r.Error != nil:
		return r.Error.Error()
	case r.Ended == EndedInput:
		return "waiting for input"
	case r.Ended != EndedLimit:
		return "ended"
	case r.Line < 0:
		return fmt.Sprintf("stopped after %g emulated seconds", r.Seconds)
	}
	return fmt.Sprintf("stopped after %g emulated seconds, in line %d", r.Seconds, r.Line)
}
