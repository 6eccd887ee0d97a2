package basic

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"coco/basic/keys"
	"coco/basic/media"
	"coco/basic/screen"
	"coco/basic/token"
	"coco/emulator"
	"coco/emulator/disk"
	"coco/emulator/tape"
	"coco/emulator/vdg"
	"coco/rom"
)

// Forever is a time that [Session.Advance] never reaches.
const Forever emulator.Ticks = math.MaxInt64 / 4

// Session is a running machine. It is not safe for concurrent use.
type Session struct {
	options   Options
	boot      *boot
	machine   *emulator.Machine
	ram       *[1 << 16]byte
	watchers  []*watcher
	typist    typist
	idle      idleWatch
	output    output
	dialect   token.Dialect
	deck      *tape.Deck
	drive     *disk.Drive
	cartridge emulator.Cartridge // that drive is plugged into
	noTape    bool               // the deck's tape is a blank with no file
	hasPak    bool               // a program cartridge is plugged in

	// engine runs the program a little way, up to the time given at most.
	engine func(until emulator.Ticks)
	native nativeEngine

	started      emulator.Ticks
	deadline     emulator.Ticks
	ending       Ending
	failure      error
	basicError   *Error
	notes        []string
	sticksUsed   bool
	waitingUntil int64 // field
	rushing      bool
	yield        bool // Advance is to return early
}

// Start powers a machine on and starts a program, as if it had been typed in
// and RUN on a cleared screen. With a nil program it stays at the prompt.
func Start(program *Program, options Options) (*Session, error) {
	if options.Limit < 0 || math.IsNaN(options.Limit) {
		return nil, fmt.Errorf("the limit is %v seconds, but must be more than 0", options.Limit)
	}
	s := &Session{options: options, deadline: Forever}
	err := s.powerOn(cmp.Or(program, &Program{content: &media.Content{}}))
	if err == nil && program != nil {
		err = s.launch(program)
	}
	if err == nil {
		s.begin()
		s.typist.prompted = program == nil
		err = s.SetEngine(options.Engine)
	}
	if err != nil {
		return nil, cmp.Or(err, s.closeDrives())
	}
	return s, nil
}

func (s *Session) powerOn(program *Program) (err error) {
	roms := cmp.Or(s.options.ROMs, freeROMs())
	if s.drive, err = openDrive(s.options, program); err != nil {
		return err
	}
	if s.boot, err = roms.booted(s.drive != nil); err != nil {
		return err
	}
	s.machine = emulator.New(roms.basic)
	if s.drive != nil {
		s.cartridge = disk.NewCartridge(roms.disk, s.drive)
		s.machine.Insert(s.cartridge)
		s.dialect = token.Disk
	}
	s.machine.CopyFrom(s.boot.machine)
	s.machine.SetArtifacts(s.options.Artifacts)
	s.ram = s.machine.RAM()
	s.typist.s = s
	s.engine = s.runROM
	s.output.muted = true
	s.watchROM()
	return s.insertTape(program)
}

// enter types a command, and stops as its ENTER is about to reach the screen.
func (s *Session) enter(command string) error {
	script, err := keys.Parse(command + "{WAIT 0}\n")
	if err != nil {
		return err
	}
	s.Type(script)
	entered := false
	w := s.watch(screenOutput, func() {
		if registers := s.machine.Registers(); keys.Char(registers.A) == keys.Enter {
			registers.A = 0 // a code that leaves the cursor where it is
			s.machine.SetRegisters(registers)
			entered, s.yield = true, true
		}
	})
	s.Advance(s.machine.Now() + bootTime)
	s.unwatch(w)
	if !entered {
		return errNoPrompt
	}
	for cell := range screen.Cells {
		s.ram[rom.Screen+cell] = screen.Blank
	}
	s.setWord(rom.Cursor, rom.Screen)
	return nil
}

// begin starts the clock, the input and the record of the run.
func (s *Session) begin() {
	s.started = s.machine.Now()
	if ticks := s.options.Limit * float64(emulator.TicksPerSecond); ticks > 0 && ticks < float64(Forever/2) {
		s.deadline = s.started + emulator.Ticks(math.Ceil(ticks))
	}
	// The ENTER has just been read at the start of a tick, whose interrupt has been served.
	s.setWord(rom.Timer, 0)
	now := s.machine.Field()
	s.typist = typist{s: s, queue: slices.Clip(s.options.Keys), last: now, askedAt: now, logging: s.options.Record}
	if s.options.KeyStream != nil {
		s.typist.stream = keys.NewStream(s.options.KeyStream)
	}
	s.output = output{text: s.options.Text, keep: !s.options.NoTranscript}
	s.waitingUntil = 0
}

// Advance runs the machine until its clock reaches the time given, or the run ends.
func (s *Session) Advance(until emulator.Ticks) {
	for s.yield = false; s.ending == "" && !s.yield && s.machine.Now() < until; {
		s.typist.act()
		horizon := min(until, s.deadline)
		if field := s.typist.nextEvent(); field != never {
			horizon = min(horizon, emulator.FieldStart(field))
		}
		s.engine(horizon)
		if s.machine.Now() >= s.deadline {
			s.end(EndedLimit)
		}
	}
}

// Rush is Advance, but returns as soon as the program is [Session.Waiting].
func (s *Session) Rush(until emulator.Ticks) {
	s.rushing = true
	s.Advance(until)
	s.rushing = false
}

func (s *Session) runROM(until emulator.Ticks) { s.step(until) }

// Ended says how the run ended, or is empty while it goes on.
func (s *Session) Ended() Ending { return s.ending }

// Continue carries on at the prompt after the program has ended or failed. If
// what stopped it lay outside BASIC, Continue returns that, and resets the machine.
func (s *Session) Continue() (failure error) {
	if s.ending == EndedEnd || s.ending == EndedError {
		failure = s.failure
		s.ending, s.basicError, s.failure, s.notes = "", nil, nil, nil
	}
	if failure != nil {
		s.Reset()
	}
	return failure
}

// Reset presses the reset button, and drops the keys that are queued.
func (s *Session) Reset() {
	for len(s.typist.down) > 0 {
		s.typist.lift(s.typist.down[0])
	}
	s.typist.queue, s.typist.lingering, s.typist.scanning = nil, false, false
	s.machine.Reset()
}

// NextArtifacts changes to the next way of showing the finest graphics mode, and returns it.
func (s *Session) NextArtifacts() vdg.Artifacts {
	s.options.Artifacts = (s.options.Artifacts + 1) % (vdg.OrangeFirst + 1)
	s.machine.SetArtifacts(s.options.Artifacts)
	return s.options.Artifacts
}

// Engine returns the engine in use.
func (s *Session) Engine() Engine { return s.options.Engine }

func (s *Session) end(how Ending) {
	s.ending = cmp.Or(s.ending, how)
}

// fail ends the run for a reason that lies outside BASIC.
func (s *Session) fail(err error) {
	s.failure = cmp.Or(s.failure, err)
	s.end(EndedError)
}

func (s *Session) reachedPrompt() {
	s.typist.prompted = true
	for _, key := range s.typist.down {
		key.unread = false
	}
	if s.basicError = s.reportedError(); s.basicError != nil {
		s.end(EndedError)
	}
	s.end(EndedEnd)
}

// Machine returns the hardware, for its picture, its sound and its RAM.
func (s *Session) Machine() *emulator.Machine { return s.machine }

// Screen returns the text screen as Unicode.
func (s *Session) Screen() string {
	return screen.Text(s.ram[rom.Screen:rom.ScreenEnd])
}

// Close writes out what is pending. It returns what stopped the run from
// outside BASIC, such as a bad key script or a write that failed.
func (s *Session) Close() error {
	if s.output.text != nil {
		s.failure = cmp.Or(s.failure, s.output.text.Close())
	}
	s.closeFiles()
	return errors.Join(s.failure, s.closeDrives())
}

// Stop ends the run now: for lack of input if it is waiting, and otherwise as the limit would.
func (s *Session) Stop() {
	if s.Waiting() {
		s.end(EndedInput)
	}
	s.end(EndedLimit)
}
