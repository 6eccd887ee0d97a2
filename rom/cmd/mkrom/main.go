// Mkrom assembles the source in src and writes the images and Go constants of
// package rom. It runs in that package's folder, through go generate.
package main

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"

	"coco/rom/internal/build"
)

func main() {
	listing := flag.String("listing", "", "write a listing to this `file`")
	sizes := flag.Bool("sizes", false, "print the bytes that each source file takes")
	flag.Parse()
	if err := run(*listing, *sizes); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(listing string, sizes bool) error {
	roms, err := build.Assemble(os.DirFS("src"))
	if err != nil {
		return err
	}
	files, err := roms.Files()
	if err != nil {
		return err
	}
	if listing != "" {
		files[listing] = []byte(roms.Basic.Listing() + roms.Disk.Listing())
	}
	for name, data := range files {
		if err := os.WriteFile(name, data, 0o644); err != nil {
			return err
		}
	}
	if sizes {
		printUsage(roms.Basic.Usage)
		printUsage(roms.Disk.Usage)
	}
	fmt.Printf("bytes free: %d in basic.rom, %d in disk.rom\n", roms.Basic.Free, roms.Disk.Free)
	return nil
}

func printUsage(usage map[string]int) {
	for _, file := range slices.Sorted(maps.Keys(usage)) {
		fmt.Printf("%5d %s\n", usage[file], file)
	}
}
