// Package media opens programs in every form they are kept in, telling the
// forms apart by content, and converts between them.
package media

import (
	"errors"
	"fmt"

	"coco/basic/listing"
	"coco/basic/token"
	"coco/emulator/disk/jvc"
	"coco/emulator/tape"
	"coco/internal/hostfile"
)

// MaxProgramSize is the size in bytes of the largest tokenized program that
// fits between the text screen and the ROM.
const MaxProgramSize = 0x8000 - 0x600

// Content is a program that is ready to load. Exactly one of Listing, Image,
// Code and Cartridge is set.
type Content struct {
	Form  Form
	Name  string   // of the file on the tape or disk, if it came from one
	Notes []string // what was skipped or guessed, for the user

	Listing   *listing.Listing
	Image     []byte // tokenized BASIC, linked for any address
	Code      *Code
	Cartridge []byte // for $C000

	Tape     *tape.Tape // the tape it came from, which it may read more of
	TapeNext int        // the block that follows it there
	Disk     *jvc.Image // the disk it came from
}

// ReadFile returns the content of a file, unless it is too large for any form that starts as it does.
func ReadFile(path string) ([]byte, error) {
	return hostfile.ReadByHead(path, func(head []byte) int { return max(tape.MaxSize(head), listing.MaxSize) })
}

// Open finds the program in a file of any form. Of several on a tape or disk,
// choice names one; without it the error is a *ChoiceError.
func Open(data []byte, choice string) (*Content, error) {
	a, err := Read(data)
	if err != nil {
		return nil, err
	}
	f, err := a.choose(choice, File.isProgram)
	if err != nil {
		return nil, err
	}
	c := &Content{Form: a.Form, Name: f.Name, Tape: a.tape, TapeNext: f.tapeEnd, Disk: a.disk}
	if err := c.take(f); err != nil {
		return nil, f.blame(err)
	}
	for _, other := range a.Files {
		if other.Damage != nil {
			c.Notes = append(c.Notes, other.blame(other.Damage).Error())
			break
		}
	}
	return c, nil
}

func (c *Content) take(f File) (err error) {
	switch {
	case f.Damage != nil:
		return f.Damage
	case f.Kind == Data:
		return errors.New("it holds data, not a program")
	case f.Kind == Pak:
		c.Cartridge = f.Data
	case f.Kind == MachineCode:
		return c.takeCode(f.Data)
	case f.ASCII:
		if c.Listing, err = listing.Read(f.Data); err != nil {
			return err
		}
		c.Notes = c.Listing.Notes
	default:
		lines, err := token.Lines(f.Data)
		if err != nil {
			return err
		}
		if isDragon(lines) {
			return errDragonTokens
		}
		c.Image = f.Data
	}
	if size := len(c.Basic(token.Disk, 0)); size > MaxProgramSize {
		return fmt.Errorf("the program is too big for memory: it takes %d bytes, and at most %d fit", size, MaxProgramSize)
	}
	return nil
}

func (c *Content) takeCode(bin []byte) (err error) {
	if c.Code, err = ParseCode(bin); err != nil {
		return err
	}
	if c.Code.Exec == 0 {
		c.Code.Exec = c.Code.Segments[0].Address
		c.Notes = append(c.Notes, fmt.Sprintf("the file gives no start address, so it starts at its first byte, $%04X", c.Code.Exec))
	}
	return nil
}

// Basic returns a BASIC program as it lies in RAM from the address base, or
// nil for any other. Bytes that were saved after its last line come with it.
func (c *Content) Basic(d token.Dialect, base uint16) []byte {
	if c.Listing != nil {
		return token.Link(c.Listing.Tokenize(d), base)
	}
	lines, err := token.Lines(c.Image)
	if err != nil {
		return nil
	}
	return append(token.Link(lines, base), c.Image[token.Size(lines):]...)
}
