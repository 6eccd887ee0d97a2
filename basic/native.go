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
	entry  *watcher // stops the 6809 at each statement; nil while the ROM engine runs
	paused bool
}

// SetEngine changes the engine, from the next statement on.
func (s *Session) SetEngine(engine Engine) error {
	n := &s.native
	switch {
	case engine == Native && s.options.ROMs != nil:
		return errNativeNeedsFreeROM
	case engine == ROM && s.options.Big && n.Engine == nil:
		return errors.New("--big needs --engine native")
	case engine == ROM && n.entry != nil:
		s.unwatch(n.entry)
		s.engine, n.entry, n.paused = s.runROM, nil, false
	case engine == Native && n.entry == nil:
		if n.Engine == nil {
			s.startNative()
		}
		n.Interrupt()
		s.engine, n.entry = s.runNative, s.watch(rom.Statement, func() {})
	}
	s.options.Engine = engine
	return nil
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
	if !s.native.paused {
		if address, reached := s.step(until); !reached || address != rom.Statement {
			return
		}
	}
	s.native.paused = s.native.Run(min(until, s.machine.Now()+nativeSlice)) == native.Paused
}
