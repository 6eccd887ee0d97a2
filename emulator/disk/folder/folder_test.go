package folder

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/emulator/disk/jvc"
	"coco/emulator/disk/rsdos"
)

type files = map[string]string

func name(text string) rsdos.Name {
	n, err := rsdos.ParseName(text)
	if err != nil {
		panic(err)
	}
	return n
}

func data(text string) rsdos.File { return rsdos.File{Name: name(text), Kind: rsdos.Data, ASCII: true} }

func onHost(t *testing.T, content files) (*Folder, string) {
	t.Helper()
	dir := t.TempDir()
	for host, text := range content {
		require.NoError(t, os.WriteFile(filepath.Join(dir, host), []byte(text), 0o644))
	}
	root, err := os.OpenRoot(dir)
	require.NoError(t, err)
	t.Cleanup(func() { root.Close() })
	return New(root), dir
}

func inMemory(content files) *Folder {
	tree := fstest.MapFS{}
	for host, text := range content {
		tree[host] = &fstest.MapFile{Data: []byte(text)}
	}
	return Scratch(tree)
}

func hostFiles(t *testing.T, dir string) files {
	t.Helper()
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	content := files{}
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		require.NoError(t, err)
		content[entry.Name()] = string(text)
	}
	return content
}

func read(t *testing.T, f *Folder, text string) string {
	t.Helper()
	r, err := f.Open(name(text))
	require.NoError(t, err)
	defer r.Close()
	content, err := io.ReadAll(r)
	require.NoError(t, err)
	return string(content)
}

func write(f *Folder, text, content string) error {
	return f.apply(rsdos.Change{File: data(text), Content: []byte(content)})
}

func contents(t *testing.T, f *Folder) files {
	t.Helper()
	content := files{}
	for _, info := range f.List() {
		content[info.Name.String()] = read(t, f, info.Name.String())
	}
	return content
}

func TestHostNamesAreFitted(t *testing.T) {
	f := inMemory(files{
		"lower.dat": "\x001", "BOTH.DAT": "\x002", "both.dat": "\x003", "noext": "\x004",
		"a-long-name.text": "\x005", "digits-test.dat": "\x006", "digits-train.dat": "\x007",
		"v1.2é.csv": "\x008", ".hidden": "", "sub/inner.dat": "",
	})
	assert.Equal(t, files{
		"LOWER.DAT": "\x001", "BOTH.DAT": "\x002", "BOTH#1.DAT": "\x003", "NOEXT": "\x004",
		"A-LONG-N.TEX": "\x005", "DIGITS#1.DAT": "\x006", "DIGITS#2.DAT": "\x007", "V1-2-.CSV": "\x008",
	}, contents(t, f))
	assert.Equal(t, "\x001", read(t, f, "Lower.Dat"))

	for _, long := range []string{"DIGITS-TRAIN", "digits-train.dat", "DIGITS-TRAIN/DAT"} {
		short, err := f.ShortName(long, "DAT")
		require.NoError(t, err)
		assert.Equal(t, name("DIGITS#2.DAT"), short)
	}
	_, err := f.ShortName("DIGITS-OTHER", "DAT")
	assert.ErrorIs(t, err, ErrName)
}

func TestTextIsReadWithCarriageReturns(t *testing.T) {
	for form, text := range map[string]string{
		"LF": "A\n\nB\n", "CRLF": "A\r\n\r\nB\r\n", "CR": "A\r\rB\r", "mixed": "A\r\n\rB\n",
		"no final newline": "A\n\nB", "Ctrl-Z": "A\r\n\r\nB\r\n\x1a", "UTF-8 mark": "\xEF\xBB\xBFA\n\nB",
		"UTF-16LE": "\xFF\xFEA\x00\r\x00\n\x00\n\x00B\x00", "UTF-16BE": "\xFE\xFF\x00A\x00\n\x00\n\x00B",
	} {
		assert.Equal(t, "A\r\rB\r", read(t, inMemory(files{"T": text}), "T"), form)
		slowly, err := io.ReadAll(fromHostText(iotest.OneByteReader(strings.NewReader(text)), true))
		require.NoError(t, err)
		assert.Equal(t, "A\r\rB\r", string(slowly), form)
	}
	for _, untouched := range []string{"", "\x00\r\n\n", "\x01\n\x1a", "\xFF\x00\x05\n", "\x8F\xC8\r"} {
		assert.Equal(t, untouched, read(t, inMemory(files{"T": untouched}), "T"))
	}
}

func TestTextIsWrittenWithLineFeeds(t *testing.T) {
	f, dir := onHost(t, files{"old.dat": "old"})
	require.NoError(t, write(f, "OLD.DAT", "A\rB\r"))
	require.NoError(t, write(f, "bytes.dat", "A\r\x00"))
	assert.Equal(t, files{"old.dat": "A\nB\n", "BYTES.DAT": "A\r\x00"}, hostFiles(t, dir))
}

func FuzzAFileReadsBackAsItWasWritten(f *testing.F) {
	for _, seed := range []string{"", "A\r", "A", "A\r\n", "\n", "A\x1a", "\xEF\xBB\xBFA", "\xFF\xFEA", "\x00\r", "\xC8\r"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		folder := inMemory(files{"HOST": content})
		require.LessOrEqual(t, len(read(t, folder, "HOST")), 3*len(content)+1)
		require.NoError(t, write(folder, "A", content))
		require.NoError(t, folder.Copy(name("A"), name("B")))
		require.Equal(t, content, read(t, folder, "B"))
		records, err := folder.Update(data("A"))
		require.NoError(t, err)
		require.Equal(t, content, string(records.data))
	})
}

func TestKindsComeFromContentAndExtension(t *testing.T) {
	var got []string
	for _, info := range inMemory(files{
		"a.bas": "10 END\n", "b.bas": "\xFF\x00\x02\x00\x00", "c.bin": "\x00\x00", "d.dat": "\x00", "e.txt": "", "f": "\x00\x01", "g": "\xFF\x00",
	}).List() {
		got = append(got, fmt.Sprint(info.Name, info.Kind, info.ASCII))
	}
	assert.Equal(t, []string{
		"A.BAS 0 true", "B.BAS 0 false", "C.BIN 2 false", "D.DAT 1 true", "E.TXT 1 true", "F 2 false", "G 0 false",
	}, got)
}

func TestTheHostSeesAFileOnlyWhenItIsClosed(t *testing.T) {
	f, dir := onHost(t, files{"A": "old"})
	kept, err := f.Create(data("A"))
	require.NoError(t, err)
	dropped, err := f.Create(data("B"))
	require.NoError(t, err)
	fmt.Fprint(kept, "new")
	assert.Len(t, f.List(), 2)
	assert.Equal(t, files{"A": "old"}, hostFiles(t, dir))

	dropped.Abandon()
	require.NoError(t, kept.Close())
	assert.Len(t, f.List(), 1)
	assert.Equal(t, files{"A": "new"}, hostFiles(t, dir))
}

func TestDirectAccessSeesTheHostsBytes(t *testing.T) {
	f, dir := onHost(t, files{"A": "1\n2\r\n"})
	records, err := f.Update(data("A"))
	require.NoError(t, err)
	_, err = records.WriteAt([]byte("\r"), 6)
	require.NoError(t, err)
	_, err = records.ReadAt(make([]byte, 2), 6)
	assert.ErrorIs(t, err, io.EOF)
	require.NoError(t, records.Close())
	assert.Equal(t, files{"A": "1\n2\r\n\xFF\r"}, hostFiles(t, dir))
}

func TestBothStoresChangeFilesAlike(t *testing.T) {
	start := files{"a": "a\n", "b": "b\n", "c": "c\n"}
	host, _ := onHost(t, start)
	_, untouched := onHost(t, start)
	for _, f := range []*Folder{host, Scratch(os.DirFS(untouched))} {
		require.NoError(t, f.Remove(name("A")))
		require.NoError(t, f.Rename(name("B"), name("X")))
		require.NoError(t, f.Rename(name("X"), name("A")))
		require.NoError(t, write(f, "N", "n\r"))
		require.NoError(t, f.Rename(name("N"), name("B")))
		require.NoError(t, f.Copy(name("C"), name("D")))
		assert.ErrorIs(t, f.Rename(name("A"), name("C")), fs.ErrExist)
		assert.ErrorIs(t, f.Copy(name("A"), name("C")), fs.ErrExist)
		assert.ErrorIs(t, f.Remove(name("X")), fs.ErrNotExist)
		assert.Equal(t, files{"A": "b\r", "B": "n\r", "C": "c\r", "D": "c\r"}, contents(t, f))
	}
	assert.Equal(t, start, hostFiles(t, untouched))
}

func TestChangesOnTheHostAreNoticed(t *testing.T) {
	f, dir := onHost(t, files{"a": "a\n"})
	assert.Len(t, f.List(), 1)
	require.NoError(t, os.Rename(filepath.Join(dir, "a"), filepath.Join(dir, "b")))
	assert.Equal(t, "a\r", read(t, f, "B"))
	_, err := f.Open(name("A"))
	assert.ErrorIs(t, err, fs.ErrNotExist)
}

func TestNothingOutsideTheFolderIsReached(t *testing.T) {
	_, outside := onHost(t, files{"secret": "secret"})
	f, dir := onHost(t, files{"real": "real\n"})
	for link, target := range map[string]string{
		"ABS": filepath.Join(outside, "secret"), "REL": filepath.Join("..", filepath.Base(outside), "secret"),
		"DANGLING": filepath.Join(outside, "new"), "DIR": outside, "INSIDE": "real",
	} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip("needs symbolic links:", err)
		}
		assert.ErrorIs(t, write(f, link, "x"), ErrProtected, link)
	}
	assert.Equal(t, files{"INSIDE": "real\r", "REAL": "real\r"}, contents(t, f))

	for _, raw := range []string{"../X       ", "..      X  ", `..\X       `, "/X         ", "A\x00         ", "        DAT", "A*         "} {
		_, err := f.Create(rsdos.File{Name: rsdos.Name([]byte(raw))})
		assert.ErrorIs(t, err, ErrName, raw)
	}
	assert.Equal(t, files{"secret": "secret"}, hostFiles(t, outside))
}

func TestAReadOnlyFileIsProtected(t *testing.T) {
	f, dir := onHost(t, files{"A": "old"})
	require.NoError(t, os.Chmod(filepath.Join(dir, "A"), 0o444))
	assert.ErrorIs(t, write(f, "A", "new"), ErrProtected)
	assert.ErrorIs(t, f.Remove(name("A")), ErrProtected)
	assert.ErrorIs(t, f.Rename(name("A"), name("B")), ErrProtected)
	records, err := f.Update(data("A"))
	require.NoError(t, err)
	_, err = records.WriteAt([]byte("x"), 0)
	assert.ErrorIs(t, err, ErrProtected)
	require.NoError(t, records.Close())
	assert.Equal(t, files{"A": "old"}, hostFiles(t, dir))
}

func TestWritingIsCapped(t *testing.T) {
	f := inMemory(nil)
	grow := func(text string, size int64) error {
		records, err := f.Update(data(text))
		require.NoError(t, err)
		defer records.Close()
		_, err = records.WriteAt([]byte{0}, size-1)
		return err
	}
	require.NoError(t, grow("A", MaxBytes-10))
	assert.ErrorIs(t, grow("B", 11), rsdos.ErrFull)
	require.NoError(t, f.Remove(name("A")))
	require.NoError(t, grow("B", 11))

	f.filesWritten = MaxFiles
	assert.ErrorIs(t, write(f, "C", ""), rsdos.ErrFull)
	assert.NoError(t, write(f, "B", ""), "a file that is written again counts once")
}

func TestFree(t *testing.T) {
	assert.Equal(t, 65, inMemory(files{"A": "", "B": strings.Repeat("x", rsdos.GranuleSize+1)}).Free())
	for _, size := range []int{50 << 10, 150 << 10, 1 << 20} {
		assert.Equal(t, 68, inMemory(files{"A": strings.Repeat("x", size)}).Free(), size)
	}
	nearlySpent := inMemory(nil)
	nearlySpent.bytesWritten = MaxBytes - 3*rsdos.GranuleSize
	assert.Equal(t, 3, nearlySpent.Free())
}

func TestAReadOnlyFolderTakesOnlyWorkFiles(t *testing.T) {
	start := files{"A": "a\n", "OLD.TMP": "old\n"}
	_, dir := onHost(t, start)
	require.NoError(t, os.Chmod(dir, 0o555))
	t.Cleanup(func() { assert.NoError(t, os.Chmod(dir, 0o755)) })
	root, err := os.OpenRoot(dir)
	require.NoError(t, err)
	defer root.Close()
	f := New(root)

	assert.Zero(t, f.Free())
	for _, refused := range []string{"A", "B", "OLD.TMP"} {
		assert.ErrorIs(t, write(f, refused, "new"), ErrProtected, refused)
	}
	require.NoError(t, write(f, "WORK.TMP", "new\r"))
	assert.Equal(t, "new\r", read(t, f, "WORK.TMP"))
	assert.ErrorIs(t, f.Rename(name("WORK.TMP"), name("B")), ErrProtected)
	assert.Equal(t, start, hostFiles(t, dir))
	assert.NoError(t, f.Remove(name("WORK.TMP")))
}

func TestAViewListsFilesThatDoNotFit(t *testing.T) {
	big := strings.Repeat("x", 1<<20)
	view := inMemory(files{"big1": big, "big2": big, "small": "a\n"}).View()
	entries := view.volume.List()
	require.Len(t, entries, 3)
	for _, entry := range entries[:2] {
		_, err := view.Read(entry.Start())
		assert.ErrorContains(t, err, "do not fit")
	}
	sector, err := view.Read(entries[2].Start())
	require.NoError(t, err)
	assert.True(t, bytes.HasPrefix(sector, []byte("a\r")))
	assert.True(t, view.Protected())
}

func TestAViewStoresWholeFiles(t *testing.T) {
	start := files{"gone": "1\n", "same": "2\r\n", "edited": "3\n"}
	f, dir := onHost(t, start)
	view := f.View()
	require.False(t, view.Protected())
	require.NoError(t, view.volume.Remove(name("GONE")))
	require.NoError(t, view.volume.Write(data("EDITED"), []byte("4\r")))

	table := jvc.Address{Track: rsdos.DirectoryTrack, Sector: 2}
	require.NoError(t, view.Write(table, []byte{0xC1}))
	require.NoError(t, view.Store())
	assert.Equal(t, start, hostFiles(t, dir), "granule 0 belongs to no file yet")

	require.NoError(t, view.Write(table, []byte{0xFF}))
	require.NoError(t, view.Store())
	assert.Equal(t, files{"same": "2\r\n", "edited": "4\n"}, hostFiles(t, dir))
}
