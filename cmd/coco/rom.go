package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"coco/internal/hostfile"
	"coco/rom"
)

func init() { register(newROMCommand) }

func newROMCommand() *cobra.Command {
	var dir string
	var force bool
	cmd := &cobra.Command{
		Use:   "rom --out DIR",
		Short: "Write the free ROM, for other emulators or real chips",
		Long:  "Write the free ROM as extbas.rom ($8000), bas.rom ($A000) and disk.rom ($C000), 8K each.",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return writeROMs(dir, force) },
	}
	cmd.Flags().StringVar(&dir, "out", "", "write the files in this `DIR`")
	cmd.Flags().BoolVar(&force, "force", false, "replace other ROMs of the same names")
	_ = cmd.MarkFlagRequired("out") // fails only for a flag that does not exist
	return cmd
}

func writeROMs(dir string, force bool) error {
	image := rom.Basic()
	half := len(image) / 2
	chips := map[string][]byte{"extbas.rom": image[:half], "bas.rom": image[half:], "disk.rom": rom.Disk()}
	for name, chip := range chips {
		path := filepath.Join(dir, name)
		if old, err := hostfile.Read(path, 1<<20); !force && !errors.Is(err, fs.ErrNotExist) && !bytes.Equal(old, chip) {
			return fmt.Errorf("%s is another file; --force replaces it", path)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return hostfile.Named(dir, err)
	}
	for name, chip := range chips {
		if err := hostfile.Write(filepath.Join(dir, name), chip); err != nil {
			return err
		}
	}
	return nil
}
