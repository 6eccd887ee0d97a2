package programs

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/internal/shared"
)

func TestReadFolders(t *testing.T) {
	root := fstest.MapFS{
		"a/a.bas":        {Data: []byte("10 END\n")},
		"a/about.json":   {Data: []byte(`{"summary": "Ends", "big": true}`)},
		"a/drive/IN.DAT": {Data: []byte("1\n")},
	}
	all, err := readFolders(root)
	require.NoError(t, err)
	require.Len(t, all, 1)
	assert.Equal(t, About{Summary: "Ends", Native: true, Big: true, Disk: true}, all[0].About)
	assert.NoError(t, fstest.TestFS(all[0].Samples, "IN.DAT"))

	root["a/about.json"].Data = []byte(`{"title": "Ends"}`)
	_, err = readFolders(root)
	assert.ErrorContains(t, err, "bundled program a: about.json")
}

func TestEveryFolderIsBundled(t *testing.T) {
	entries, err := os.ReadDir(".")
	require.NoError(t, err)
	for _, entry := range entries {
		if entry.IsDir() {
			p, ok := FindBundled(entry.Name())
			assert.True(t, ok, entry.Name())
			assert.Regexp(t, `^.{10,62}$`, p.Summary, "a summary has to fit the list in 80 columns")
		}
	}
}

func TestImportNeverOverwrites(t *testing.T) {
	library := Library{Dir: t.TempDir()}
	for _, step := range []struct {
		hint, source, name string
		added              bool
	}{
		{"My Game!", "10 A", "my-game", true},
		{"my game", "10 B", "my-game-2", true},
		{"my game", "10 A", "my-game", false},
		{"my game", "10 B", "my-game-2", false},
		{"neuron", "10 C", "neuron-2", true},
		{"../../etc", "10 D", "etc", true},
		{"", "10 E", "listing", true},
	} {
		p, added, err := library.Import(step.hint, []byte(step.source))
		require.NoError(t, err)
		assert.Equal(t, step.name, p.Name)
		assert.Equal(t, step.added, added, step.name)
		stored, err := os.ReadFile(p.Path)
		require.NoError(t, err)
		assert.Equal(t, step.source, string(stored))
	}
	all, err := library.List()
	require.NoError(t, err)
	assert.Len(t, all, len(Bundled())+5)
}

func TestTheArticlesListingsAreKnown(t *testing.T) {
	library := Library{Dir: t.TempDir()}
	for _, name := range []string{"or", "xor", "identifier"} {
		source, err := os.ReadFile(shared.Path(t, "listings", name+".bas"))
		require.NoError(t, err)
		p, _, err := library.Import("any", bytes.ReplaceAll(source, []byte("\n"), []byte("\r\n")))
		require.NoError(t, err)
		assert.Equal(t, "banerjee-"+name, p.Name)
		assert.Contains(t, p.Summary, "Banerjee")

		p, _, err = library.Import(name, append(source, "9999 END\n"...))
		require.NoError(t, err)
		assert.Equal(t, name, p.Name, "an edited listing is not the published one")
	}
}

func TestFindLooksInTheDataFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("XDG_DATA_HOME", home)
	_, err := Find("mine")
	assert.ErrorIs(t, err, ErrNotFound)
	_, err = Find("banerjee-xor")
	assert.ErrorContains(t, err, "coco import")
	assert.NoDirExists(t, filepath.Join(home, "coco"), "looking writes nothing")

	library, err := UserLibrary()
	require.NoError(t, err)
	_, _, err = library.Import("mine", []byte("10 END\n"))
	require.NoError(t, err)
	p, err := Find("mine")
	require.NoError(t, err)
	assert.Equal(t, filepath.Join(home, "coco", "programs", "mine.bas"), p.Path)
	assert.Equal(t, "10 END\n", string(p.Source))
}

func TestDriveKeepsWhatWasSaved(t *testing.T) {
	library := Library{Dir: t.TempDir()}
	p := Program{Name: "p", Samples: fstest.MapFS{"A.DAT": {Data: []byte("a")}, "B.DAT": {Data: []byte("b")}}}
	dir, err := library.Drive(p)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "A.DAT"), []byte("mine"), 0o666))
	require.NoError(t, os.Remove(filepath.Join(dir, "B.DAT")))

	_, err = library.Drive(p)
	require.NoError(t, err)
	for name, want := range map[string]string{"A.DAT": "mine", "B.DAT": "b"} {
		got, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		assert.Equal(t, want, string(got))
	}
}
