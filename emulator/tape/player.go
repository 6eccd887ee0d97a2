package tape

import "coco/emulator"

const (
	millisecond = emulator.TicksPerSecond / 1000
	// attention is how long the tape moves on with nobody reading the port.
	attention = 20 * millisecond
	// rest is the shortest stop of the motor that is not part of one search.
	// At the prompt the genuine ROMs stop for longer, to show each name, so
	// there a search goes on until a reset, as it does on a real machine.
	rest = millisecond
	// playedLeader is twice what BASIC needs.
	playedLeader = 48
)

// player turns blocks into a square wave.
//
// The tape moves only while the machine listens, and after each break it goes
// on with a leader. So nothing is lost while the motor starts, whatever time a
// ROM allows for that.
//
// A search that passes the whole tape would wait for ever. It is played a bad
// block, which makes it end in an I/O error.
type player struct {
	next    int    // the block after the one that is playing
	stream  []byte // the block that is playing
	start   int    // where in stream its leader ends
	half    int    // half cycles of stream begun
	until   emulator.Ticks
	heard   emulator.Ticks
	stopped emulator.Ticks
	laps    int // times that one search has come to the end
}

func (p *player) motor(on bool, now emulator.Ticks) {
	if !on {
		p.stopped = now
		p.interrupt()
	} else if now-p.stopped >= rest {
		p.laps = 0
	}
}

// interrupt stops in a gap: before the block that is playing if its leader was not through, or else after it.
func (p *player) interrupt() {
	if p.stream != nil && p.half/16 <= p.start+1 {
		p.next = max(p.next-1, 0)
	}
	p.stream = nil
}

func (p *player) level(blocks []Block, now emulator.Ticks) bool {
	if now-p.heard > attention {
		p.interrupt()
	}
	p.heard = now
	if p.stream == nil {
		p.until = now
		p.load(blocks, true)
	}
	for p.until <= now {
		if p.half == 16*len(p.stream) {
			p.load(blocks, false)
		}
		bit := p.stream[p.half/16] >> (p.half / 2 % 8) & 1
		p.until += emulator.Ticks(cycleLength(bit) / 2 * float64(emulator.TicksPerSecond))
		p.half++
	}
	return p.half%2 == 1
}

// load starts the next block.
func (p *player) load(blocks []Block, afterBreak bool) {
	if p.next >= len(blocks) {
		p.next = 0
		p.laps++
	}
	block := Block{Type: DataBlock, Gap: true, Cut: true}
	if p.laps < 2 && len(blocks) > 0 {
		block = blocks[p.next]
		p.next++
	} else {
		p.laps = 0
	}
	p.start = 0
	if afterBreak || block.Gap {
		p.start = playedLeader
	}
	p.stream, p.half = block.framed(p.start), 0
}
