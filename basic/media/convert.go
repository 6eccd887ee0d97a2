package media

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"coco/basic/listing"
	"coco/basic/token"
	"coco/emulator/disk/folder"
	"coco/emulator/disk/jvc"
	"coco/emulator/disk/rsdos"
	"coco/emulator/tape"
)

// Raw is a form to convert to: a data file's own bytes.
const Raw Form = "raw"

// ErrExists means that a conversion would replace something, and Force is not set.
var ErrExists = errors.New("exists already")

// Conversion says what to make of an archive.
type Conversion struct {
	To       Form
	Existing []byte // what the output holds now; a tape or disk is added to
	Choice   string // the one file to take; if empty, all
	Name     string // for the file on a tape or disk
	Fallback string // the name for a file that has none
	ASCII    bool   // store BASIC on a tape or disk as text
	Force    bool   // replace the output, or a disk's file of the same name
}

// DataFile returns an archive of one data file. Text becomes what a program
// would read from a folder.
func DataFile(data []byte) *Archive {
	text, ascii := folder.ReadText(data)
	if ascii {
		data = text
	}
	return &Archive{Form: Raw, Files: []File{{Kind: Data, ASCII: ascii, Data: data}}}
}

// Convert returns the new content of the output, and notes for the user. It
// refuses to leave out a file or to copy a damaged one.
func (a *Archive) Convert(c Conversion) (out []byte, notes []string, err error) {
	isMedium := c.To == CAS || c.To == WAV || c.To == DSK
	files := a.Files
	if c.Choice != "" || !isMedium || c.Name != "" || len(files) == 0 {
		f, err := a.choose(c.Choice, func(File) bool { return true })
		if err != nil {
			return nil, nil, err
		}
		files = []File{f}
	}
	w := &converter{Conversion: c}
	for _, f := range files {
		if f.Damage != nil {
			return nil, nil, f.blame(f.Damage)
		}
	}
	switch {
	case c.To == DSK:
		out, err = w.toDisk(files)
	case isMedium:
		out, err = w.toTape(files)
	default:
		if out, err = w.toSingle(files[0]); err != nil {
			err = files[0].blame(err)
		} else if len(c.Existing) > 0 && !c.Force && !bytes.Equal(out, c.Existing) {
			err = fmt.Errorf("the output %w", ErrExists)
		}
	}
	return out, w.notes, err
}

type converter struct {
	Conversion
	notes []string
}

func (w *converter) note(f File, format string, args ...any) {
	w.notes = append(w.notes, f.blame(fmt.Errorf(format, args...)).Error())
}

func (w *converter) toSingle(f File) ([]byte, error) {
	switch {
	case f.Kind == Basic && w.To == Text:
		return w.text(f)
	case f.Kind == Basic && w.To == Tokenized:
		image, err := w.image(f)
		return withHeader(image), err
	case f.Kind == Data && w.To == Text:
		if text, ok := folder.ReadText(f.Data); ok {
			return bytes.ReplaceAll(text, []byte("\r"), []byte("\n")), nil
		}
	case f.Kind == MachineCode && w.To == BIN, f.Kind == Data && w.To == Raw:
		return f.Data, nil
	}
	return nil, fmt.Errorf("%s cannot be written in the form %q", f.Kind, w.To)
}

func withHeader(image []byte) []byte {
	return append(be.AppendUint16([]byte{tokenizedMark}, uint16(len(image))), image...)
}

// Where a program starts with Extended BASIC and with Disk BASIC.
var programStart = map[token.Dialect]uint16{token.Extended: 0x1E01, token.Disk: 0x2601}

// image returns a BASIC program tokenized. Text is read as Disk BASIC if it is going to a disk or needs one.
func (w *converter) image(f File) ([]byte, error) {
	if !f.ASCII {
		return f.Data, nil
	}
	var c Content
	if err := c.take(f); err != nil {
		return nil, err
	}
	w.passOn(f, c.Notes)
	d := token.Extended
	if w.To == DSK || slices.ContainsFunc(c.Listing.Tokenize(d), func(line token.Line) bool {
		need, _ := Needs(line.Text, token.Extended)
		return need == NeedsDisk
	}) {
		d = token.Disk
	}
	return c.Basic(d, programStart[d]), nil
}

func (w *converter) passOn(f File, notes []string) {
	for _, note := range notes {
		w.note(f, "%s", note)
	}
}

// text returns a BASIC program as a clean listing.
func (w *converter) text(f File) ([]byte, error) {
	var c Content
	if err := c.take(f); err != nil {
		return nil, err
	}
	if w.passOn(f, c.Notes); c.Listing != nil {
		return c.Listing.Text(), nil
	}
	lines, err := token.Lines(c.Image)
	if err != nil {
		return nil, err
	}
	text := listing.FromTokens(lines, token.Disk).Text()
	if extra := bytes.Trim(c.Image[token.Size(lines):], "\x00"); len(extra) > 0 {
		w.note(f, "text cannot hold the %d bytes that were saved after the last line", len(extra))
	}
	if number, differs := firstChange(lines, text); differs {
		w.note(f, "from line %d on, the text may not load as the same program: keep the tokenized file", number)
	}
	return text, nil
}

// firstChange returns the first line that reading the text does not give back in either dialect.
func firstChange(lines []token.Line, text []byte) (number uint16, differs bool) {
	l, err := listing.Read(text)
	for i, line := range lines {
		gives := func(d token.Dialect) bool { return bytes.Equal(line.Text, token.Tokenize(l.Lines[i].Text, d)) }
		if err != nil || i >= len(l.Lines) || l.Lines[i].Number != line.Number || !gives(token.Extended) && !gives(token.Disk) {
			return line.Number, true
		}
	}
	return 0, false
}

// stored returns a file as a tape or disk is to hold it. A listing from the
// host is tokenized, since BASIC would cut its long lines when loading text.
func (w *converter) stored(f File) (_ File, err error) {
	switch {
	case f.Kind == Pak:
		err = errors.New("a cartridge cannot be put on a tape or disk")
	case f.Kind != Basic:
	case w.ASCII:
		if f.Data, err = w.text(f); err != nil {
			break
		}
		const longestTyped = 249
		for line := range bytes.Lines(f.Data) {
			if number, _, _ := bytes.Cut(line, []byte(" ")); len(line) > longestTyped+1 {
				err = fmt.Errorf("line %s has more than %d characters, which BASIC cannot load as text", number, longestTyped)
			}
		}
		f.Data, f.ASCII = bytes.ReplaceAll(append([]byte("\n"), f.Data...), []byte("\n"), []byte("\r")), true
	case f.Name == "":
		f.Data, err = w.image(f)
		f.ASCII = false
	}
	return f, f.blame(err)
}

// name returns the stem and extension for a file on a tape or disk.
func (w *converter) name(f File) (stem, extension string) {
	name := strings.ToUpper(cmp.Or(w.Name, f.Name, strings.TrimSuffix(w.Fallback, path.Ext(w.Fallback))))
	stem, extension, _ = strings.Cut(name, ".")
	fit := func(part string, length int) string {
		part = strings.Map(func(r rune) rune {
			if r < ' ' || r > '~' || strings.ContainsRune(`./:"`, r) {
				return -1
			}
			return r
		}, part)
		return strings.TrimSpace(part[:min(len(part), length)])
	}
	short := cmp.Or(fit(stem, rsdos.StemLength), "NONAME")
	if short != stem {
		w.note(f, "it is named %s", short)
	}
	usual := map[Kind]string{Basic: "BAS", Data: "DAT", MachineCode: "BIN"}
	return short, cmp.Or(fit(extension, rsdos.ExtensionLength), usual[f.Kind])
}

func (w *converter) toTape(files []File) ([]byte, error) {
	out := w.Existing
	switch {
	case identify(out) == w.To:
		w.notes = append(w.notes, "recorded after what the tape holds")
	case len(out) > 0 && !w.Force:
		return nil, fmt.Errorf("the output %w, and is not a %s file", ErrExists, strings.ToUpper(string(w.To)))
	case w.To == WAV:
		out = tape.SoundWAV(nil)
	default:
		out = nil
	}
	var blocks []tape.Block
	for _, f := range files {
		recording, err := w.recording(f)
		if err != nil {
			return nil, err
		}
		blocks = append(blocks, recording.Blocks()...)
	}
	return tape.Append(out, blocks)
}

func (w *converter) recording(f File) (tape.File, error) {
	f, err := w.stored(f)
	if err != nil {
		return tape.File{}, err
	}
	r := tape.File{Kind: tape.Basic, ASCII: f.ASCII || f.Kind == Data, Data: f.Data}
	r.Name, _ = w.name(f)
	r.Gapped = r.ASCII
	switch f.Kind {
	case Data:
		r.Kind = tape.Data
	case MachineCode:
		code, err := ParseCode(f.Data)
		if err != nil {
			return r, f.blame(err)
		}
		r.Kind, r.Exec, r.Load = tape.MachineCode, code.Exec, code.Segments[0].Address
		if r.Gapped = len(code.Segments) > 1; !r.Gapped {
			r.Data = code.Segments[0].Data
		}
	}
	return r, nil
}

func (w *converter) toDisk(files []File) ([]byte, error) {
	volume := rsdos.Blank()
	if identify(w.Existing) == DSK {
		image, err := jvc.Parse(w.Existing)
		if err == nil {
			volume, err = rsdos.Mount(image)
		}
		if err != nil {
			return nil, fmt.Errorf("the output: %w", err)
		}
	} else if len(w.Existing) > 0 && !w.Force {
		return nil, fmt.Errorf("the output %w, and is not a disk", ErrExists)
	}
	written := map[rsdos.Name]bool{}
	for _, f := range files {
		entry, content, err := w.diskEntry(f)
		if err != nil {
			return nil, err
		}
		if written[entry.Name] {
			return nil, fmt.Errorf("two files would be named %v: convert them one at a time, with new names", entry.Name)
		}
		if _, taken := volume.Find(entry.Name); taken && !w.Force {
			return nil, fmt.Errorf("%v %w on the disk", entry.Name, ErrExists)
		}
		if err := volume.Write(entry, content); err != nil {
			return nil, err
		}
		written[entry.Name] = true
	}
	return volume.Image().Bytes(), nil
}

func (w *converter) diskEntry(f File) (entry rsdos.File, content []byte, err error) {
	if f, err = w.stored(f); err != nil {
		return entry, nil, err
	}
	kinds := map[Kind]rsdos.Kind{Basic: rsdos.Basic, Data: rsdos.Data, MachineCode: rsdos.MachineCode}
	entry, content = rsdos.File{Kind: kinds[f.Kind], ASCII: f.ASCII}, f.Data
	if f.Kind == Basic && !f.ASCII {
		content = withHeader(f.Data)
	}
	if f.entry != nil && w.Name == "" {
		entry.Name, entry.Kind = f.entry.Name, f.entry.Kind
		return entry, content, nil
	}
	stem, extension := w.name(f)
	entry.Name, err = rsdos.ParseName(stem + "." + extension)
	return entry, content, err
}
