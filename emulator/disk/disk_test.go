package disk

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/emulator"
	"coco/emulator/disk/jvc"
	"coco/emulator/disk/rsdos"
	"coco/emulator/wd1793"
)

const (
	commandRegister = controllerAddress + uint16(wd1793.Control)
	sectorRegister  = controllerAddress + uint16(wd1793.Sector)
	dataRegister    = controllerAddress + uint16(wd1793.Data)

	driveZero   = 0x01 | latchMotor | latchNMI
	tableOffset = (17*18 + 1) * jvc.SectorSize
)

// rig drives a cartridge as a machine would.
type rig struct {
	*Cartridge
	now emulator.Ticks
}

func newRig(drives ...*Drive) *rig {
	r := &rig{Cartridge: NewCartridge(nil, drives...)}
	r.put(latchAddress, driveZero)
	return r
}

func (r *rig) put(addr uint16, values ...byte) {
	for _, v := range values {
		r.Write(addr, v, r.now)
	}
}

func (r *rig) wait(d emulator.Ticks) (nmi bool) {
	r.now += d
	lines, _ := r.Lines(r.now)
	return lines.NMI
}

func (r *rig) seek(track byte) {
	r.put(dataRegister, track)
	r.put(commandRegister, 0x10)
	r.wait(finishTime)
}

// writeSector fills a sector with v, and returns the status.
func (r *rig) writeSector(track, sector, v byte) byte {
	r.seek(track)
	r.put(sectorRegister, sector)
	r.put(commandRegister, 0xA0)
	r.put(dataRegister, bytes.Repeat([]byte{v}, jvc.SectorSize)...)
	r.wait(finishTime)
	return r.Read(commandRegister, r.now)
}

func imageFile(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "test.dsk")
	require.NoError(t, os.WriteFile(path, data, 0o644))
	return path
}

func stored(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func opened(t *testing.T, path string) *Drive {
	t.Helper()
	drive, err := Open(path)
	require.NoError(t, err)
	return drive
}

func TestNMIFollowsTheLastByteByEnoughToStoreIt(t *testing.T) {
	r := newRig(FromImage(jvc.Blank()))
	r.put(commandRegister, 0x80)
	for range jvc.SectorSize {
		assert.False(t, r.wait(0))
		assert.EqualValues(t, jvc.Erased, r.Read(dataRegister, r.now))
	}
	assert.False(t, r.wait(20*emulator.TicksPerCycle))
	assert.True(t, r.wait(finishTime))
	assert.Zero(t, r.Read(commandRegister, r.now))
	assert.False(t, r.wait(0), "reading the status clears INTRQ")
}

func TestHaltHoldsTheProcessorUntilTheCommandEnds(t *testing.T) {
	r := newRig(FromImage(jvc.Blank()))
	r.put(commandRegister, 0x80)
	r.put(latchAddress, driveZero|latchHalt)
	for range jvc.SectorSize {
		r.Read(dataRegister, r.now)
	}
	assert.False(t, r.wait(0))
	r.Read(dataRegister, r.now)
	assert.True(t, r.wait(0))
	assert.Zero(t, r.cable.latch&latchHalt)
}

func TestTheLatchSelectsDriveAndSide(t *testing.T) {
	twoSided, err := jvc.Parse(append([]byte{18, 2}, jvc.Blank().Bytes()...))
	require.NoError(t, err)
	third := jvc.Blank()
	r := newRig(FromImage(twoSided), nil, nil, FromImage(third))
	for latch, status := range map[byte]byte{0x41 | latchMotor: 0, 0x40 | latchMotor: 0, 0x02 | latchMotor: wd1793.NotReady, 0x01: wd1793.NotReady} {
		r.put(latchAddress, latch)
		assert.Equal(t, status, r.writeSector(0, 1, latch), "%02X", latch)
	}
	assert.EqualValues(t, 0x49, twoSided.Bytes()[2+18*jvc.SectorSize])
	assert.EqualValues(t, 0x48, third.Bytes()[0])
}

func TestSectorsReachTheHostWhenTheDriveRests(t *testing.T) {
	path := imageFile(t, append([]byte{18}, jvc.Blank().Bytes()...))
	r := newRig(opened(t, path))
	r.writeSector(1, 2, 'X')
	assert.NotContains(t, string(stored(t, path)), "X")
	r.wait(restTime)
	assert.Equal(t, 1+19*jvc.SectorSize, bytes.IndexByte(stored(t, path), 'X'))
}

func TestAnUnsettledDiskWaitsForClose(t *testing.T) {
	path := imageFile(t, jvc.Blank().Bytes())
	drive := opened(t, path)
	r := newRig(drive)
	r.writeSector(17, 2, 0xC1)
	r.wait(restTime)
	assert.EqualValues(t, 0xFF, stored(t, path)[tableOffset])
	require.NoError(t, drive.Close())
	assert.EqualValues(t, 0xC1, stored(t, path)[tableOffset])
}

func TestAReadOnlyImageIsWriteProtected(t *testing.T) {
	path := imageFile(t, jvc.Blank().Bytes())
	require.NoError(t, os.Chmod(path, 0o444))
	assert.EqualValues(t, wd1793.WriteProtected, newRig(opened(t, path)).writeSector(0, 1, 0))

	scratch, err := OpenScratch(path)
	require.NoError(t, err)
	assert.Zero(t, newRig(scratch).writeSector(0, 1, 0))
	require.NoError(t, scratch.Close())
	assert.Equal(t, jvc.Blank().Bytes(), stored(t, path))
}

func TestAFailedWriteIsReported(t *testing.T) {
	path := imageFile(t, jvc.Blank().Bytes())
	drive := opened(t, path)
	newRig(drive).writeSector(0, 1, 0)
	require.NoError(t, os.RemoveAll(filepath.Dir(path)))
	assert.ErrorContains(t, drive.Close(), "test.dsk")
}

func TestDamagedImagesAreRefused(t *testing.T) {
	volume := rsdos.Blank()
	require.NoError(t, volume.Write(rsdos.File{Name: rsdos.Name([]byte("A       DAT"))}, make([]byte, 3*rsdos.GranuleSize)))
	whole := volume.Image().Bytes()
	looping := bytes.Clone(whole)
	looping[tableOffset+34] = 33
	for want, data := range map[string][]byte{
		"test.dsk: A.DAT: the allocation table in track 17 sector 2 loops": looping,
		"test.dsk: A.DAT: track 18 sector 1 is missing":                    whole[:18*18*jvc.SectorSize],
		"test.dsk: directory: track 17 sector 2 is missing":                whole[:jvc.SectorSize],
	} {
		_, err := Open(imageFile(t, data))
		assert.ErrorContains(t, err, want)
	}

	for name, data := range map[string][]byte{"short": whole[:19*18*jvc.SectorSize], "another system's": bytes.Repeat([]byte{7}, jvc.StandardSize)} {
		path := imageFile(t, data)
		require.NoError(t, opened(t, path).Close(), name)
		assert.Equal(t, data, stored(t, path), name)
	}
}

// FuzzCartridge is a program that POKEs and PEEKs the cartridge at random. Each
// pair of bytes is an address, with its top bit set to read, and a value.
func FuzzCartridge(f *testing.F) {
	f.Add([]byte{0x13, 0, 0x10, 1, 0x10, 'D', 0x10, 'A', 0x12, 1, 0x10, 1, 0x10, 0xFF, 0x10, 0xFF, 0x12, 6, 0x90, 0})
	f.Add([]byte{0x13, 1, 0x10, 1, 0x10, 'O', 0x12, 1, 0x00, 0x2A, 0x08, 0xA0, 0x0B, 1, 0x10, 1, 0x12, 2})
	f.Add([]byte{0x00, 0x29, 0x08, 0x90, 0x8B, 0, 0x00, 0x2C, 0x08, 0xD8, 0x13, 9, 0x12, 10})
	f.Fuzz(func(t *testing.T, accesses []byte) {
		drives := []*Drive{FromFS(fstest.MapFS{"A": {Data: []byte("A\n")}}), FromImage(jvc.Blank())}
		r := newRig(drives...)
		for ; len(accesses) >= 2; accesses = accesses[2:] {
			if addr := latchAddress + uint16(accesses[0]&0x1F); accesses[0]&0x80 != 0 {
				r.Read(addr, r.now)
			} else {
				r.Write(addr, accesses[1], r.now)
			}
			_, next := r.Lines(r.now)
			require.Greater(t, next, r.now)
			r.now += finishTime / 2
		}
		for _, drive := range drives {
			drive.Close()
		}
	})
}
