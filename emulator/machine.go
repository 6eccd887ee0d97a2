// Package emulator is the board of an NTSC 64K TRS-80 Color Computer 2: it
// wires the processor, the SAM, two PIAs and the video chip to memory, the
// keyboard and the ports.
//
// A Machine is deterministic and headless, and knows nothing of BASIC. Nothing
// is ticked: the processor runs until the next moment at which an interrupt
// could arise, and the other chips catch up when they are looked at.
package emulator

import (
	"coco/emulator/internal/fast"
	"coco/emulator/m6809"
	"coco/emulator/pia"
	"coco/emulator/sam"
)

// ROMSize is the size of the built-in ROM, which starts at $8000.
const ROMSize = 0x4000

// Machine is a Color Computer. It is not safe for concurrent use.
type Machine struct {
	// OnKeyboardRead, if set, is called just before the processor reads the
	// keyboard's rows while it drives some column low.
	OnKeyboardRead func()
	// OnROMCall, if set, is called after a JSR or JMP in a cartridge, or in RAM
	// from $0400 up, has landed in ROM space, the cartridge's included. It hears
	// the first execution of each such instruction, and may not hear the rest.
	OnROMCall func(from, to uint16)

	state

	cassette  Cassette
	cartridge cartridgePort
	video     video
	speaker   *speaker // nil unless sound is being recorded
	stopping  bool

	core fast.Core // the processor, the memory and the breakpoints
}

// state is what CopyFrom copies, besides the core.
type state struct {
	sam        sam.SAM
	pia0, pia1 pia.PIA
	now        Ticks
	lastByte   byte // what the data bus last carried

	// The next edges of the sync signals that PIA0 responds to.
	lineEdge, fieldEdge Ticks

	keys      [keyColumns]byte // for each column, a bit for each row whose key is down
	joysticks [2]joystick

	atBreakpoint bool // Run has reported the instruction at PC
}

// New returns a machine that has just been switched on, with rom at $8000.
// Bytes past ROMSize are ignored.
func New(rom []byte) *Machine {
	m := new(Machine)
	m.core.LoadROM(sam.ROMStart, rom[:min(len(rom), ROMSize)])
	m.core.Bus = (*bus)(m)
	m.Insert(nil)
	m.video.restart(0)
	for port := range m.joysticks {
		m.SetJoystick(port, JoystickCentre, JoystickCentre, false)
	}
	m.Reset()
	return m
}

// CopyFrom gives m the whole state of o, with its ROM and breakpoints. It keeps
// its own callbacks, cassette and cartridge, and its video and audio settings.
func (m *Machine) CopyFrom(o *Machine) {
	m.state = o.state
	m.core.CopyFrom(&o.core)
	m.Insert(m.cartridge.device)
	m.video.restart(m.now)
	if m.speaker != nil {
		m.RecordAudio(m.speaker.rate)
	}
}

// Reset presses the reset button. RAM keeps its contents.
func (m *Machine) Reset() {
	m.catchUpVideo()
	before := m.cassetteOutputs()
	m.sam, m.pia0, m.pia1 = 0, pia.PIA{}, pia.PIA{}
	m.findSyncEdges()
	m.driveOutputs(before)
	if device, ok := m.cartridge.device.(interface{ Reset() }); ok {
		device.Reset()
	}
	m.pollCartridge()
	m.atBreakpoint = false
	m.core.Reset()
}

// Registers returns the processor's registers.
func (m *Machine) Registers() m6809.Registers { return m.core.Registers() }

// SetRegisters sets the processor's registers, between Runs. A new PC ends any wait for an interrupt.
func (m *Machine) SetRegisters(r m6809.Registers) {
	if r.PC != m.core.PC {
		m.atBreakpoint = false
		m.core.Resume()
	}
	m.core.SetRegisters(r)
}

// PC returns the address of the next instruction.
func (m *Machine) PC() uint16 { return m.core.PC }

// RAM returns the physical memory, which the caller may change between Runs.
func (m *Machine) RAM() *[1 << 16]byte { return m.core.RAM() }
