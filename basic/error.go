package basic

import (
	"bytes"
	"fmt"

	"coco/basic/media"
	"coco/basic/screen"
	"coco/rom"
)

// Error is a BASIC error that ended a run.
type Error struct {
	Code string `json:"code"` // two characters, such as "SN"
	Line *int   `json:"line"` // nil in direct mode
	Text string `json:"-"`    // that line as LIST shows it, if it exists
}

// Error returns the message as BASIC prints it.
func (e *Error) Error() string {
	if e.Line == nil {
		return fmt.Sprintf("?%s ERROR", e.Code)
	}
	return fmt.Sprintf("?%s ERROR IN %d", e.Code, *e.Line)
}

// Meaning explains the error's code.
func (e *Error) Meaning() string {
	if meaning, known := meanings[e.Code]; known {
		return meaning
	}
	return "an error that machine code raised"
}

var meanings = map[string]string{
	"NF": "NEXT without FOR",
	"SN": "syntax error",
	"RG": "RETURN without GOSUB",
	"OD": "READ has run out of DATA",
	"FC": "an argument is out of range",
	"OV": "a number is too large",
	"OM": "out of memory",
	"UL": "there is no such line",
	"BS": "a subscript is outside the array",
	"DD": "the array already exists",
	"/0": "division by zero",
	"ID": "not allowed in direct mode",
	"TM": "a string where a number belongs, or the reverse",
	"OS": "out of string space (CLEAR n reserves more)",
	"LS": "a string is longer than 255 characters",
	"ST": "the string expression is too complex",
	"CN": "the program cannot be continued",
	"FD": "the file's data is of the wrong type",
	"AO": "the file is already open",
	"DN": "there is no such device or drive",
	"IO": "the tape or disk could not be read or written",
	"FM": "the file is of the wrong kind, or open the other way",
	"NO": "the file is not open",
	"IE": "input past the end of the file",
	"DS": "the file has a line with no number",
	"UF": "the FN has not been defined",
	"NE": "there is no such file",
	"BR": "bad record number",
	"DF": "the disk is full",
	"OB": "out of buffer space (FILES reserves more)",
	"WP": "the disk is write-protected",
	"FN": "bad file name",
	"FS": "the disk's file structure is damaged",
	"AE": "a file of that name already exists",
	"FO": "the fields are longer than the record",
	"SE": "LSET or RSET to a string that is not a FIELD",
	"VF": "the sector did not verify",
	"ER": "past the end of the record",
}

func (s *Session) errorRaised() {
	s.output.raised, s.output.errorLine, s.output.message = true, s.word(rom.CurrentLine), nil
}

// reportedError returns the error that the ROM has raised and printed since the
// last prompt. The code is taken from the message, since a cartridge adds its own.
func (s *Session) reportedError() *Error {
	out := &s.output
	_, message, _ := bytes.Cut(out.message, []byte("?"))
	code, _, printed := bytes.Cut(message, []byte(" ERROR"))
	out.raised, out.message = false, nil
	if !printed {
		return nil
	}
	e := &Error{Code: screen.Readable(code)}
	if out.errorLine != rom.DirectMode {
		e.Line = new(int(out.errorLine))
		e.Text = s.ListLines()[*e.Line]
		switch need, keyword := media.Needs(s.storedLine(*e.Line), s.dialect); need {
		case media.NeedsDisk:
			s.notes = append(s.notes, fmt.Sprintf("%s needs Disk BASIC: plug it in with --disk FOLDER", keyword))
		case media.NeedsCoCo3:
			s.notes = append(s.notes, fmt.Sprintf("%s needs a CoCo 3, and this machine is a CoCo 2", keyword))
		}
	}
	return e
}
