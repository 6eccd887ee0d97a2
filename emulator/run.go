package emulator

import (
	"coco/emulator/internal/fast"
	"coco/emulator/sam"
)

// Run executes instructions until the time reaches until, Stop is called, or
// the next instruction is at a breakpoint. After a breakpoint, the next Run
// starts with that instruction, so each execution of it is reported once.
func (m *Machine) Run(until Ticks) (atBreakpoint bool) {
	atBreakpoint = m.run(until)
	m.catchUpFlags()
	m.catchUpVideo() // before the caller can change RAM
	return atBreakpoint
}

func (m *Machine) run(until Ticks) (atBreakpoint bool) {
	m.stopping = false
	for m.now < until && !m.stopping {
		next := min(until, m.catchUp())
		switch {
		case m.cartridge.lines.Halt || m.core.Waiting():
			m.wait(next)
		case m.atBreakpoint:
			m.atBreakpoint = false
			m.execute()
		case !m.core.Ready():
			m.core.Step()
		case m.core.Run(m.sam, &m.now, next):
			if m.atBreakpoint = m.core.Breakpoint(m.core.PC); m.atBreakpoint {
				return true
			}
			m.execute()
		}
	}
	return false
}

// systemRAMEnd ends the RAM that holds the ROM's own vectors and hooks.
const systemRAMEnd = 0x400

// execute runs one instruction a bus cycle at a time.
func (m *Machine) execute() {
	from := m.core.PC
	watched := m.OnROMCall != nil && from >= systemRAMEnd && !m.inBuiltInROM(from) && fast.IsJump(m.Peek(from))
	m.lastByte = m.idleByte() // the fast core does not track the data bus
	m.core.Execute()
	if watched && m.core.PC >= sam.ROMStart && !m.sam.AllRAM() {
		m.OnROMCall(from, m.core.PC)
	}
}

func (m *Machine) inBuiltInROM(addr uint16) bool {
	return addr-sam.ROMStart < ROMSize && !m.sam.AllRAM()
}

// Stop is for callbacks: it makes Run return after the current instruction.
func (m *Machine) Stop() {
	m.stopping = true
	m.core.Yield()
}

// Skip lets time pass with the processor held. The picture, the sound and the
// PIAs' flags follow, but no interrupt is served.
func (m *Machine) Skip(d Ticks) {
	m.now += max(d, 0)
	m.catchUpFlags()
	m.catchUpVideo()
}

// SetBreakpoint makes Run stop, or no longer stop, before the instruction at addr.
func (m *Machine) SetBreakpoint(addr uint16, on bool) { m.core.SetBreakpoint(addr, on) }

// wait spends whole idle cycles until t, or for a field if that is sooner.
func (m *Machine) wait(t Ticks) {
	cycles := (min(t-m.now, TicksPerField) + TicksPerCycle - 1) / TicksPerCycle
	(*bus)(m).Idle(int(max(cycles, 1)))
}

// catchUp brings every chip up to the present and sets the interrupt lines.
// It returns when that next needs doing, if the processor touches no I/O.
func (m *Machine) catchUp() Ticks {
	if m.now >= m.cartridge.next {
		m.pollCartridge()
	}
	m.catchUpFlags()
	m.catchUpVideo()
	m.core.IRQ, m.core.FIRQ = m.pia0.Interrupt(), m.pia1.Interrupt()

	next := min(max(m.cartridge.next, m.now+1), m.video.next)
	if m.pia0.A.Armed() {
		next = min(next, m.lineEdge)
	}
	if m.pia0.B.Armed() {
		next = min(next, m.fieldEdge)
	}
	if m.speaker != nil && m.soundSource() == sourceCassette {
		m.driveSpeaker()
		next = min(next, m.now+TicksPerLine)
	}
	return next
}

// catchUpFlags gives the PIAs the edges that have passed: HS on PIA0's CA1, FS
// on its CB1, and CART on PIA1's CB1.
func (m *Machine) catchUpFlags() {
	if m.now >= m.lineEdge || m.now >= m.fieldEdge || m.cartridge.lines.CART {
		m.passEdges()
	}
}

func (m *Machine) passEdges() {
	if m.cartridge.lines.CART {
		m.pia1.B.Edge()
	}
	if m.now >= m.lineEdge {
		m.pia0.A.Edge()
		m.lineEdge = lineSync().edgeAfter(m.now, m.pia0.A.WantsRise())
	}
	if m.now >= m.fieldEdge {
		m.pia0.B.Edge()
		m.fieldEdge = fieldSync().edgeAfter(m.now, m.pia0.B.WantsRise())
	}
}

func (m *Machine) findSyncEdges() {
	m.lineEdge = lineSync().edgeAfter(m.now, m.pia0.A.WantsRise())
	m.fieldEdge = fieldSync().edgeAfter(m.now, m.pia0.B.WantsRise())
}
