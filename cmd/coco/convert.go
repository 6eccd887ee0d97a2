package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"coco/basic/media"
	"coco/internal/hostfile"
)

func init() { register(newConvertCommand) }

// formsByExtension gives the form of an output for which none is named.
var formsByExtension = map[string]media.Form{
	".bas": media.Text, ".txt": media.Text, ".asc": media.Text, ".tok": media.Tokenized,
	".cas": media.CAS, ".wav": media.WAV, ".dsk": media.DSK, ".jvc": media.DSK,
	".bin": media.BIN, ".dat": media.Raw,
}

type convertFlags struct {
	media.Conversion
	form string
	data bool
}

func newConvertCommand() *cobra.Command {
	var flags convertFlags
	cmd := &cobra.Command{
		Use:   "convert IN [OUT]",
		Short: "Convert between text, tokenized, tape and disk forms, or list what a file holds",
		Long: `Convert IN, of any form, to the form that OUT's extension names:

  .bas .txt .asc  text          .cas  cas    .dsk .jvc  dsk
  .tok            tokenized     .wav  wav    .bin       bin    .dat  raw

A tape or disk that exists is added to. Nothing is replaced without --force.
With no OUT, list the files that IN holds.`,
		Example: `  coco convert games.dsk
  coco convert games.dsk chess.bas --file CHESS
  coco convert chess.bas chess.wav`,
		Args: cobra.RangeArgs(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			archive, err := readArchive(args[0], flags.data)
			if err != nil {
				return err
			}
			if len(args) == 1 {
				return listArchive(cmd.OutOrStdout(), args[0], archive)
			}
			return flags.convert(cmd.ErrOrStderr(), archive, args[0], args[1])
		},
	}
	cmd.Flags().StringVar(&flags.form, "form", "", "write this `FORM`, whatever OUT's extension")
	cmd.Flags().StringVar(&flags.Choice, "file", "", "take only the file of this `NAME` from a tape or disk")
	cmd.Flags().StringVar(&flags.Name, "name", "", "give the file this `NAME` on a tape or disk")
	cmd.Flags().BoolVar(&flags.ASCII, "ascii", false, "store BASIC on a tape or disk as text")
	cmd.Flags().BoolVar(&flags.data, "data", false, "take IN as a data file, whatever it holds")
	cmd.Flags().BoolVar(&flags.Force, "force", false, "replace OUT, or a disk's file of the same name")
	return cmd
}

func readArchive(path string, asData bool) (*media.Archive, error) {
	data, err := media.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if asData {
		return media.DataFile(data), nil
	}
	archive, err := media.Read(data)
	return archive, hostfile.Named(path, err)
}

// listArchive prints a row for each file, and then fails if one is damaged.
func listArchive(out io.Writer, path string, archive *media.Archive) error {
	var damage error
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s, %d file(s)\n", archive.Form, len(archive.Files))
	for i, f := range archive.Files {
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\n", i+1, cmp.Or(f.Name, "-"), f.Kind, f.Summary())
		damage = cmp.Or(damage, f.Damage)
	}
	return cmp.Or(table.Flush(), hostfile.Named(path, damage))
}

func (f convertFlags) convert(stderr io.Writer, archive *media.Archive, in, out string) (err error) {
	f.To = cmp.Or(media.Form(f.form), formsByExtension[strings.ToLower(filepath.Ext(out))])
	if !slices.Contains(slices.Collect(maps.Values(formsByExtension)), f.To) {
		return fmt.Errorf("%s: name its form with --form: text, tokenized, cas, wav, dsk, bin or raw", out)
	}
	defer hostfile.Lock(out)()
	if info, err := os.Stat(out); err == nil && info.Mode().IsRegular() {
		if source, err := os.Stat(in); err == nil && os.SameFile(source, info) {
			return fmt.Errorf("%s is both the input and the output", out)
		}
		if f.Existing, err = media.ReadFile(out); err != nil {
			return err
		}
	}
	f.Fallback = filepath.Base(in)
	content, notes, err := archive.Convert(f.Conversion)
	if _, several := errors.AsType[*media.ChoiceError](err); several {
		return fmt.Errorf("%s: %w; name one with --file", in, err)
	} else if errors.Is(err, media.ErrExists) {
		return fmt.Errorf("%s: %w; --force replaces it", out, err)
	} else if err != nil {
		return hostfile.Named(in, err)
	}
	for _, note := range notes {
		say(stderr, "%s: %s", in, note)
	}
	return hostfile.Write(out, content)
}
