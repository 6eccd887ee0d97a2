package basic_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
	"coco/emulator/tape"
)

func TestARunKeepsWhatAnotherHasSavedMeanwhile(t *testing.T) {
	onEachHostDisk(t, diskFiles{"OLD.DAT": "1", "BOTH.DAT": "2", "KEPT.DAT": "3"}, func(t *testing.T, fresh func() hostDisk) {
		host := fresh()
		slow := startOnDisk(t, `10 OPEN"O",1,"A":PRINT#1,"A";:CLOSE:KILL"OLD/DAT":OPEN"O",1,"C":PRINT#1,"C";:CLOSE`, basic.Options{Disk: host.path})
		host.run(t, `10 OPEN"O",1,"B":PRINT#1,"B";:CLOSE:KILL"BOTH/DAT"`)
		finishOnDisk(t, slow)
		assert.Equal(t, diskFiles{"A.DAT": "A", "B.DAT": "B", "C.DAT": "C", "KEPT.DAT": "3"}, host.files(t))
	})
}

func TestSectorsAreNotWrittenOverAnotherRunsFiles(t *testing.T) {
	host := newHostImage(t, nil)
	slow := startOnDisk(t, `10 DSKO$ 0,16,1,"RAW",""`, basic.Options{Disk: host.path})
	host.run(t, `10 OPEN"O",1,"B":PRINT#1,"B";:CLOSE`)
	slow.Advance(basic.Forever)
	require.ErrorContains(t, slow.Close(), "something else has changed the image")
	assert.Equal(t, diskFiles{"B.DAT": "B"}, host.files(t))
}

func TestRunsAtOnceAllReachTheDiskAndTheTape(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("writers do not take turns on Windows")
	}
	const runs = 8
	host, cassette, want := newHostImage(t, nil), filepath.Join(t.TempDir(), "test.cas"), diskFiles{}
	var all sync.WaitGroup
	for n := range runs {
		want[fmt.Sprintf("F%d.DAT", n)] = "X"
		program := fmt.Sprintf(`10 OPEN"O",1,"F%d":PRINT#1,"X";:CLOSE:CSAVE"F%[1]d"`, n)
		session := startOnDisk(t, program, basic.Options{Disk: host.path, Tape: cassette})
		all.Go(func() {
			session.Advance(basic.Forever)
			assert.NoError(t, session.Close())
		})
	}
	all.Wait()
	assert.Equal(t, want, host.files(t))
	data, err := os.ReadFile(cassette)
	require.NoError(t, err)
	recorded, err := tape.Parse(data)
	require.NoError(t, err)
	assert.Len(t, recorded.Files(), runs)
}
