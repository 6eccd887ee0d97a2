package disk

import (
	"errors"
	"io"
	"io/fs"

	"coco/emulator/disk/folder"
	"coco/emulator/disk/rsdos"
)

// The host port is this cartridge's addition to the real one. Through it the
// free ROM uses a folder's files, whatever their size and number, and says when
// it is changing a file on an image. The ROM works without it.
//
// To give a command, write the drive's number, then the arguments a byte at a
// time, then the command. Then read the status and, if that is 0, the reply.
// rom/src/disk/host.asm is the other side.
const (
	portData      = 0xFF50 // and FF51, so that a word moves two bytes
	portControl   = 0xFF52 // write a portCommand; read its status
	portDrive     = 0xFF53 // write a drive's number; read 1 if it holds a folder
	portSignature = 0xFF54 // and FF55: reads as signature

	signature = "HF"
)

type portCommand byte

// A name is 11 bytes, a file is a name, a kind and an ASCII flag, and an entry
// is the first 16 bytes of one in a directory. Numbers are words unless said, high byte first.
const (
	commandOpen    portCommand = iota + 1 // handle, mode, file, record length
	commandClose                          // handle
	commandRead                           // handle -> count, 256 bytes
	commandWrite                          // handle, bytes
	commandGet                            // handle, record number in 3 bytes -> bytes
	commandPut                            // handle, record number in 3 bytes, bytes
	commandLength                         // handle -> LOF in 4 bytes
	commandFind                           // name -> entry
	commandShorten                        // usual extension, host's name -> name
	commandList                           // index -> entry, granules
	commandFree                           // -> granules in 1 byte
	commandKill                           // name
	commandRename                         // name, name
	commandCopy                           // name, name
	commandRefresh                        // lay the folder's sectors out again
)

// refusals are the errors that a program can cause. The status is one more than
// the index, or statusFailed for any other error.
var refusals = [...]error{
	fs.ErrNotExist, fs.ErrExist, folder.ErrProtected, rsdos.ErrFull, folder.ErrName, io.EOF, errOpen, errRequest,
}

var (
	errOpen    = errors.New("already open")
	errRequest = errors.New("bad request")
)

const statusFailed = byte(len(refusals)) // the same as for errRequest

// handle is the number of a BASIC file buffer.
type handle byte

// fileMode is the letter given to OPEN.
type fileMode byte

const (
	modeInput  fileMode = 'I'
	modeOutput fileMode = 'O'
	modeDirect fileMode = 'D'
)

const (
	maxOpenFiles   = 32
	maxRequestSize = 1 << 16
)

// request is a command's arguments. Any that are missing read as zeros.
type request []byte

func (r *request) take(n int) []byte {
	field := make([]byte, n)
	*r = (*r)[copy(field, *r):]
	return field
}

func (r *request) rest() []byte     { return *r }
func (r *request) handle() handle   { return handle(r.take(1)[0]) }
func (r *request) mode() fileMode   { return fileMode(r.take(1)[0]) }
func (r *request) name() rsdos.Name { return rsdos.Name(r.take(len(rsdos.Name{}))) }

func (r *request) number(size int) (n int) {
	for _, b := range r.take(size) {
		n = n<<8 | int(b)
	}
	return n
}

func (r *request) file() rsdos.File {
	return rsdos.File{Name: r.name(), Kind: rsdos.Kind(r.take(1)[0]), ASCII: r.take(1)[0] != 0}
}

type hostPort struct {
	drive     *Drive // nil if there is none of the number given
	arguments []byte
	status    byte
	reply     []byte
}

func (p *hostPort) read(addr uint16) (v byte) {
	switch addr {
	case portData, portData + 1:
		if len(p.reply) > 0 {
			v, p.reply = p.reply[0], p.reply[1:]
		}
	case portControl:
		v = p.status
	case portDrive:
		if p.drive.holdsFolder() {
			v = 1
		}
	case portSignature, portSignature + 1:
		v = signature[addr-portSignature]
	}
	return v
}

func (p *hostPort) selectDrive(drive *Drive) { p.drive, p.arguments = drive, p.arguments[:0] }

func (p *hostPort) write(addr uint16, v byte) {
	switch addr {
	case portData, portData + 1:
		if len(p.arguments) < maxRequestSize {
			p.arguments = append(p.arguments, v)
		}
	case portControl:
		p.reply, p.status = p.drive.serve(portCommand(v), p.arguments)
		p.arguments = p.arguments[:0]
	}
}

func (d *Drive) holdsFolder() bool {
	if d == nil {
		return false
	}
	_, is := d.medium.(*folderMedium)
	return is
}

func (d *Drive) serve(command portCommand, arguments request) (reply []byte, status byte) {
	if d == nil {
		return nil, statusFailed
	}
	reply, err := d.medium.serve(command, &arguments)
	if err == nil {
		return reply, 0
	}
	for i, refusal := range refusals {
		if errors.Is(err, refusal) && command != commandClose {
			return nil, byte(i + 1)
		}
	}
	d.note(err)
	return nil, statusFailed
}
