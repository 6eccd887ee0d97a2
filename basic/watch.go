package basic

import (
	"slices"

	"coco/basic/token"
	"coco/emulator"
	"coco/rom"
)

// watcher is something to do each time the CPU reaches an address.
type watcher struct {
	address uint16
	once    bool
	do      func()
}

func (s *Session) watch(address uint16, do func()) *watcher {
	w := &watcher{address: address, do: do}
	s.watchers = append(s.watchers, w)
	s.machine.SetBreakpoint(address, true)
	return w
}

func (s *Session) watchOnce(address uint16, do func()) {
	s.watch(address, do).once = true
}

func (s *Session) unwatch(w *watcher) {
	s.watchers = slices.DeleteFunc(slices.Clone(s.watchers), func(other *watcher) bool { return other == w })
	s.machine.SetBreakpoint(w.address, slices.ContainsFunc(s.watchers, func(other *watcher) bool { return other.address == w.address }))
}

// step runs the 6809 to the next watched address, if it gets there before the
// time given, and serves the watchers there.
func (s *Session) step(until emulator.Ticks) (address uint16, reached bool) {
	if !s.machine.Run(until) {
		return 0, false
	}
	address = s.machine.PC()
	for _, w := range s.watchers {
		if w.address == address {
			if w.once {
				s.unwatch(w)
			}
			w.do()
		}
	}
	return address, true
}

// watchROM sets up all that a session follows in the ROM.
func (s *Session) watchROM() {
	s.watchRoutine(s.boot.poll, s.typist.polled)
	s.watchRoutine(ready, s.reachedPrompt)
	s.watch(screenOutput, s.screenCharacter)
	s.watch(printerOutput, s.printerCharacter)
	s.watch(raiseError, s.errorRaised)
	s.watch(readJoysticks, func() {
		s.sticksUsed = true
		s.typist.sticksRead()
	})
	s.watch(wordAt(s.machine, s.word(functionTable)+tableOffset(token.FnPeek)), func() {
		s.peeked(s.accumulatorWord())
	})
	s.watch(s.word(extendedFunction), func() {
		if uint16(s.machine.Registers().B) == tableOffset(token.FnTimer) {
			s.idle.reset()
		}
	})
	s.watchEntryPoints()
	s.machine.OnKeyboardRead = func() {
		if pc := s.machine.PC(); pc < romStart || pc >= cartridgeStart && s.drive == nil {
			s.typist.matrixRead()
			s.machine.Stop()
		}
	}
}

// watchRoutine watches a ROM routine for as long as it is there: machine code
// may switch to all RAM, and put something else at its address.
func (s *Session) watchRoutine(address uint16, do func()) {
	code := func() [2]uint16 { return [2]uint16{wordAt(s.machine, address), wordAt(s.machine, address+2)} }
	original := code()
	s.watch(address, func() {
		if now := code(); now[0] == original[0] || now[1] == original[1] {
			do()
		}
	})
}

// tableOffset is how the ROM's dispatchers number a function.
func tableOffset(function token.Token) uint16 {
	return uint16(byte(function) << 1)
}

// accumulatorWord returns a function's argument as an address, or 0 if it is none.
func (s *Session) accumulatorWord() uint16 {
	const wordExponent = 128 + 16
	if exponent := s.ram[rom.Acc]; exponent <= wordExponent {
		return s.word(rom.Acc+1) >> (wordExponent - exponent)
	}
	return 0
}

// peeked is called when BASIC, on either engine, is about to PEEK an address.
func (s *Session) peeked(address uint16) {
	if address == rom.Timer || address == rom.Timer+1 {
		s.idle.reset()
	}
	s.typist.peeked(address)
}
