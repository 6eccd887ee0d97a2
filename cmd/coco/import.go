package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"coco/basic/listing"
	"coco/basic/screen"
	"coco/internal/hostfile"
	"coco/programs"
)

func init() { register(newImportCommand) }

func newImportCommand() *cobra.Command {
	var dir string
	var force bool
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Recover the listings in an article",
		Long: `Recover the BASIC listings in a text, even if they are wrapped or flattened into
its prose, and add them to "coco list". Each guess is told on standard error.`,
		Example: "  coco import article.txt\n  coco import article.txt --to listings",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return importArticle(cmd, args[0], dir, force)
		},
	}
	cmd.Flags().StringVar(&dir, "to", "", "write them in this `DIR` instead, as 1.bas, 2.bas, ...")
	cmd.Flags().BoolVar(&force, "force", false, "with --to, replace other files of those names")
	return cmd
}

func importArticle(cmd *cobra.Command, path, dir string, force bool) error {
	listings, err := recoverListings(path)
	if err != nil {
		return err
	}
	var names []string
	if dir == "" {
		names, err = addToLibrary(listings, path)
	} else {
		names, err = writeListings(listings, dir, force)
	}
	if err != nil {
		return err
	}
	for i, l := range listings {
		for _, note := range l.Notes {
			say(cmd.ErrOrStderr(), "%s: listing %d: %s", path, i+1, note)
		}
		first, last := l.Lines[0], l.Lines[len(l.Lines)-1]
		if _, err := fmt.Fprintf(cmd.OutOrStdout(), "%s  lines %d-%d\n", screen.Plain(names[i]), first.Number, last.Number); err != nil {
			return err
		}
	}
	return nil
}

// addToLibrary stores the listings under names made from the article's, and returns those names.
func addToLibrary(listings []*listing.Listing, article string) (names []string, err error) {
	library, err := programs.UserLibrary()
	if err != nil {
		return nil, err
	}
	for i, l := range listings {
		hint := strings.TrimSuffix(filepath.Base(article), filepath.Ext(article))
		if len(listings) > 1 {
			hint = fmt.Sprintf("%s-%d", hint, i+1)
		}
		program, _, err := library.Import(hint, l.Text())
		if err != nil {
			return nil, err
		}
		names = append(names, program.Name)
	}
	return names, nil
}

// writeListings returns the paths that it wrote. It writes none if one would replace a different file.
func writeListings(listings []*listing.Listing, dir string, force bool) (paths []string, err error) {
	for i, l := range listings {
		path := filepath.Join(dir, fmt.Sprintf("%d.bas", i+1))
		old, err := hostfile.Read(path, listing.MaxSize)
		switch {
		case force || errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return nil, err
		case !bytes.Equal(old, l.Text()):
			return nil, fmt.Errorf("%s is another file; --force replaces it", path)
		}
		paths = append(paths, path)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, hostfile.Named(dir, err)
	}
	for i, path := range paths {
		if err := hostfile.Write(path, listings[i].Text()); err != nil {
			return nil, err
		}
	}
	return paths, nil
}
