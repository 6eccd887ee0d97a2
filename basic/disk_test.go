package basic_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coco/basic"
	"coco/basic/keys"
	"coco/emulator"
	"coco/emulator/disk"
	"coco/emulator/disk/jvc"
	"coco/emulator/disk/rsdos"
	"coco/internal/shared"
	"coco/rom"
)

// diskFiles is the content of each file, by name.
type diskFiles = map[string]string

// hostDisk is an image or a folder on the host.
type hostDisk struct {
	path    string
	lineEnd string // of text that a program writes
}

func newHostFolder(t testing.TB, files diskFiles) hostDisk {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
	return hostDisk{dir, "\n"}
}

func newHostImage(t testing.TB, files diskFiles) hostDisk {
	t.Helper()
	volume := rsdos.Blank()
	for text, content := range files {
		name, err := rsdos.ParseName(text)
		require.NoError(t, err)
		require.NoError(t, volume.Write(rsdos.File{Name: name, Kind: rsdos.Data, ASCII: true}, []byte(content)))
	}
	path := filepath.Join(t.TempDir(), "test.dsk")
	require.NoError(t, os.WriteFile(path, volume.Image().Bytes(), 0o644))
	return hostDisk{path, "\r"}
}

// files returns what the host has now. An image must be free of damage.
func (h hostDisk) files(t *testing.T) diskFiles {
	t.Helper()
	files := diskFiles{}
	if entries, err := os.ReadDir(h.path); err == nil {
		for _, entry := range entries {
			content, err := os.ReadFile(filepath.Join(h.path, entry.Name()))
			require.NoError(t, err)
			files[entry.Name()] = string(content)
		}
		return files
	}
	data, err := os.ReadFile(h.path)
	require.NoError(t, err)
	image, err := jvc.Parse(data)
	require.NoError(t, err)
	volume, err := rsdos.Mount(image)
	require.NoError(t, err)
	require.True(t, volume.Settled())
	for _, entry := range volume.List() {
		content, err := volume.Read(entry)
		require.NoError(t, err)
		files[entry.Name.String()] = string(content)
	}
	return files
}

func onEachHostDisk(t *testing.T, files diskFiles, test func(*testing.T, func() hostDisk)) {
	t.Run("image", func(t *testing.T) { test(t, func() hostDisk { return newHostImage(t, files) }) })
	t.Run("folder", func(t *testing.T) { test(t, func() hostDisk { return newHostFolder(t, files) }) })
}

func startOnDisk(t testing.TB, text string, options basic.Options) *basic.Session {
	t.Helper()
	program, err := basic.Parse([]byte(text))
	require.NoError(t, err)
	options.Limit = cmp.Or(options.Limit, 600)
	session, err := basic.Start(program, options)
	require.NoError(t, err)
	return session
}

func finishOnDisk(t testing.TB, session *basic.Session) string {
	t.Helper()
	session.Advance(basic.Forever)
	require.NoError(t, session.Close())
	return session.Report().Transcript
}

func (h hostDisk) run(t testing.TB, text string) string {
	t.Helper()
	return finishOnDisk(t, startOnDisk(t, text, basic.Options{Disk: h.path}))
}

const everyKindOfFile = `10 SAVEM"M",1024,1025,4660:OPEN"O",1,"T":PRINT#1,"A";1:WRITE#1,"B,C":CLOSE
20 OPEN"D",1,"R",5:FIELD 1,5 AS A$:LSET A$=MKN$(.01):PUT#1,2:LSET A$=CHR$(13):PUT#1,1:CLOSE
30 COPY"T/DAT" TO "U/TXT":RENAME"T/DAT" TO "V":OPEN"O",1,"GONE":CLOSE:KILL"GONE/DAT"
40 OPEN"I",1,"U.TXT":INPUT#1,A$,B$:PRINT A$;B$;EOF(1):CLOSE
50 OPEN"D",1,"R",5:FIELD 1,5 AS A$:GET#1,2:PRINT CVN(A$);LOF(1):CLOSE
60 LOADM"M",1:PRINT HEX$(PEEK(157)*256+PEEK(158)):DIR:PRINT FREE(0)`

const everyKindOfFileOutput = "A 1 B,C-1 \n .01  2 \n1235\n\n" +
	"M        BIN  2 B 1\nV             1 A 1\nR        DAT  1 A 1\nU        TXT  1 A 1\n 64 \n"

func (h hostDisk) assertEveryKindOfFile(t *testing.T) {
	t.Helper()
	text := "A 1 " + h.lineEnd + `"B,C"` + h.lineEnd
	assert.Equal(t, diskFiles{
		"M.BIN": "\x00\x00\x02\x04\x00\x60\x60\xFF\x00\x00\x12\x34",
		"R.DAT": "\r    \x7A\x23\xD7\x0A\x3E", "U.TXT": text, "V": text,
	}, h.files(t))
}

func TestDiskFilesReachTheHost(t *testing.T) {
	onEachHostDisk(t, nil, func(t *testing.T, fresh func() hostDisk) {
		host := fresh()
		assert.Equal(t, everyKindOfFileOutput, host.run(t, everyKindOfFile))
		host.assertEveryKindOfFile(t)
	})
}

func TestTheEnginesAgreeOnDiskWork(t *testing.T) {
	program, err := basic.Parse([]byte(everyKindOfFile + "\n70 FOR I=1 TO 500:NEXT"))
	require.NoError(t, err)
	verdict, err := basic.Check(program, basic.Options{BlankDisk: true})
	require.NoError(t, err)
	assert.Nil(t, verdict.Difference)
	assert.Greater(t, verdict.Compared, 500)
}

func TestResetForgetsOpenFilesAndKeepsDiskBasic(t *testing.T) {
	onEachHostDisk(t, diskFiles{"A.DAT": "OLD"}, func(t *testing.T, fresh func() hostDisk) {
		host := fresh()
		session := startOnDisk(t, `10 OPEN"O",1,"A":PRINT#1,"NEW"`+"\n20 GOTO 20", basic.Options{Disk: host.path, Live: true})
		session.Advance(session.Machine().Now() + emulator.TicksPerSecond)
		session.Reset()
		session.Advance(basic.Forever)
		require.NoError(t, session.Continue())
		script, err := keys.Parse(`OPEN"I",1,"A":PRINT FREE(0);EOF(1)` + "\n")
		require.NoError(t, err)
		session.Type(script)
		assert.Contains(t, finishOnDisk(t, session), " 67  0 ")
		assert.Equal(t, diskFiles{"A.DAT": "OLD"}, host.files(t))
	})
}

func TestGenuineDiskBasicUsesImagesAndFolders(t *testing.T) {
	dir := os.Getenv("COCO_ROMS")
	if dir == "" {
		t.Skip("needs the genuine ROMs (set COCO_ROMS)")
	}
	roms, err := basic.ReadROMs(dir)
	require.NoError(t, err)
	onEachHostDisk(t, nil, func(t *testing.T, fresh func() hostDisk) {
		host := fresh()
		assert.Equal(t, everyKindOfFileOutput, finishOnDisk(t, startOnDisk(t, everyKindOfFile, basic.Options{Disk: host.path, ROMs: roms})))
		host.assertEveryKindOfFile(t)
	})
}

// plainController is a cartridge without the host port, like a real one.
type plainController struct{ *disk.Cartridge }

func (c plainController) Read(addr uint16, now emulator.Ticks) byte {
	return c.Cartridge.Read(addr&^0x10, now)
}

func (c plainController) Write(addr uint16, v byte, now emulator.Ticks) {
	c.Cartridge.Write(addr&^0x10, v, now)
}

func TestDiskBasicNeedsNoHostPort(t *testing.T) {
	session := startOnDisk(t, everyKindOfFile, basic.Options{BlankDisk: true})
	session.Machine().Insert(plainController{disk.NewCartridge(rom.Disk(), disk.FromImage(jvc.Blank()))})
	assert.Equal(t, everyKindOfFileOutput, finishOnDisk(t, session))
	assert.Greater(t, session.Report().Seconds, 1.2, "it waits for the motor")
}

func TestCopyAndBackupBetweenDrives(t *testing.T) {
	source, copied, backedUp := rsdos.Blank(), rsdos.Blank(), rsdos.Blank()
	large := rsdos.File{Name: rsdos.Name([]byte("LARGE   BIN")), Kind: rsdos.MachineCode}
	require.NoError(t, source.Write(large, []byte(strings.Repeat("more than memory holds ", 3000))))
	session := startOnDisk(t, `10 VERIFY ON:COPY"LARGE/BIN" TO "LARGE/BIN:1":BACKUP 0 TO 3`, basic.Options{BlankDisk: true})
	session.Machine().Insert(disk.NewCartridge(rom.Disk(),
		disk.FromImage(source.Image()), disk.FromImage(copied.Image()), nil, disk.FromImage(backedUp.Image())))
	assert.Empty(t, finishOnDisk(t, session))
	assert.Empty(t, copied.ChangesSince(source))
	assert.Equal(t, source, backedUp)
}

func TestDskiniFormatsAnImageButNotAFolder(t *testing.T) {
	files := diskFiles{"A": "kept"}
	image, folder := newHostImage(t, files), newHostFolder(t, files)
	assert.Empty(t, image.run(t, "10 DSKINI 0"))
	assert.Empty(t, image.files(t))
	for _, statement := range []string{"DSKINI 0", "BACKUP 0", `DSKO$ 0,17,3,"",""`} {
		assert.Equal(t, "?WP ERROR IN 10", folder.run(t, "10 "+statement), statement)
	}
	assert.Equal(t, files, folder.files(t))
}

func TestTheReferenceDiskLoads(t *testing.T) {
	options := basic.Options{Disk: shared.Path(t, "media", "files.dsk")}
	const squares = "SUM OF SQUARES 55 \nRIGHT\nCOLOR FF\n**********\n 1.41\n"
	for text, want := range map[string]string{
		`10 RUN"SQUARES"`:     squares,
		`10 LOAD"SQUARESA",R`: squares,
		`10 CLEAR 200,28671:LOADM"STAR":EXEC:PRINT PEEK(32000);PEEK(28971)`:                     " 42  43 \n",
		`10 OPEN"I",1,"NUMBERS":FOR I=1 TO 30:INPUT#1,A$,N:T=T+N:NEXT:PRINT A$;T;EOF(1)`:        "ITEM 30 9455 -1 \n",
		`10 OPEN"D",1,"RECORDS",100:FIELD 1,95 AS A$,5 AS N$:GET#1,25:PRINT LOF(1);CVN(N$):END`: " 25  6.25 \n",
	} {
		assert.Equal(t, want, finishOnDisk(t, startOnDisk(t, text, options)), text)
	}
}

// The program rewrites one file twice while another stays open, and then
// renames and kills.
const diskRewrites = `10 OPEN"O",2,"LOG":FOR V=1 TO 2:OPEN"O",1,"A":FOR I=1 TO 20:PRINT#1,STRING$(150,48+V);:NEXT:CLOSE 1:NEXT
20 PRINT#2,"DONE";:CLOSE:RENAME"A/DAT" TO "B/DAT":KILL"LOG/DAT"`

func diskRewriteStates() []diskFiles {
	first, second := strings.Repeat("1", 3000), strings.Repeat("2", 3000)
	return []diskFiles{
		{"A.DAT": "0", "LOG.DAT": "OLD"}, {"A.DAT": first, "LOG.DAT": "OLD"}, {"A.DAT": second, "LOG.DAT": "OLD"},
		{"A.DAT": second, "LOG.DAT": "DONE"}, {"B.DAT": second, "LOG.DAT": "DONE"}, {"B.DAT": second},
	}
}

func TestTheHostOnlyEverHasFinishedFiles(t *testing.T) {
	states := diskRewriteStates()
	onEachHostDisk(t, states[0], func(t *testing.T, fresh func() hostDisk) {
		host := fresh()
		session := startOnDisk(t, diskRewrites, basic.Options{Disk: host.path})
		seen := []diskFiles{host.files(t)}
		for session.Ended() == "" {
			session.Advance(session.Machine().Now() + 1000*emulator.TicksPerCycle)
			if now := host.files(t); !assert.ObjectsAreEqual(now, seen[len(seen)-1]) {
				seen = append(seen, now)
			}
		}
		require.NoError(t, session.Close())
		assert.Equal(t, states, seen)
	})
}

func TestARunThatIsCutShortLeavesFinishedFiles(t *testing.T) {
	states := diskRewriteStates()
	onEachHostDisk(t, states[0], func(t *testing.T, fresh func() hostDisk) {
		for limit, ended := 0.002, basic.EndedLimit; ended == basic.EndedLimit; limit += 0.023 {
			host := fresh()
			session := startOnDisk(t, diskRewrites, basic.Options{Disk: host.path, Limit: limit})
			finishOnDisk(t, session)
			require.Contains(t, states, host.files(t), "after %v s", limit)
			ended = session.Ended()
		}
	})
}

func TestFilesThatAreLeftOpenAreClosed(t *testing.T) {
	const writes = `10 FILES 3:OPEN"O",1,"S":PRINT#1,"NEW";:OPEN"D",2,"D",3:PRINT#2,"NEW";:PUT#2:OPEN"O",3,"N":PRINT#3,"NEW";` + "\n"
	onEachHostDisk(t, diskFiles{"S.DAT": "OLD", "D.DAT": "OLD"}, func(t *testing.T, fresh func() hostDisk) {
		onEachEngine(t, func(t *testing.T, options basic.Options) {
			for ending, want := range map[string]string{"": "NEW", "20 STOP": "NEW", "20 INPUT A": "NEW", "20 A=1/0": "NEW", "20 GOTO 20": "OLD"} {
				host := fresh()
				options.Disk, options.Limit = host.path, 5
				session := startOnDisk(t, writes+ending, options)
				session.Advance(basic.Forever)
				before := *session.Machine().RAM()
				require.NoError(t, session.Close())
				assert.True(t, before == *session.Machine().RAM())
				assert.Equal(t, diskFiles{"S.DAT": want, "D.DAT": "NEW", "N.DAT": "NEW"}, host.files(t), ending)
				assert.Equal(t, want == "OLD", strings.Contains(fmt.Sprint(session.Report().Notes), "S.DAT was not saved"), ending)
			}
		})
	})
}

func TestATapeFileThatIsLeftOpenIsClosed(t *testing.T) {
	options := basic.Options{Tape: filepath.Join(t.TempDir(), "new.cas")}
	assert.Empty(t, finishOnDisk(t, startOnDisk(t, `10 OPEN"O",-1,"A":PRINT#-1,"KEPT"`, options)))
	assert.Equal(t, "KEPT-1 \n", finishOnDisk(t, startOnDisk(t, `10 OPEN"I",-1,"A":INPUT#-1,A$:PRINT A$;EOF(-1)`, options)))
}

func TestReadingLeavesTheHostsFilesAlone(t *testing.T) {
	onEachHostDisk(t, diskFiles{"A.DAT": "1\r\n"}, func(t *testing.T, fresh func() hostDisk) {
		host := fresh()
		path := host.path
		if info, _ := os.Stat(path); info.IsDir() {
			path = filepath.Join(path, "A.DAT")
		}
		before, err := os.Stat(path)
		require.NoError(t, err)
		assert.Equal(t, " 1  3 \n", host.run(t, `10 OPEN"I",1,"A":INPUT#1,A:CLOSE:OPEN"D",1,"A",1:GET#1:PRINT A;LOF(1):CLOSE`))
		after, err := os.Stat(path)
		require.NoError(t, err)
		assert.True(t, os.SameFile(before, after) && before.ModTime().Equal(after.ModTime()))

		require.NoError(t, os.Chmod(path, 0o444))
		for _, statement := range []string{`OPEN"O",1,"A"`, `KILL"A/DAT"`, `RENAME"A/DAT" TO "B"`, `OPEN"D",1,"A",1:PUT#1`} {
			assert.Equal(t, "?WP ERROR IN 10", host.run(t, "10 "+statement), statement)
		}
	})
}

func TestProgramsLoadFromAFolder(t *testing.T) {
	host := newHostFolder(t, diskFiles{"a-long-listing.bas": "\xEF\xBB\xBF10 PRINT 1\r\n20 SAVE\"TOKENS\":SAVE\"TEXT\",A"})
	assert.Equal(t, " 1 \n", host.run(t, `10 RUN"A-LONG-LISTING"`))
	assert.Equal(t, "\n10 PRINT 1\n20 SAVE\"TOKENS\":SAVE\"TEXT\",A\n", host.files(t)["TEXT.BAS"])
	assert.Equal(t, " 1 \n", host.run(t, `10 RUN"TOKENS"`))
	assert.Equal(t, " 1 \n", host.run(t, `10 RUN"TEXT"`))
}

func TestTabsSeparateColumnsInAFolder(t *testing.T) {
	host := newHostFolder(t, diskFiles{"A.DAT": "\t1\t\t2\t\n3\t4\n5\t6\n"})
	assert.Equal(t, " 1  2 3 4 9 \n", host.run(t, `10 OPEN"I",1,"A":INPUT#1,A,B:LINE INPUT#1,L$:INPUT#1,S$:PRINT A;B;L$;ASC(MID$(S$,2))`))
}

func TestAFolderHoldsMoreThanADisk(t *testing.T) {
	files := diskFiles{}
	for n := range 100 {
		files[fmt.Sprintf("f%03d.dat", n)] = fmt.Sprint(n)
	}
	host := newHostFolder(t, files)
	transcript := host.run(t, `10 CLEAR 900:OPEN"O",1,"BIG":FOR I=1 TO 1000:PRINT#1,STRING$(199,"X"):NEXT:PRINT#1,"END":CLOSE
20 OPEN"I",1,"BIG":FOR I=0 TO 1000:LINE INPUT#1,A$:NEXT:PRINT A$;EOF(1):CLOSE
30 OPEN"D",1,"BIG",1:FIELD 1,1 AS A$:GET#1,200002:PRINT LOF(1);A$;:GET#1:PRINT A$;LOC(1):CLOSE
40 OPEN"I",1,"F099":INPUT#1,N:PRINT N:DSKI$ 0,17,11,A$,B$:PRINT MID$(B$,97,11):DIR`)
	assert.True(t, strings.HasPrefix(transcript, "END-1 \n 200004 ND 200004 \n 99 \nF071    DAT\n\nF000     DAT  1 A 1\n"), transcript)
	assert.True(t, strings.HasSuffix(transcript, "F099     DAT  1 A 1\nBIG      DAT  1 A 87\n"), transcript)
	assert.Equal(t, strings.Repeat(strings.Repeat("X", 199)+"\n", 1000)+"END\n", host.files(t)["BIG.DAT"])
}

func TestARunawayProgramFillsTheFolderDrive(t *testing.T) {
	host := newHostFolder(t, nil)
	assert.Equal(t, "?DF ERROR IN 10", host.run(t, `10 OPEN"D",1,"A":PUT#1,1000000`))
	assert.Equal(t, diskFiles{"A.DAT": ""}, host.files(t))
}

func TestNoNameLeadsOutOfAFolder(t *testing.T) {
	parent := newHostFolder(t, diskFiles{"X": "secret"})
	inner := hostDisk{path: filepath.Join(parent.path, "inner")}
	require.NoError(t, os.Mkdir(inner.path, 0o755))
	for _, name := range []string{"../X", `..\X`, "..", "/X", filepath.Join(parent.path, "X")} {
		for _, mode := range []string{"I", "O"} {
			session := startOnDisk(t, `10 LINE INPUT N$:OPEN"`+mode+`",1,N$`, basic.Options{Disk: inner.path})
			script, err := keys.Parse(name + "\n")
			require.NoError(t, err)
			session.Type(script)
			assert.Contains(t, finishOnDisk(t, session), "?FN ERROR", name)
		}
	}
	assert.Empty(t, inner.files(t))
}

func BenchmarkReadingAFolderFile(b *testing.B) {
	data := []byte(strings.Repeat("7,"+strings.Repeat("0123456789ABCDEF", 8)+"\n", 2000))
	files := fstest.MapFS{"A.DAT": {Data: data}}
	for name, statement := range map[string]string{"INPUT": "INPUT#1,A,A$", "LINE INPUT": "LINE INPUT#1,A$"} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				session := startOnDisk(b, `10 CLEAR 999:OPEN"I",1,"A":FOR I=1 TO 2000:`+statement+`:NEXT`, basic.Options{Files: files})
				require.Empty(b, finishOnDisk(b, session))
				b.ReportMetric(session.Report().Seconds*float64(emulator.TicksPerSecond/emulator.TicksPerCycle)/float64(len(data)), "cycles/B")
			}
		})
	}
}
