package rsdos_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"coco/emulator/disk/jvc"
	"coco/emulator/disk/rsdos"
	_ "coco/internal/seeded"
	"coco/internal/shared"
)

const (
	tableOffset     = (17*18 + 1) * jvc.SectorSize
	directoryOffset = tableOffset + jvc.SectorSize
)

func file(t require.TestingT, text string) rsdos.File {
	name, err := rsdos.ParseName(text)
	require.NoError(t, err)
	return rsdos.File{Name: name, Kind: rsdos.Data, ASCII: true}
}

func mount(t *testing.T, data []byte) rsdos.Volume {
	t.Helper()
	image, err := jvc.Parse(data)
	require.NoError(t, err)
	volume, err := rsdos.Mount(image)
	require.NoError(t, err)
	return volume
}

func TestNames(t *testing.T) {
	for text, want := range map[string]string{"A.BAS": "A       BAS", "EIGHTCHR/X": "EIGHTCHRX  ", "a b": "a b        "} {
		name, err := rsdos.ParseName(text)
		require.NoError(t, err)
		assert.Equal(t, want, string(name[:]))
	}
	for _, text := range []string{"", ".X", "NINECHARS", "A.FOUR", "A.B.C", "A:1", "é"} {
		_, err := rsdos.ParseName(text)
		assert.Error(t, err, text)
	}
	assert.Equal(t, "?[2J.B?", rsdos.Name([]byte("\x1b[2J    B\x9b ")).String())
}

// The genuine Disk BASIC wrote this disk, so writing its files again must put
// them in the same places.
func TestTheReferenceDisk(t *testing.T) {
	data, err := os.ReadFile(shared.Path(t, "media", "files.dsk"))
	require.NoError(t, err)
	genuine, ours := mount(t, data), rsdos.Blank()
	var listing []string
	for _, entry := range genuine.List() {
		content, err := genuine.Read(entry)
		require.NoError(t, err)
		require.NoError(t, ours.Write(entry.File, content))
		listing = append(listing, fmt.Sprint(entry.Name, entry.Kind, entry.ASCII, len(content)))
	}
	assert.Equal(t, []string{
		"SQUARES.BAS 0 false 266", "SQUARESA.BAS 0 true 323", "STAR.BIN 2 false 310",
		"NUMBERS.DAT 1 true 399", "RECORDS.DAT 1 true 2500",
	}, listing)
	assert.Equal(t, genuine.List(), ours.List())
	assert.Equal(t, data[tableOffset:][:rsdos.Granules], ours.Image().Bytes()[tableOffset:][:rsdos.Granules])
}

func TestGranulesAreTakenOutwardsFromTheDirectory(t *testing.T) {
	volume := rsdos.Blank()
	var firsts []uint8
	for n := range 9 {
		require.NoError(t, volume.Write(file(t, fmt.Sprint("F", n)), nil))
		firsts = append(firsts, volume.List()[n].First)
	}
	assert.Equal(t, []uint8{32, 33, 34, 35, 30, 31, 36, 37, 28}, firsts)
}

func TestVolumeActsLikeAMapOfFiles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		volume, model := rsdos.Blank(), map[rsdos.Name][]byte{}
		for range 10 {
			f := file(t, rapid.SampledFrom([]string{"A", "B", "C", "D"}).Draw(t, "name"))
			size := rapid.IntRange(0, 400).Draw(t, "sectors")*jvc.SectorSize + rapid.SampledFrom([]int{0, 1, 255}).Draw(t, "bytes")
			content := bytes.Repeat([]byte(fmt.Sprint(size, "-")), size)[:size]
			if rapid.IntRange(0, 3).Draw(t, "action") == 0 {
				_, existed := model[f.Name]
				assert.Equal(t, existed, volume.Remove(f.Name) == nil)
				delete(model, f.Name)
			} else if err := volume.Write(f, content); err == nil {
				model[f.Name] = content
			} else {
				require.ErrorIs(t, err, rsdos.ErrFull)
			}
		}
		require.True(t, volume.Settled())
		require.Len(t, volume.List(), len(model))
		for _, entry := range volume.List() {
			content, err := volume.Read(entry)
			require.NoError(t, err)
			require.True(t, bytes.Equal(model[entry.Name], content))
		}
	})
}

func TestAFileMayFillTheDiskAndNoMore(t *testing.T) {
	volume := rsdos.Blank()
	require.ErrorIs(t, volume.Write(file(t, "A"), make([]byte, rsdos.Granules*rsdos.GranuleSize+1)), rsdos.ErrFull)
	require.NoError(t, volume.Write(file(t, "A"), make([]byte, rsdos.Granules*rsdos.GranuleSize)))
	assert.Zero(t, volume.Free())
	assert.ErrorIs(t, volume.Remove(file(t, "B").Name), fs.ErrNotExist)
}

func threeGranules(t require.TestingT) []byte {
	volume := rsdos.Blank()
	require.NoError(t, volume.Write(file(t, "A.DAT"), make([]byte, 3*rsdos.GranuleSize))) // 32, 33, 34
	return volume.Image().Bytes()
}

func TestDamageIsNamed(t *testing.T) {
	for want, damage := range map[string]func([]byte) []byte{
		"A.DAT: the allocation table in track 17 sector 2 loops at granule 32": func(d []byte) []byte { d[tableOffset+34] = 32; return d },
		"has granule 33 as free":              func(d []byte) []byte { d[tableOffset+33] = 0xFF; return d },
		"leads to granule 202":                func(d []byte) []byte { d[tableOffset+34] = 0xCA; return d },
		"gives its last sector 512 bytes":     func(d []byte) []byte { d[directoryOffset+14] = 2; return d },
		"A.DAT: track 18 sector 3 is missing": func(d []byte) []byte { return d[:(18*18+2)*jvc.SectorSize] },
	} {
		volume := mount(t, damage(threeGranules(t)))
		_, err := volume.Read(volume.List()[0])
		assert.ErrorContains(t, err, want)
	}

	image, err := jvc.Parse(threeGranules(t)[:directoryOffset])
	require.NoError(t, err)
	_, err = rsdos.Mount(image)
	assert.ErrorContains(t, err, "track 17 sector 3")
}

func TestSettled(t *testing.T) {
	assert.True(t, mount(t, threeGranules(t)).Settled())
	for name, at := range map[string][2]int{
		"a granule with no file": {tableOffset, 0xC1},
		"a file with no granule": {tableOffset + 32, 0xFF},
		"a file that is growing": {tableOffset + 34, 0xC0},
	} {
		data := threeGranules(t)
		data[at[0]] = byte(at[1])
		assert.False(t, mount(t, data).Settled(), name)
	}
}

func TestChangesSince(t *testing.T) {
	old := rsdos.Blank()
	for _, name := range []string{"GONE", "SAME", "EDITED"} {
		require.NoError(t, old.Write(file(t, name), []byte(name)))
	}
	now := old.Clone()
	require.NoError(t, now.Write(file(t, "EDITED"), []byte("2")))
	require.NoError(t, now.Write(file(t, "NEW"), []byte("3")))
	require.NoError(t, now.Remove(file(t, "GONE").Name))
	assert.Equal(t, []rsdos.Change{
		{File: file(t, "EDITED"), Content: []byte("2")},
		{File: file(t, "NEW"), Content: []byte("3")},
		{File: file(t, "GONE"), Removed: true},
	}, now.ChangesSince(old))
}

// FuzzDisk varies what decides how an image is read: its header, its length,
// its allocation table and its directory.
func FuzzDisk(f *testing.F) {
	seed := threeGranules(f)
	table, directory := seed[tableOffset:][:rsdos.Granules], seed[directoryOffset:][:2*rsdos.EntrySize]
	f.Add([]byte{}, uint32(len(seed)), table, directory)
	f.Add([]byte{18, 2}, uint32(len(seed)), table, directory)
	f.Add([]byte{}, uint32(18*18*jvc.SectorSize), make([]byte, rsdos.Granules), directory)
	f.Fuzz(func(t *testing.T, header []byte, length uint32, table, directory []byte) {
		body := jvc.Blank().Bytes()
		copy(body[tableOffset:], table)
		copy(body[directoryOffset:], directory)
		image, err := jvc.Parse(append(bytes.Clone(header), body[:min(int(length>>1), len(body)>>1)*2]...))
		if err != nil {
			return
		}
		volume, err := rsdos.Mount(image)
		if err != nil {
			return
		}
		volume.Settled()
		for _, entry := range volume.List() {
			content, _ := volume.Read(entry)
			require.LessOrEqual(t, len(content), rsdos.Granules*rsdos.GranuleSize)
		}
		added, content := file(t, "ADDED"), bytes.Repeat([]byte("added"), 1000)
		if volume.Write(added, content) == nil {
			entry, _ := volume.Find(added.Name)
			read, err := volume.Read(entry)
			require.NoError(t, err)
			require.Len(t, read, len(content))
		}
	})
}
