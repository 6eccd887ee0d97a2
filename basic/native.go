package basic

import (
	"errors"

	"coco/basic/native"
	"coco/emulator"
	"coco/rom"
)

// nativeSlice is how long the native engine runs before the session looks at
// what it has printed.
const nativeSlice = 100 * emulator.TicksPerSecond

var errNativeNeedsFreeROM = errors.New("the native engine works only with the free ROM, so it cannot go with --rom")

// nativeEngine is a session's native engine, once it has been asked for.
type nativeEngine struct {
	*native.Engine
	entry  *watcher // stops the 6809 at each statement; nil while the ROM runs them all
	paused bool
}

// SetEngine changes the engine, from the next statement on.
func (s *Session) SetEngine(engine Engine) error {
	switch {
	case engine == Native && s.options.ROMs != nil:
		return errNativeNeedsFreeROM
	case engine == Native:
		if s.native.Engine == nil {
			s.startNative()
		}
		s.engine = s.runNative
	case s.options.Big && s.native.Engine == nil:
		return errors.New("--big needs --engine native")
	default:
		s.offerStatements(false)
		s.engine = s.runROM
	}
	s.options.Engine = engine
	return nil
}

// offerStatements says whether the 6809 is to stop for the native engine.
func (s *Session) offerStatements(on bool) {
	switch n := &s.native; {
	case on && n.entry == nil:
		n.Interrupt()
		n.entry = s.watch(rom.Statement, func() {})
	case !on && n.entry != nil:
		s.unwatch(n.entry)
		n.entry, n.paused = nil, false
	}
}

func (s *Session) startNative() {
	s.native.Engine = native.New(s.machine, s.boot.machine.RAM(), native.Options{Big: s.options.Big, Print: s.printed})
	for address, hook := range s.native.Hooks() {
		s.watch(address, func() {
			if err := hook(); err != nil {
				s.fail(err)
			}
		})
	}
}

func (s *Session) runNative(until emulator.Ticks) {
	if wakes := s.native.RestsUntil(); s.machine.Now() < wakes && !s.native.paused {
		s.offerStatements(false)
		s.step(min(until, wakes))
		return
	}
	if s.offerStatements(true); !s.native.paused {
		if address, reached := s.step(until); !reached || address != rom.Statement {
			return
		}
	}
	s.native.paused = s.native.Run(min(until, s.machine.Now()+nativeSlice)) == native.Paused
}
