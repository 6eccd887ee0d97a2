// Package basic runs Color Computer BASIC programs on an emulated machine.
//
// [Run] takes a [Program] to its end and returns a [Report]. A [Session] is the
// same machine kept alive, for front ends and for looking inside a run. The
// same program and input give the same report on every host.
//
// The package follows the ROM only by watching well-known addresses, so the
// genuine ROMs work as the free one does.
package basic

import (
	"fmt"
	"io"
	"io/fs"

	"coco/basic/keys"
	"coco/basic/screen"
	"coco/emulator/vdg"
)

// Engine says what interprets the program.
type Engine int

// The engines. Both give the same bits.
const (
	ROM    Engine = iota // the emulated 6809 runs the interpreter in ROM
	Native               // Go runs the program, and calls the ROM for the hardware
)

var engineNames = [...]string{ROM: "rom", Native: "native"}

func (e Engine) String() string { return engineNames[e] }

// ParseEngine is the inverse of [Engine.String].
func ParseEngine(name string) (Engine, error) {
	for e, known := range engineNames {
		if name == known {
			return Engine(e), nil
		}
	}
	return ROM, fmt.Errorf("unknown engine %q: it is rom or native", name)
}

// Options describe the machine and the input of a run. The zero value is a
// stock 64K machine with the free ROM, and nothing typed.
type Options struct {
	Engine    Engine
	Big       bool          // keep arrays and strings in host memory; needs the native engine
	ROMs      *ROMs         // nil for the free ROM
	Artifacts vdg.Artifacts // how frames show the finest graphics mode
	Limit     float64       // emulated seconds after which the run ends; 0 for no limit

	Tape      string // a CAS or WAV file for the recorder
	Disk      string // plugs in Disk BASIC, with this image or folder as drive 0
	Files     fs.FS  // likewise, with a copy of these files
	BlankDisk bool   // likewise, with an empty disk that is not kept
	Scratch   bool   // what the program saves never reaches the tape's or the disk's file
	// KeepTape stores, as a CAS file, what was recorded with no Tape, and says where.
	KeepTape func(cas []byte) (where string, err error)

	Keys      keys.Script // typed as the program asks
	KeyStream io.Reader   // standard input: a key script to follow Keys, read only as far as the program asks
	Live      bool        // a person may still type, so the input never runs out
	Record    bool        // keep the input for [Session.Recording]

	Text         *screen.Writer // gets what is printed, as it is printed
	NoTranscript bool           // leave the report's transcript empty, so that output has no limit
}

// Run runs a program on a cold machine until it ends, runs out of input or
// reaches the limit. A BASIC error is part of the report, not an error.
func Run(program *Program, options Options) (*Report, error) {
	s, err := Start(program, options)
	if err != nil {
		return nil, err
	}
	s.Advance(Forever)
	err = s.Close()
	return s.Report(), err
}
