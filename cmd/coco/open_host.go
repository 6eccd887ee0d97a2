package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"coco/basic"
	"coco/cmd/coco/internal/console"
	"coco/internal/hostfile"
	"coco/programs"
)

// desktop is the console's host for the open command.
type desktop struct {
	cmd   *cobra.Command
	flags *openFlags

	// reported is the session that the output flags describe: that of the
	// program named on the command line or, if none was, the last one.
	reported *basic.Session
	named    bool
	ending   *basic.Report // once its outputs are written
	closing  bool          // the program's end closes the console

	failure  error
	farewell []string // for stderr, once the terminal is free
}

// Catalogue implements console.Host.
func (d *desktop) Catalogue() []programs.Program {
	entries, err := programs.List()
	if err != nil {
		return programs.Bundled()
	}
	return entries
}

// Start implements console.Host. The new machine has the first one's ROMs and drives.
func (d *desktop) Start(source console.Source) (session *basic.Session, err error) {
	flags := d.flags.machineFlags
	flags.input, flags.file, flags.listing = "", "", 0
	options, err := flags.options(d.cmd)
	if err != nil {
		return nil, err
	}
	var program *basic.Program
	if source.Path != "" {
		program, err = flags.readProgram(source.Path, &options)
	} else if entry, findErr := programs.Find(source.Name); findErr != nil {
		err = findErr
	} else {
		program, err = flags.catalogued(entry, &options)
	}
	if err != nil {
		return nil, err
	}
	for _, note := range program.Notes() {
		d.farewell = append(d.farewell, source.Name+": "+note)
	}
	options.Live, options.Record = true, d.flags.record != "" && !d.named
	return flags.start(source.Name, program, options)
}

// Ended implements console.Host.
func (d *desktop) Ended(session *basic.Session) bool {
	d.closing = d.flags.exit || session.Ended() == basic.EndedLimit
	if d.closing && !d.named {
		d.reported = session
	}
	if d.named || d.closing {
		d.writeOutputs(session)
	}
	return d.closing
}

// Close implements console.Host.
func (d *desktop) Close(session *basic.Session) error {
	err := session.Close()
	if !d.named && !d.closing {
		d.reported, d.ending = session, nil
	}
	if session == d.reported {
		session.Stop()
		d.writeOutputs(session)
		if recording := session.Recording(); d.flags.record != "" && (len(recording) > 0 || !exists(d.flags.record)) {
			d.failure = errors.Join(d.failure, hostfile.Write(d.flags.record, []byte(recording.String())))
		}
	}
	if !d.closing {
		report := session.Report()
		d.farewell = slices.Concat(d.farewell, report.Notes, d.flags.outputs.unkept(report))
	}
	return err
}

func (d *desktop) writeOutputs(session *basic.Session) {
	if session == d.reported && d.ending == nil {
		d.ending = session.Report()
		d.failure = errors.Join(d.failure, d.flags.outputs.write(session))
	}
}

// Save implements console.Host. Files go to the working folder, under the first free number.
func (d *desktop) Save(stem, extension string, data []byte) (string, error) {
	for n := 1; ; n++ {
		if name := fmt.Sprintf("%s-%d%s", stem, n, extension); !exists(name) {
			return name, hostfile.Write(name, data)
		}
	}
}

// Keep implements console.Host.
func (d *desktop) Keep(listing []byte) (string, error) {
	library, err := programs.UserLibrary()
	if err != nil {
		return "", err
	}
	kept, _, err := library.Import("unsaved", listing)
	if err == nil {
		d.farewell = append(d.farewell, fmt.Sprintf("your program is kept as %q, in %s", kept.Name, kept.Path))
	}
	return kept.Name, err
}

// finish tells the user what is left to tell, and returns the command's result.
func (d *desktop) finish(err error) error {
	for _, line := range d.farewell {
		say(os.Stderr, "%s", line)
	}
	if err = cmp.Or(err, d.failure); err != nil || !d.closing || d.ending == nil {
		return err
	}
	return explain(os.Stderr, d.ending)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
