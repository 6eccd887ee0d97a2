package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"coco/basic"
	"coco/basic/keys"
	"coco/basic/listing"
	"coco/basic/media"
	"coco/cmd/coco/internal/console"
	"coco/emulator/vdg"
	"coco/internal/hostfile"
	"coco/programs"
)

// machineFlags are the flags that open, run and check share.
type machineFlags struct {
	engine, input, roms, disk, tape, file, artifacts string
	listing                                          int
	limit                                            float64
	big                                              bool
	outputs                                          outputs
}

func (f *machineFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&f.engine, "engine", "", "the `ENGINE`: rom (the default), or native for speed")
	flags.BoolVar(&f.big, "big", false, "keep arrays and strings in host memory (native engine)")
	flags.StringVar(&f.input, "input", "", "type the key script in `FILE`")
	f.addChoiceTo(cmd)
	flags.Float64Var(&f.limit, "limit", 0, "stop after this many emulated `SECONDS`")
	flags.StringVar(&f.roms, "rom", "", "use the genuine ROMs in `DIR` (bas12.rom, extbas11.rom, disk11.rom)")
	flags.StringVar(&f.disk, "disk", "", "plug in Disk BASIC, with the image or folder at `PATH` as drive 0")
	flags.StringVar(&f.tape, "tape", "", "put the CAS or WAV `FILE` in the recorder")
	flags.StringVar(&f.artifacts, "artifacts", console.ArtifactNames[0], "a television's false `COLOURS` in PMODE 4: none, blue or orange")
	f.outputs.addTo(flags)
}

// addChoiceTo adds the flags that pick a program out of a file.
func (f *machineFlags) addChoiceTo(cmd *cobra.Command) {
	cmd.Flags().IntVar(&f.listing, "listing", 0, "PROGRAM is an article: take its `N`th listing")
	cmd.Flags().StringVar(&f.file, "file", "", "PROGRAM is a tape or disk: take the program called `NAME`")
}

// prepare reads all that the flags name, and the program unless its name is empty.
func (f *machineFlags) prepare(cmd *cobra.Command, name string) (*basic.Program, basic.Options, error) {
	options, err := f.options(cmd)
	if err != nil {
		return nil, options, err
	}
	if err := checkOutputs(f.outputs.paths(), name, f.input, f.disk, f.tape); err != nil || name == "" {
		return nil, options, err
	}
	program, err := f.readProgram(name, &options)
	if err != nil {
		return nil, options, err
	}
	sayNotes(cmd, name, program)
	return program, options, nil
}

func sayNotes(cmd *cobra.Command, name string, program *basic.Program) {
	for _, note := range program.Notes() {
		say(cmd.ErrOrStderr(), "%s: %s", name, note)
	}
}

func (f *machineFlags) options(cmd *cobra.Command) (options basic.Options, err error) {
	options = basic.Options{Big: f.big, Limit: f.limit, Disk: f.disk, Tape: f.tape, KeepTape: keepTape, NoTranscript: f.outputs.report == ""}
	if cmd.Flags().Changed("limit") && !(f.limit > 0) {
		return options, errors.New("--limit must be more than 0 seconds")
	}
	if cmd.Flags().Changed("listing") && f.listing < 1 {
		return options, errors.New("--listing counts from 1")
	}
	artifacts := slices.Index(console.ArtifactNames, f.artifacts)
	if artifacts < 0 {
		return options, fmt.Errorf("unknown artifacts %q: they are none, blue or orange", f.artifacts)
	}
	options.Artifacts = vdg.Artifacts(artifacts)
	if f.engine != "" {
		if options.Engine, err = basic.ParseEngine(f.engine); err != nil {
			return options, err
		}
	} else if f.big {
		options.Engine = basic.Native
	}
	if f.roms != "" {
		if options.ROMs, err = basic.ReadROMs(f.roms); err != nil {
			return options, err
		}
	}
	if f.input != "" {
		options.Keys, err = keys.ReadFile(f.input)
	}
	return options, err
}

// readProgram reads a file or, if there is none of that name, a program of the
// catalogue, whose needs it adds to the options.
func (f *machineFlags) readProgram(name string, options *basic.Options) (*basic.Program, error) {
	if info, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
		entry, err := programs.Find(name)
		switch {
		case err == nil:
			return f.catalogued(entry, options)
		case !errors.Is(err, programs.ErrNotFound):
			return nil, err
		case info == nil:
			return nil, fmt.Errorf(`%s: no such file, nor a name in "coco list"`, name)
		}
	}
	if f.listing > 0 {
		return readListing(name, f.listing)
	}
	program, err := basic.Open(name, f.file)
	if _, several := errors.AsType[*media.ChoiceError](err); several {
		err = fmt.Errorf("%w; name one with --file", err)
	} else if errors.Is(err, listing.ErrNoProgram) && isArticle(name) {
		err = fmt.Errorf("%w; it reads as an article, so pick a listing with --listing N", err)
	}
	return program, err
}

func (f *machineFlags) catalogued(entry programs.Program, options *basic.Options) (*basic.Program, error) {
	if entry.Native && f.engine == "" && options.ROMs == nil {
		options.Engine = basic.Native
	}
	options.Big = options.Big || entry.Big && options.Engine == basic.Native
	if entry.Disk && options.Disk == "" && !options.BlankDisk {
		library, err := programs.UserLibrary()
		if err != nil {
			return nil, err
		}
		if options.Disk, err = library.Drive(entry); err != nil {
			return nil, err
		}
	}
	program, err := basic.Parse(entry.Source)
	return program, hostfile.Named(entry.Name, err)
}

func keepTape(cas []byte) (string, error) {
	library, err := programs.UserLibrary()
	if err != nil {
		return "", err
	}
	return library.KeepTape(cas)
}

func recoverListings(article string) ([]*listing.Listing, error) {
	text, err := hostfile.Read(article, listing.MaxSize)
	if err != nil {
		return nil, err
	}
	listings, err := listing.Recover(text)
	return listings, hostfile.Named(article, err)
}

func isArticle(path string) bool {
	listings, _ := recoverListings(path)
	return len(listings) > 0
}

func readListing(article string, n int) (*basic.Program, error) {
	listings, err := recoverListings(article)
	if err != nil {
		return nil, err
	}
	if n > len(listings) {
		return nil, fmt.Errorf("%s: there is no listing %d: it has %d", article, n, len(listings))
	}
	return basic.FromListing(listings[n-1]), nil
}

// start starts a session that keeps what the output flags need.
func (f *machineFlags) start(name string, program *basic.Program, options basic.Options) (*basic.Session, error) {
	session, err := basic.Start(program, options)
	if _, tooBig := errors.AsType[*basic.SizeError](err); tooBig {
		return nil, hostfile.Named(name, err)
	}
	return session, err
}

func oneProgram(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf(`name one program: %s`, cmd.UseLine())
	}
	return nil
}

// completeProgram offers the catalogue's names, as well as files.
func completeProgram(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	entries, _ := programs.List() // an unreadable data folder only shortens the offer
	for _, entry := range entries {
		names = append(names, cobra.CompletionWithDesc(entry.Name, entry.Summary))
	}
	return names, cobra.ShellCompDirectiveDefault
}
