// Command archive packs a folder for "make dist", which then needs no zip or tar program.
//
//	archive OUT.zip|OUT.tar.gz FOLDER
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"log"
	"os"
	"strings"

	"coco/internal/hostfile"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: archive OUT.zip|OUT.tar.gz FOLDER")
	}
	data, err := pack(os.DirFS(os.Args[2]), strings.HasSuffix(os.Args[1], ".zip"))
	if err == nil {
		err = hostfile.Write(os.Args[1], data)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func pack(files fs.FS, asZip bool) ([]byte, error) {
	var out bytes.Buffer
	var err error
	if asZip {
		archive := zip.NewWriter(&out)
		err = errors.Join(archive.AddFS(files), archive.Close())
	} else {
		compressed := gzip.NewWriter(&out)
		archive := tar.NewWriter(compressed)
		err = errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
	}
	return out.Bytes(), err
}
