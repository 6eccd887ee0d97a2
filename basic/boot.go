package basic

import (
	"errors"
	"fmt"
	"slices"

	"coco/basic/keys"
	"coco/emulator"
	"coco/emulator/disk"
)

// boot is a machine at its first OK prompt, which each session copies, and
// what was learned of its ROM by watching it.
type boot struct {
	machine    *emulator.Machine
	poll       uint16   // the keyboard poll
	editorPoll uint16   // where a poll returns to when the line editor made it
	breakPolls []uint16 // likewise for the checks between statements
}

const bootTime = 20 * emulator.TicksPerSecond

var errNoPrompt = errors.New("the ROMs do not start BASIC: no prompt appears")

// machine returns a machine with these ROMs and no disk in it, just switched on.
func (r *ROMs) machine(withDisk bool) *emulator.Machine {
	m := emulator.New(r.basic)
	if withDisk {
		m.Insert(disk.NewCartridge(r.disk))
	}
	return m
}

// booted returns the machine that these ROMs start.
func (r *ROMs) booted(withDisk bool) (*boot, error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if b := r.boots[withDisk]; b != nil {
		return b, nil
	}
	if withDisk && r.disk == nil {
		return nil, fmt.Errorf("a disk needs Disk BASIC, but the ROM folder has no %s", diskNames[0])
	}
	b := &boot{machine: r.machine(withDisk)}
	b.poll = wordAt(b.machine, pollVector)
	b.machine.SetBreakpoint(b.poll, true)
	if !b.machine.Run(bootTime) {
		return nil, errNoPrompt
	}
	b.editorPoll = wordAt(b.machine, b.machine.Registers().S)
	if !b.findBreakPolls(r.machine(withDisk)) {
		return nil, errNoPrompt
	}
	if r.boots == nil {
		r.boots = map[bool]*boot{}
	}
	r.boots[withDisk] = b
	return b, nil
}

// findBreakPolls enters and runs a short program on a copy of the machine,
// holding each key until the line editor polls again. Every poll on the way is a BREAK check.
func (b *boot) findBreakPolls(m *emulator.Machine) bool {
	m.CopyFrom(b.machine)
	awaitEditor := func() bool {
		for until := m.Now() + emulator.TicksPerSecond; m.Run(until); {
			caller := wordAt(m, m.Registers().S)
			if caller == b.editorPoll {
				return true
			} else if !slices.Contains(b.breakPolls, caller) {
				b.breakPolls = append(b.breakPolls, caller)
			}
		}
		return false
	}
	for _, c := range []keys.Char("1CLS:CLS\rRUN\r") {
		for _, down := range []bool{false, true} {
			if m.SetKey(c.Chord(true).Key, down); !awaitEditor() {
				return false
			}
		}
		m.SetKey(c.Chord(true).Key, false)
	}
	return len(b.breakPolls) > 0
}

// wordAt reads a pointer wherever the CPU would find it.
func wordAt(m *emulator.Machine, address uint16) uint16 {
	return uint16(m.Peek(address))<<8 | uint16(m.Peek(address+1))
}
