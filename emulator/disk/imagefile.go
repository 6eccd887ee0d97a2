package disk

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"coco/emulator/disk/jvc"
	"coco/emulator/disk/rsdos"
	"coco/internal/hostfile"
)

var errChangedOutside = errors.New("something else has changed the image, so sectors outside its files cannot be written")

// storeImage makes the change from before to after in the image file at path.
// If something else has written that file, its files are kept, as in a folder.
func storeImage(path string, before, after *jvc.Image) error {
	defer hostfile.Lock(path)()
	data, err := hostfile.Read(path, jvc.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return hostfile.Write(path, after.Bytes())
	} else if err != nil {
		return err
	}
	host, err := jvc.Parse(data)
	if err != nil {
		return err
	}
	if host.Extend(); bytes.Equal(host.Bytes(), before.Bytes()) {
		host = after
	} else if err := merge(host, before, after); err != nil {
		return err
	}
	return hostfile.Write(path, host.Bytes())
}

// merge makes the change from before to after in host, a file at a time.
func merge(host, before, after *jvc.Image) error {
	into, errHost := rsdos.Mount(host)
	old, errBefore := rsdos.Mount(before)
	now, errAfter := rsdos.Mount(after)
	if err := errors.Join(errHost, errBefore, errAfter); err != nil {
		return err
	}
	if !now.SameOutsideFiles(old) {
		return errChangedOutside
	}
	return into.Apply(now.ChangesSince(old))
}

func readImage(path string) (*jvc.Image, error) {
	data, err := hostfile.Read(path, jvc.MaxSize)
	if err != nil {
		return nil, err
	}
	image, err := jvc.Parse(data)
	if err == nil {
		err = checkImage(image)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	image.Extend()
	return image, nil
}

// checkImage refuses an image that is cut short within its directory or a file,
// or on which a file loops. It lets other oddities pass, as well as entries
// that are not plausibly files, since disks for other systems and disks with
// decorated directories have those.
func checkImage(image *jvc.Image) error {
	volume, err := rsdos.Mount(image)
	if err != nil {
		return err
	}
	for _, entry := range volume.List() {
		if name, err := rsdos.ParseName(entry.Name.String()); err != nil || name != entry.Name || entry.Kind > rsdos.Text {
			continue
		}
		if _, err := volume.Read(entry); errors.Is(err, rsdos.ErrLoop) || errors.Is(err, jvc.ErrMissing) {
			return err
		}
	}
	return nil
}
