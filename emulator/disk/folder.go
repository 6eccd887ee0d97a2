package disk

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"maps"
	"slices"

	"coco/emulator/disk/folder"
	"coco/emulator/disk/jvc"
	"coco/emulator/disk/rsdos"
)

// folderMedium is a folder. The free ROM uses its files through the host port,
// and any software can use its sectors through a view.
type folderMedium struct {
	files   *folder.Folder
	view    *folder.View // nil until a sector is wanted
	listing []folder.Info
	inputs  map[handle]input
	outputs map[handle]output
	keeping bool // see keepOld
}

type input struct {
	file     *folder.Reader
	buffered *bufio.Reader
}

type output struct {
	*folder.Draft
	mode         fileMode
	recordLength int64
}

func newFolderMedium(files *folder.Folder) *folderMedium {
	return &folderMedium{files: files, inputs: map[handle]input{}, outputs: map[handle]output{}}
}

func (m *folderMedium) sectors() *folder.View {
	if m.view == nil {
		m.view = m.files.View()
	}
	return m.view
}

func (m *folderMedium) protected() bool                         { return m.sectors().Protected() }
func (m *folderMedium) read(at jvc.Address) ([]byte, error)     { return m.sectors().Read(at) }
func (m *folderMedium) write(at jvc.Address, data []byte) error { return m.sectors().Write(at, data) }

func (m *folderMedium) keepOld() { m.keeping = true }

func (m *folderMedium) rest() error {
	if m.view == nil {
		return nil
	}
	return m.view.Store()
}

func (m *folderMedium) release() (unfinished []rsdos.Name, err error) {
	err = m.rest()
	for h, out := range m.outputs {
		if out.mode == modeOutput {
			unfinished = append(unfinished, out.Name())
			out.Abandon()
			delete(m.outputs, h)
		}
	}
	for _, h := range slices.AppendSeq(slices.Sorted(maps.Keys(m.outputs)), maps.Keys(m.inputs)) {
		err = errors.Join(err, m.close(h))
	}
	m.view = nil
	return unfinished, err
}

func (m *folderMedium) serve(command portCommand, arguments *request) ([]byte, error) {
	switch command {
	case commandRead:
		return m.readBlock(arguments.handle())
	case commandWrite, commandGet, commandPut:
		return m.transfer(command, arguments)
	case commandLength:
		return m.length(arguments.handle()), nil
	}
	// The rest use the directory, so it must not wait on the view, nor the view outlast it.
	if err := m.rest(); err != nil {
		return nil, err
	}
	m.view = nil
	switch command {
	case commandOpen:
		return nil, m.open(arguments.handle(), arguments.mode(), arguments.file(), arguments.number(2))
	case commandClose:
		return nil, m.close(arguments.handle())
	case commandFind:
		info, err := m.files.Find(arguments.name())
		return describe(info), err
	case commandShorten:
		extension := rsdos.Name(append([]byte("        "), arguments.take(rsdos.ExtensionLength)...)).Extension()
		name, err := m.files.ShortName(string(arguments.rest()), extension)
		return name[:], err
	case commandList:
		return m.list(arguments.number(2))
	case commandFree:
		return []byte{byte(m.files.Free())}, nil
	case commandKill:
		return nil, m.kill(arguments.name())
	case commandRename:
		return nil, m.files.Rename(arguments.name(), arguments.name())
	case commandCopy:
		return nil, m.files.Copy(arguments.name(), arguments.name())
	case commandRefresh:
		return nil, nil
	}
	return nil, errRequest
}

func describe(info folder.Info) []byte {
	return rsdos.Entry{File: info.File}.Encode()[:rsdos.EntryUsed]
}

func (m *folderMedium) list(index int) ([]byte, error) {
	if index == 0 {
		m.listing = m.files.List()
	}
	if index >= len(m.listing) {
		return nil, fs.ErrNotExist
	}
	granules := min(rsdos.GranulesFor(m.listing[index].Size), 0xFFFF)
	return binary.BigEndian.AppendUint16(describe(m.listing[index]), uint16(granules)), nil
}

func (m *folderMedium) open(h handle, mode fileMode, file rsdos.File, recordLength int) error {
	if err := m.close(h); err != nil {
		return err
	}
	if len(m.inputs)+len(m.outputs) >= maxOpenFiles {
		return errRequest
	}
	if m.inUse(file.Name, mode) {
		return errOpen
	}
	if mode == modeInput {
		reader, err := m.files.Open(file.Name)
		if err == nil {
			m.inputs[h] = input{reader, bufio.NewReader(reader)}
		}
		return err
	}
	start := m.files.Create
	if mode == modeDirect {
		start = m.files.Update
	}
	draft, err := start(file)
	if err == nil {
		m.outputs[h] = output{draft, mode, int64(max(recordLength, 1))}
	}
	return err
}

// inUse reports whether a file is open in a way that rules out opening it in
// mode. Only readers may share one.
func (m *folderMedium) inUse(name rsdos.Name, mode fileMode) bool {
	name = folder.Upper(name)
	for _, out := range m.outputs {
		if out.Name() == name {
			return true
		}
	}
	for _, in := range m.inputs {
		if in.file.Name() == name && mode != modeInput {
			return true
		}
	}
	return false
}

func (m *folderMedium) kill(name rsdos.Name) error {
	if m.inUse(name, modeOutput) {
		return errOpen
	}
	return m.files.Remove(name)
}

func (m *folderMedium) close(h handle) error {
	in, reading := m.inputs[h]
	out, writing := m.outputs[h]
	if writing && m.keeping && out.mode == modeOutput && out.Replaces() {
		return nil
	}
	delete(m.inputs, h)
	delete(m.outputs, h)
	switch {
	case reading:
		return in.file.Close()
	case writing:
		return out.Close()
	}
	return nil
}

func (m *folderMedium) readBlock(h handle) ([]byte, error) {
	in, open := m.inputs[h]
	if !open {
		return nil, errRequest
	}
	block := make([]byte, 2+jvc.SectorSize)
	n, err := io.ReadFull(in.buffered, block[2:])
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, err
	}
	binary.BigEndian.PutUint16(block, uint16(n))
	return block, nil
}

func (m *folderMedium) transfer(command portCommand, arguments *request) ([]byte, error) {
	h := arguments.handle()
	out, open := m.outputs[h]
	if !open {
		return nil, errRequest
	}
	if command == commandWrite {
		_, err := out.Write(arguments.rest())
		if err != nil { // The old file is better than part of the new one.
			out.Abandon()
			delete(m.outputs, h)
		}
		return nil, err
	}
	offset := int64(max(arguments.number(3), 1)-1) * out.recordLength
	if command == commandPut {
		_, err := out.WriteAt(arguments.rest(), offset)
		return nil, err
	}
	record := make([]byte, out.recordLength)
	n, err := out.ReadAt(record, offset)
	if n > 0 && len(record) == jvc.SectorSize { // As on a disk, where part of a sector is a whole one.
		err = nil
	}
	return record, err
}

// length returns LOF: the whole records of a direct file, the full sectors that
// have been written to an output file, or the sectors that an input file takes.
func (m *folderMedium) length(h handle) []byte {
	var length int64
	if in, open := m.inputs[h]; open {
		length = in.file.Size()/jvc.SectorSize + 1
	} else if out, open := m.outputs[h]; open && out.mode == modeDirect {
		length = out.Size() / out.recordLength
	} else if open {
		length = out.Size() / jvc.SectorSize
	}
	return binary.BigEndian.AppendUint32(nil, uint32(length))
}
