package native

import (
	"coco/emulator"
	"coco/emulator/sam"
	"coco/rom"
)

// cycles is the time that something takes the ROM, in cycles of the 6809.
type cycles int64

// clock turns cycles into the machine's ticks.
type clock struct {
	owed int64 // parts of a tick that have passed, but not on the machine
}

const partsPerTick = 16

// partsPerCycle returns the average length of a cycle at the machine's speed.
func (e *Engine) partsPerCycle() int64 {
	const normal = int64(emulator.TicksPerCycle) * partsPerTick
	switch e.machine.Rate() {
	case sam.Fast:
		return normal / 2
	case sam.AddressDependent:
		return normal * 100 / 139 // measured on the ROM
	}
	return normal
}

// cyclesUntil returns how many cycles take the machine's clock to time t.
func (e *Engine) cyclesUntil(t emulator.Ticks) cycles {
	const longest = 1 << 50
	parts, each := int64(min(t-e.machine.Now(), longest))*partsPerTick-e.clock.owed, e.partsPerCycle()
	return cycles((parts + each - 1) / each)
}

// passTime moves the machine's clock on, and does the work of the field-sync
// interrupts that fall in that time.
func (e *Engine) passTime(spent cycles) {
	m := e.machine
	parts, before := int64(spent)*e.partsPerCycle()+e.clock.owed, m.Field()
	e.clock.owed = parts % partsPerTick
	m.Skip(emulator.Ticks(parts / partsPerTick))
	if fields := m.Field() - before; fields > 0 {
		e.ram.setWord(rom.Timer, e.ram.word(rom.Timer)+int(fields))
		m.Read(rom.Pia0B) // clears the interrupt
	}
}
