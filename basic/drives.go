package basic

import (
	"errors"

	"coco/emulator/disk"
	"coco/emulator/disk/jvc"
	"coco/emulator/tape"
)

// insertTape puts the run's tape in the recorder: the one named, or else the
// one that the program came from, or else a blank one.
func (s *Session) insertTape(from *Program) (err error) {
	path, cue := s.options.Tape, 0
	if path == "" && from.content.Tape != nil {
		path, cue = from.path, from.content.TapeNext
	}
	switch {
	case path != "":
		if s.deck, err = tape.Open(path); err != nil {
			return err
		}
		if s.options.Scratch {
			s.deck = tape.NewDeck(s.deck.Tape())
		}
	case from.content.Tape != nil:
		s.deck = tape.NewDeck(from.content.Tape)
	default:
		s.deck, s.noTape = tape.NewDeck(&tape.Tape{}), true
	}
	s.deck.Cue(cue)
	s.machine.SetCassette(s.deck)
	return nil
}

// openDrive returns drive 0, or nil if the machine has no disk cartridge. It
// holds the disk named, or else the one that the program came from.
func openDrive(options Options, from *Program) (*disk.Drive, error) {
	path := options.Disk
	if path == "" && from.content.Disk != nil {
		path = from.path
	}
	switch {
	case path != "" && options.Scratch:
		return disk.OpenScratch(path)
	case path != "":
		return disk.Open(path)
	case from.content.Disk != nil:
		return disk.FromImage(from.content.Disk.Clone()), nil
	case options.Files != nil:
		return disk.FromFS(options.Files), nil
	case options.BlankDisk:
		return disk.FromImage(jvc.Blank()), nil
	}
	return nil, nil
}

// closeDrives stores what the tape and the disk have yet to store.
func (s *Session) closeDrives() (err error) {
	if s.deck != nil {
		err = s.deck.Close()
		s.keepSpareTape()
	}
	if s.drive != nil {
		err = errors.Join(err, s.drive.Close())
	}
	return err
}

// keepSpareTape passes on what was recorded while no tape was named.
func (s *Session) keepSpareTape() {
	blocks := s.deck.Tape().Blocks
	if !s.noTape || len(blocks) == 0 || s.options.Scratch || s.options.KeepTape == nil {
		return
	}
	var where string
	cas, err := tape.Append(nil, blocks)
	if err == nil {
		where, err = s.options.KeepTape(cas)
	}
	if err != nil {
		s.notes = append(s.notes, "what the program recorded on tape could not be kept: "+err.Error())
	} else {
		s.notes = append(s.notes, "no --tape was named, so what the program recorded is in "+where)
	}
}

// driveNotes returns what the user should know about the tape and the disk.
func (s *Session) driveNotes() (notes []string) {
	if s.drive != nil && !s.options.Scratch {
		for _, name := range s.drive.Unfinished() {
			notes = append(notes, name+" was not saved: the run was stopped while the program was writing it")
		}
	}
	for _, file := range s.deck.Tape().Files() {
		if file.Damage != nil && s.options.Tape != "" {
			return append(notes, s.options.Tape+": "+file.Damage.Error())
		}
	}
	return notes
}
