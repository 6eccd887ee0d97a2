package main

import (
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"coco/basic"
	"coco/emulator/tape"
	"coco/internal/hostfile"
)

// dumpSize is the RAM that BASIC uses.
const dumpSize = 32 << 10

// outputs are the files to write when a run ends.
type outputs struct {
	report, ram, screenshot, printer, audio string
}

func (o *outputs) addTo(flags *pflag.FlagSet) {
	flags.StringVar(&o.report, "report", "", "write the report, as JSON, to `FILE`")
	flags.StringVar(&o.ram, "dump-ram", "", "write addresses 0-32767, as they are at the end, to `FILE`")
	flags.StringVar(&o.screenshot, "screenshot", "", "write the last frame, as PNG, to `FILE`")
	flags.StringVar(&o.printer, "printer", "", "write what goes to the printer to `FILE`")
}

func (o *outputs) paths() []string {
	return []string{o.report, o.ram, o.screenshot, o.printer, o.audio}
}

// checkOutputs refuses, before a long run, an output that could not be written or would replace an input.
func checkOutputs(paths []string, inputs ...string) error {
	for _, path := range paths {
		if path == "" {
			continue
		}
		if _, err := os.Stat(filepath.Dir(path)); err != nil {
			return hostfile.Named(path, err)
		}
		output, err := os.Stat(path)
		if err != nil {
			continue
		}
		if output.IsDir() {
			return fmt.Errorf("%s: is a folder", path)
		}
		for _, name := range inputs {
			if input, err := os.Stat(name); err == nil && input.Mode().IsRegular() && os.SameFile(input, output) {
				return fmt.Errorf("%s: is read by this run, and would be overwritten", path)
			}
		}
	}
	return nil
}

// unkept returns a note if the run printed on the printer, and no file is to have it.
func (o *outputs) unkept(report *basic.Report) []string {
	if report.Printer == "" || o.printer != "" || o.report != "" {
		return nil
	}
	return []string{"the program used the printer: --printer FILE keeps what it prints"}
}

// write writes every file that it can, and returns the errors of the rest.
func (o *outputs) write(session *basic.Session) error {
	report := session.Report()
	machine := session.Machine()
	return errors.Join(
		writeOutput(o.report, func() ([]byte, error) { return jsonLine(report, jsontext.WithIndent(" ")) }),
		writeOutput(o.ram, func() ([]byte, error) { return machine.RAM()[:dumpSize], nil }),
		writeOutput(o.screenshot, session.Screenshot),
		writeOutput(o.audio, func() ([]byte, error) { return tape.SoundWAV(machine.TakeAudio()), nil }),
		writeOutput(o.printer, func() ([]byte, error) { return []byte(report.Printer), nil }),
	)
}

// writeOutput writes a file if the user named one.
func writeOutput(path string, contents func() ([]byte, error)) error {
	if path == "" {
		return nil
	}
	data, err := contents()
	if err != nil {
		return hostfile.Named(path, err)
	}
	return hostfile.Write(path, data)
}
