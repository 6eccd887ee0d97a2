package folder

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"coco/emulator/disk/rsdos"
)

// unportable holds the printable characters that some host refuses in a name.
const unportable = `"*/:<>?\|`

// Upper returns name as the directory shows it, with its letters in capitals.
func Upper(name rsdos.Name) rsdos.Name {
	for i, c := range name {
		if 'a' <= c && c <= 'z' {
			name[i] = c - 'a' + 'A'
		}
	}
	return name
}

// hostName returns the host's name for a file that a program creates.
func hostName(name rsdos.Name) (string, error) {
	host := Upper(name).String()
	if same, err := rsdos.ParseName(host); err != nil || same != Upper(name) || strings.ContainsAny(host, unportable) {
		return "", ErrName
	}
	return host, nil
}

// adopt names the host files that are new to the directory, and adds them in
// the order given. A name that fits as it is goes before one that fits in
// capitals, and that before one that must be cut. Files that would share a cut
// name are all numbered, so that it cannot be taken for the wrong one.
func (f *Folder) adopt(hosts []string) {
	files := make([]*file, len(hosts))
	rivals := map[rsdos.Name]int{}
	for i, host := range hosts {
		files[i] = &file{host: host}
		files[i].Name = shorten(host, "")
		rivals[files[i].Name]++
	}
	misfit := func(e *file) int {
		switch short := e.Name.String(); {
		case short == e.host:
			return 0
		case strings.EqualFold(short, e.host):
			return 1
		}
		return 2
	}
	byFit := slices.Clone(files)
	slices.SortStableFunc(byFit, func(a, b *file) int { return cmp.Compare(misfit(a), misfit(b)) })
	numbers := map[rsdos.Name]int{}
	for _, e := range byFit {
		plain := e.Name
		for clash := misfit(e) == 2 && rivals[plain] > 1; clash || f.byName[e.Name] != nil; clash = false {
			numbers[plain]++
			e.Name = shorten(e.host, "#"+strconv.Itoa(numbers[plain]))
		}
		f.byName[e.Name] = e
	}
	f.order = append(f.order, files...)
}

// shorten cuts a host name to fit the directory, with suffix ending its stem.
func shorten(host, suffix string) rsdos.Name {
	extension := path.Ext(host)
	stem := strings.TrimSuffix(host, extension)
	var name rsdos.Name
	for i := range name {
		name[i] = ' '
	}
	copy(name[:], typeable(stem, rsdos.StemLength-len(suffix))+suffix)
	copy(name[rsdos.StemLength:], typeable(strings.TrimPrefix(extension, "."), rsdos.ExtensionLength))
	return Upper(name)
}

// typeable returns up to limit characters of text, with "-" for each that a
// file name in BASIC cannot hold.
func typeable(text string, limit int) string {
	text = strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' || strings.ContainsRune(`"./:`, r) {
			return '-'
		}
		return r
	}, text)
	return text[:min(len(text), limit)]
}
