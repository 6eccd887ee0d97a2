package rsdos

import (
	"fmt"
	"strings"
)

// The lengths of a name's two parts.
const (
	StemLength      = 8
	ExtensionLength = 3
)

// Name is a file's name as the directory holds it: stem and extension, each
// padded with spaces.
type Name [StemLength + ExtensionLength]byte

// ParseName reads "STEM", "STEM.EXT" or "STEM/EXT", in printable ASCII. It
// keeps the case of letters.
func ParseName(text string) (Name, error) {
	stem, extension, _ := strings.Cut(strings.Replace(text, "/", ".", 1), ".")
	unfit := func(r rune) bool { return r < ' ' || r > '~' || strings.ContainsRune("./:", r) }
	if strings.TrimSpace(stem) == "" || len(stem) > StemLength || len(extension) > ExtensionLength ||
		strings.ContainsFunc(stem+extension, unfit) {
		return Name{}, fmt.Errorf("%q is not a disk file name: use up to 8 characters and an extension of up to 3", text)
	}
	return Name([]byte(fmt.Sprintf("%-*s%-*s", StemLength, stem, ExtensionLength, extension))), nil
}

// Stem returns the part before the extension, without its padding.
func (n Name) Stem() string { return printable(n[:StemLength]) }

// Extension returns the extension without its padding.
func (n Name) Extension() string { return printable(n[StemLength:]) }

// String returns "STEM.EXT", or "STEM" if the extension is blank. Here and in
// Stem and Extension, a byte that is not printable ASCII shows as "?".
func (n Name) String() string {
	if n.Extension() == "" {
		return n.Stem()
	}
	return n.Stem() + "." + n.Extension()
}

func printable(padded []byte) string {
	text := make([]byte, len(padded))
	for i, c := range padded {
		if c < ' ' || c > '~' {
			c = '?'
		}
		text[i] = c
	}
	return strings.TrimRight(string(text), " ")
}
