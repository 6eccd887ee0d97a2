package regress

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/aymanbagabas/go-udiff"

	"coco/basic"
	"coco/basic/keys"
	"coco/basic/probe"
	"coco/internal/hostfile"
)

// blankDisk is the disk setting for an empty disk.
const blankDisk = "blank"

// trial is a case on its way to a result.
type trial struct {
	Case
	Result
	options  Options
	want     *recording
	program  *basic.Program
	machine  basic.Options
	recorded bool // the recording has results in it
}

// Run runs one case.
func (c Case) Run(options Options) Result {
	start := time.Now()
	t := trial{Case: c, Result: Result{Name: c.Name(), Status: Passed}, options: options}
	if err := t.run(); err != nil {
		t.Status, t.Message = Failed, err.Error()
	}
	t.Elapsed = time.Since(start)
	return t.Result
}

func (t *trial) run() error {
	if err := cmp.Or(t.broken, t.read()); err != nil {
		return err
	}
	if !t.recorded && !t.options.Update {
		return errors.New("it has no recording; --update makes one")
	}
	engines := t.engines()
	for i, engine := range engines {
		// Only the first engine records: the second has to agree with it.
		if err := t.runOn(engine, t.options.Update && i == 0); err != nil && len(engines) > 1 {
			return fmt.Errorf("on the %v engine, %w", engine, err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// read reads the recording, and all that it names.
func (t *trial) read() error {
	path := t.stem + recordingExtension
	if data, err := hostfile.Read(path, maxRecording); errors.Is(err, fs.ErrNotExist) {
		t.want = newRecording()
	} else if err != nil {
		return err
	} else if t.want, err = parseRecording(data); err != nil {
		return fmt.Errorf("%s:%w", path, err)
	}
	t.recorded = len(t.want.sections) > 0

	set := t.want.settings
	if t.Program = cmp.Or(t.beside(set.program), t.Case.program); t.Program == "" {
		return fmt.Errorf("%s: there is no %s file of that name, and no program setting", path, programExtension)
	}
	var err error
	if t.program, err = basic.Open(t.Program, ""); err != nil {
		return err
	}
	t.Notes = t.program.Notes()
	t.machine = basic.Options{Big: set.big, Limit: cmp.Or(set.limit, DefaultLimit), Tape: t.beside(set.tape), Scratch: true}
	if t.machine.BlankDisk = set.disk == blankDisk; !t.machine.BlankDisk {
		t.machine.Disk = t.beside(set.disk)
	}
	if set.roms != "" {
		if t.machine.ROMs, err = basic.ReadROMs(t.beside(set.roms)); err != nil {
			return err
		}
	}
	if t.machine.Keys, err = keys.ReadFile(t.stem + scriptExtension); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// beside resolves a setting's path from the case's folder.
func (c Case) beside(path string) string {
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(c.stem), filepath.FromSlash(path))
}

// engines returns the engines to run on. A case's own needs come before the options.
func (t *trial) engines() []basic.Engine {
	switch set := t.want.settings; {
	case set.engine != nil:
		return []basic.Engine{*set.engine}
	case set.big:
		return []basic.Engine{basic.Native}
	case set.roms != "" || len(t.options.Engines) == 0:
		return []basic.Engine{basic.ROM}
	case t.options.Cover && !slices.Contains(t.options.Engines, basic.ROM):
		return append(slices.Clip(t.options.Engines), basic.ROM)
	}
	return t.options.Engines
}

func (t *trial) runOn(engine basic.Engine, update bool) error {
	t.machine.Engine = engine
	session, err := basic.Start(t.program, t.machine)
	if err != nil {
		return err
	}
	if t.options.Cover && engine == basic.ROM && t.machine.ROMs == nil {
		t.Coverage, err = probe.Cover(session, t.program)
	}
	session.Advance(basic.Forever)
	if err = errors.Join(err, session.Close()); err != nil {
		return err
	}
	for _, note := range session.TakeNotes() {
		if !slices.Contains(t.Notes, note) { // the other engine has made it
			t.Notes = append(t.Notes, note)
		}
	}
	if session.Ended() == basic.EndedLimit && !t.expectsLimit(update) {
		return fmt.Errorf("it did not end: %s; the limit setting gives it longer", session.Report().Outcome())
	}
	session.HideCursor()
	return t.compare(session, update)
}

// expectsLimit reports whether running out of time is a result, as for a game, and not a fault.
func (t *trial) expectsLimit(update bool) bool {
	ending := t.want.section(endingSection)
	return update && t.want.settings.limit > 0 || ending != nil && slices.Equal(ending.lines, []string{string(basic.EndedLimit)})
}

func (t *trial) compare(session *basic.Session, update bool) (err error) {
	got := observe(t.want, session, filepath.Base(t.stem)+pictureExtension)
	if picture := t.want.section(pictureSection); picture != nil && !update {
		picture.lines = got.section(pictureSection).lines // they only tell the reader where it is
	}
	path := t.stem + recordingExtension
	var problems []string
	before, after := t.want.String(), got.String()
	if before != after && t.recorded {
		t.Diff = diff(path, before, after)
		problems = append(problems, "the result differs from "+path)
	}
	var pictureProblem string
	if got.section(pictureSection) != nil {
		if pictureProblem, err = t.comparePicture(session.Machine().Frame(), !update); err != nil {
			return err
		} else if pictureProblem != "" && t.recorded {
			problems = append(problems, pictureProblem)
		}
	}
	if before == after && pictureProblem == "" {
		return nil
	} else if !update {
		return errors.New(strings.Join(problems, "; "))
	}

	if pictureProblem != "" {
		if err := errors.Join(writePicture(t.stem+pictureExtension, session.Machine().Frame()), t.removeEvidence()); err != nil {
			return err
		}
	}
	t.Status, t.Message = Updated, cmp.Or(strings.Join(problems, "; "), "recorded: "+session.Report().Outcome())
	t.want, t.recorded = got, true
	return hostfile.Write(path, []byte(after))
}

// diff returns a unified diff, cut to a length that a person would read.
func diff(path, before, after string) string {
	const mostLines = 400
	lines := strings.SplitAfterN(udiff.Unified(path, "this run", before, after), "\n", mostLines+1)
	if len(lines) > mostLines && lines[mostLines] != "" {
		lines[mostLines] = fmt.Sprintf("... and %d more lines\n", strings.Count(lines[mostLines], "\n"))
	}
	return strings.Join(lines, "")
}
