package media

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"coco/basic/listing"
	"coco/basic/token"
	"coco/emulator/disk/jvc"
	"coco/emulator/disk/rsdos"
	"coco/emulator/tape"
)

// Kind says what a file holds.
type Kind string

// The kinds of file.
const (
	Basic       Kind = "BASIC"
	Data        Kind = "data"
	MachineCode Kind = "machine code"
	Pak         Kind = "cartridge"
)

// File is a program or data, apart from the medium it is on.
type File struct {
	Name   string // printable; empty unless it is on a tape or disk
	Kind   Kind
	ASCII  bool
	Data   []byte // tokenized BASIC has no header, and machine code is a BIN file
	Damage error  // why Data is not whole

	tapeEnd int
	entry   *rsdos.File // how a disk's directory has it
}

// Archive is what a host file holds: the files of a tape or disk, or else just one.
type Archive struct {
	Form  Form
	Files []File

	tape *tape.Tape
	disk *jvc.Image
}

// Read takes a file of any form apart.
func Read(data []byte) (*Archive, error) {
	switch form := identify(data); form {
	case CAS, WAV:
		return readTape(form, data)
	case DSK:
		return readDisk(data)
	case BIN:
		return &Archive{Form: BIN, Files: []File{codeFile(data)}}, nil
	case Tokenized:
		return &Archive{Form: Tokenized, Files: []File{tokenizedFile(data)}}, nil
	}
	return readUnmarked(data)
}

// readUnmarked tries the forms that have no mark of their own.
func readUnmarked(data []byte) (*Archive, error) {
	_, err := listing.Read(data)
	switch {
	case isBareProgram(data):
		return &Archive{Form: Tokenized, Files: []File{{Kind: Basic, Data: data}}}, nil
	case err == nil:
		return &Archive{Form: Text, Files: []File{{Kind: Basic, ASCII: true, Data: data}}}, nil
	case !errors.Is(err, listing.ErrNotText) && !errors.Is(err, listing.ErrNoProgram):
		return nil, err
	case isDragonFile(data):
		return nil, errors.New("it is a DragonDOS file or disk, and needs a Dragon")
	case isCartridge(data) && len(data) > maxCartridge:
		return nil, errors.New("a cartridge of more than 16K needs a CoCo 3")
	case isCartridge(data):
		return &Archive{Form: Cartridge, Files: []File{{Kind: Pak, Data: data}}}, nil
	case len(data) == jvc.StandardSize:
		return nil, fmt.Errorf("the disk has no Disk BASIC allocation table in track %d sector 2", rsdos.DirectoryTrack)
	case bytes.HasPrefix(data, bytes.Repeat([]byte{jvc.Erased}, jvc.SectorSize)):
		return readDisk(data)
	case errors.Is(err, listing.ErrNotText):
		return nil, errors.New("not a listing, tokenized program, tape, disk, BIN file or cartridge")
	}
	return nil, err
}

func codeFile(bin []byte) File {
	_, err := ParseCode(bin)
	return File{Kind: MachineCode, Data: bin, Damage: err}
}

// tokenizedFile reads a program as SAVE writes it.
func tokenizedFile(data []byte) File {
	length, image := int(be.Uint16(data[1:])), data[tokenizedHeader:]
	if length > len(image) {
		return File{Kind: Basic, Damage: fmt.Errorf("the tokenized program is cut short: it has %d of its %d bytes", len(image), length)}
	}
	return imageFile(image[:length])
}

// imageFile completes the end mark, which some tools leave out.
func imageFile(image []byte) File {
	padded := append(slices.Clip(image), 0, 0)
	lines, err := token.Lines(padded)
	if err != nil {
		return File{Kind: Basic, Damage: err}
	}
	return File{Kind: Basic, Data: padded[:max(len(image), token.Size(lines))]}
}

func readTape(form Form, data []byte) (*Archive, error) {
	t, err := tape.Parse(data)
	if err != nil {
		return nil, err
	}
	a := &Archive{Form: form, tape: t}
	for _, recorded := range t.Files() {
		f := File{Kind: Data, ASCII: recorded.ASCII, Data: recorded.Data}
		switch {
		case recorded.Kind == tape.MachineCode && recorded.Gapped && codeFile(recorded.Data).Damage == nil:
			f = codeFile(recorded.Data)
		case recorded.Kind == tape.MachineCode:
			f = codeFile((&Code{[]Segment{{recorded.Load, recorded.Data}}, recorded.Exec}).Bytes())
		case recorded.Kind == tape.Basic && !recorded.ASCII:
			f = imageFile(recorded.Data)
		case recorded.Kind == tape.Basic:
			f.Kind = Basic
		}
		f.Name, f.tapeEnd, f.Damage = recorded.Name, recorded.End, cmp.Or(recorded.Damage, f.Damage)
		a.Files = append(a.Files, f)
	}
	return a, nil
}

func readDisk(data []byte) (*Archive, error) {
	image, err := jvc.Parse(data)
	if err != nil {
		return nil, err
	}
	volume, err := rsdos.Mount(image)
	if err != nil {
		return nil, err
	}
	a := &Archive{Form: DSK, disk: image}
	for _, entry := range volume.List() {
		content, err := volume.Read(entry)
		if stem := entry.Name.Stem(); err != nil && (stem == "" || strings.Contains(stem, "?")) {
			continue // not a file, but part of a picture for DIR to show
		}
		f := diskFile(entry.File, content)
		f.Name, f.entry, f.Damage = entry.Name.String(), &entry.File, cmp.Or(err, f.Damage)
		a.Files = append(a.Files, f)
	}
	return a, nil
}

// diskFile goes by content as well as by the directory, which tools that copy
// files onto disks often fill in wrongly.
func diskFile(entry rsdos.File, content []byte) File {
	form := identify(content)
	switch {
	case entry.Kind == rsdos.MachineCode && (form == BIN || content == nil), entry.Name.Extension() == "BIN" && form == BIN:
		return codeFile(content)
	case entry.Kind != rsdos.Basic && entry.Name.Extension() != "BAS":
		return File{Kind: Data, ASCII: entry.ASCII, Data: content}
	case form == Tokenized:
		return tokenizedFile(content)
	}
	return File{Kind: Basic, ASCII: true, Data: content}
}

func (f File) isProgram() bool { return f.Kind != Data }

// blame puts the file's name before an error, unless it is there.
func (f File) blame(err error) error {
	if err == nil || f.Name == "" || strings.HasPrefix(err.Error(), f.Name+":") {
		return err
	}
	return fmt.Errorf("%s: %w", f.Name, err)
}

// ChoiceError means that one of several files has to be named.
type ChoiceError struct {
	Choice string // the name that matched none of them, or several
	Names  []string
}

func (e *ChoiceError) Error() string {
	const most = rsdos.Slots
	names := strings.Join(e.Names[:min(len(e.Names), most)], ", ")
	if len(e.Names) > most {
		names += ", ..."
	}
	if e.Choice == "" {
		return "it holds several files: " + names
	}
	return fmt.Sprintf("%q does not name one of its files: %s", e.Choice, names)
}

// choose returns the file with that name, in either case and with or without
// its extension, or at that position. With no name it returns the only eligible file.
func (a *Archive) choose(choice string, eligible func(File) bool) (File, error) {
	if choice != "" && a.tape == nil && a.disk == nil {
		return File{}, fmt.Errorf("it is not a tape or disk, so it has no file %q", choice)
	}
	var names []string
	var candidates, exact, loose []File
	for i, name := range a.labels() {
		f, position := a.Files[i], strconv.Itoa(i+1)
		stem, _, _ := strings.Cut(f.Name, ".")
		if strings.EqualFold(strings.Replace(choice, "/", ".", 1), name) {
			exact = append(exact, f)
		}
		if eligible(f) {
			names, candidates = append(names, name), append(candidates, f)
			if strings.EqualFold(choice, stem) || choice == position {
				loose = append(loose, f)
			}
		}
	}
	switch {
	case len(exact) > 0:
		return exact[0], nil
	case len(candidates) == 0:
		return File{}, a.nothingToRun()
	case choice == "" && len(candidates) == 1:
		return candidates[0], nil
	case choice != "" && len(loose) == 1:
		return loose[0], nil
	}
	return File{}, &ChoiceError{choice, names}
}

// labels returns what each file goes by: its name or, on a tape where that is
// blank or repeats, its position.
func (a *Archive) labels() []string {
	labels := make([]string, len(a.Files))
	taken := map[string]bool{"": true}
	for i, f := range a.Files {
		if labels[i] = f.Name; taken[f.Name] {
			labels[i] = strconv.Itoa(i + 1)
		}
		taken[f.Name] = true
	}
	return labels
}

func (a *Archive) nothingToRun() error {
	medium := "tape"
	if a.disk != nil {
		medium = "disk"
	}
	switch i := slices.IndexFunc(a.Files, func(f File) bool { return f.Damage != nil }); {
	case len(a.Files) == 0:
		return fmt.Errorf("the %s holds no files", medium)
	case i >= 0:
		return a.Files[i].blame(a.Files[i].Damage)
	}
	return fmt.Errorf("the %s holds no program, only data such as %s: use it with --%s", medium, a.labels()[0], medium)
}

// Summary describes a file's size and coding, or its damage.
func (f File) Summary() string {
	switch {
	case f.Damage != nil:
		return "damaged: " + f.Damage.Error()
	case f.ASCII:
		return fmt.Sprintf("%d bytes, ASCII", len(f.Data))
	case f.Kind == Basic:
		return fmt.Sprintf("%d bytes, tokenized", len(f.Data))
	}
	if code, err := ParseCode(f.Data); err == nil && f.Kind == MachineCode {
		size := 0
		for _, s := range code.Segments {
			size += len(s.Data)
		}
		return fmt.Sprintf("%d bytes, loads at $%04X, starts at $%04X", size, code.Segments[0].Address, code.Exec)
	}
	return fmt.Sprintf("%d bytes", len(f.Data))
}
