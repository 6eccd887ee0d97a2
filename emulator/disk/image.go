package disk

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"slices"

	"coco/emulator/disk/jvc"
	"coco/emulator/disk/rsdos"
)

// imageMedium is a disk image.
//
// Disk BASIC deletes the old file before it writes the new one, and updates
// the directory and the allocation table at different times, so most states of
// the image are not fit for the host. The free ROM claims each file for as long
// as it is changing it, and the host's copy is brought up to date as each claim
// ends. Other software's writes are stored when the drive comes to rest.
type imageMedium struct {
	image    *jvc.Image
	stored   *jvc.Image // as it was last stored; nil until the first write
	store    func(before, after *jvc.Image) error
	readOnly bool
	claims   map[handle]claim
	keeping  bool // see keepOld
}

type claim struct {
	name rsdos.Name
	mode fileMode
}

// newImageMedium returns a medium that saves image with store, if that is not nil.
func newImageMedium(image *jvc.Image, store func(before, after *jvc.Image) error) *imageMedium {
	return &imageMedium{image: image, store: store, claims: map[handle]claim{}}
}

func (m *imageMedium) protected() bool { return m.readOnly }

func (m *imageMedium) read(at jvc.Address) ([]byte, error) { return m.image.Read(at) }

func (m *imageMedium) write(at jvc.Address, data []byte) error {
	if m.stored == nil && m.store != nil {
		m.stored = m.image.Clone()
	}
	return m.image.Write(at, data)
}

func (m *imageMedium) serve(command portCommand, arguments *request) ([]byte, error) {
	h := arguments.handle()
	switch command {
	case commandOpen:
		if mode := arguments.mode(); mode != modeInput {
			m.claims[h] = claim{arguments.name(), mode}
		}
		return nil, nil
	case commandClose:
		if c, claimed := m.claims[h]; !claimed || m.keeping && c.mode == modeOutput && m.hostHas(c.name) {
			return nil, nil
		}
		delete(m.claims, h)
		return nil, m.flush(len(m.claims) == 0)
	}
	return nil, errRequest
}

func (m *imageMedium) keepOld() { m.keeping = true }

func (m *imageMedium) hostHas(name rsdos.Name) bool {
	volume, err := rsdos.Mount(cmp.Or(m.stored, m.image))
	if err != nil {
		return false
	}
	_, found := volume.Find(name)
	return found
}

func (m *imageMedium) rest() error {
	if m.stored == nil || len(m.claims) > 0 || settled(m.stored) && !settled(m.image) {
		return nil
	}
	return m.flush(true)
}

func settled(image *jvc.Image) bool {
	volume, err := rsdos.Mount(image)
	return err == nil && volume.Settled()
}

// release keeps the records of direct files, as a real disk would, and takes
// sequential files back to what they were.
func (m *imageMedium) release() (unfinished []rsdos.Name, err error) {
	whole := len(m.claims) == 0
	maps.DeleteFunc(m.claims, func(_ handle, c claim) bool { return c.mode == modeDirect })
	for _, c := range m.claims {
		unfinished = append(unfinished, c.name)
	}
	if err = m.flush(whole); err == nil && m.stored != nil {
		*m.image = *m.stored.Clone()
	}
	clear(m.claims)
	return unfinished, err
}

// flush gives the host the whole image, or else only the files that nobody claims.
func (m *imageMedium) flush(whole bool) error {
	if m.stored == nil {
		return nil
	}
	next := m.image.Clone()
	if !whole {
		var err error
		if next, err = m.withoutClaims(); err != nil {
			return err
		}
	}
	if bytes.Equal(next.Bytes(), m.stored.Bytes()) {
		return nil
	}
	if err := m.store(m.stored, next); err != nil {
		return err
	}
	m.stored = next
	return nil
}

// withoutClaims returns the host's image with the changes to unclaimed files.
func (m *imageMedium) withoutClaims() (*jvc.Image, error) {
	next, errStored := rsdos.Mount(m.stored.Clone())
	now, err := rsdos.Mount(m.image)
	if err := errors.Join(errStored, err); err != nil {
		return nil, err
	}
	claims := slices.Collect(maps.Values(m.claims))
	unclaimed := slices.DeleteFunc(now.ChangesSince(next), func(change rsdos.Change) bool {
		return slices.ContainsFunc(claims, func(c claim) bool { return c.name == change.Name })
	})
	if next.Apply(unclaimed) != nil {
		return m.stored, nil // It needs a claimed file's room, so must wait for that claim.
	}
	return next.Image(), nil
}
