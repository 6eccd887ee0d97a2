package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"coco/basic"
	"coco/basic/probe"
	"coco/basic/screen"
	"coco/cmd/coco/internal/console"
	"coco/cmd/coco/internal/terminal"
	"coco/emulator"
	"coco/internal/hostfile"
)

func init() { register(newRunCommand) }

const (
	exitInterrupted exitStatus = 130
	longestAudio               = 20 * 60 // seconds
)

type runFlags struct {
	machineFlags
	profile, trace bool
}

func newRunCommand() *cobra.Command {
	var flags runFlags
	cmd := &cobra.Command{
		Use:   "run PROGRAM",
		Short: "Run a program without a window",
		Long: `Run a program as if it had been typed in and RUN. What it prints goes to stdout.

Its input is a key script, from --input or stdin: text, typed as it stands, with
{BREAK} {CLEAR} {LEFT} {RIGHT} {UP} {DOWN} {ENTER} for keys and {WAIT n} for a
pause of n TIMER ticks. The run ends when the program does, or when it waits for
a key and there is none left.

At a terminal, keys arrive one by one and the clock keeps true time while the
program waits for them. Ctrl-C is BREAK, and Ctrl-D ends the input.`,
		Example: `  coco run neuron
  printf 'Y\n0,0\n' | coco run article.txt --listing 2
  coco run game.bas --input moves.in --limit 60 --screenshot game.png`,
		Args:              oneProgram,
		ValidArgsFunction: completeProgram,
		RunE: func(cmd *cobra.Command, args []string) error {
			return run(cmd, &flags, args[0])
		},
	}
	flags.addTo(cmd)
	cmd.Flags().StringVar(&flags.outputs.audio, "audio", "", "write the sound, as WAV, to `FILE`; the run is limited to 20 minutes")
	cmd.Flags().BoolVar(&flags.profile, "profile", false, "show on stderr the emulated time spent on each line")
	cmd.Flags().BoolVar(&flags.trace, "trace", false, "show on stderr each statement, with the variables that it changed")
	return cmd
}

// attachProbes starts what --trace and --profile ask for.
func (f *runFlags) attachProbes(session *basic.Session, out io.Writer) (probes []io.Closer, err error) {
	if f.trace {
		trace, err := probe.NewTrace(session, out)
		if err != nil {
			return nil, fmt.Errorf("--trace: %w", err)
		}
		probes = append(probes, trace)
	}
	if f.profile {
		profile, err := probe.NewProfile(session, out)
		if err != nil {
			return nil, fmt.Errorf("--profile: %w", err)
		}
		probes = append(probes, profile)
	}
	return probes, nil
}

func run(cmd *cobra.Command, flags *runFlags, name string) error {
	program, options, err := flags.prepare(cmd, name)
	if err != nil {
		return err
	}
	var out, aside io.Writer = namedWriter{"stdout", os.Stdout}, namedWriter{"stderr", os.Stderr}
	var teletype *terminal.Teletype
	switch {
	case flags.input != "":
	case isTerminal(os.Stdin):
		teletype, options.Live = &terminal.Teletype{In: os.Stdin, Shared: !isTerminal(os.Stdout)}, true
		if !teletype.Shared {
			out = teletype.Output(out)
		}
		if isTerminal(os.Stderr) {
			aside = teletype.Output(aside)
		}
	default:
		options.KeyStream = os.Stdin
	}
	options.Text = screen.NewWriter(out, isTerminal(os.Stdout))
	if flags.outputs.audio != "" {
		options.Limit = min(cmp.Or(options.Limit, longestAudio), longestAudio)
	}
	session, err := flags.start(name, program, options)
	if err != nil {
		return err
	}
	if flags.outputs.audio != "" {
		session.Machine().RecordAudio(console.SampleRate)
	}
	probes, err := flags.attachProbes(session, aside)
	if err != nil {
		return errors.Join(err, session.Close())
	}

	signal.Ignore(syscall.SIGPIPE) // a closed pipe is reported like any failed write
	var stopped error
	if teletype != nil {
		stopped = runAtTerminal(session, teletype)
	} else {
		stopped = runFlatOut(session)
	}
	if errors.Is(stopped, context.Canceled) {
		session.Stop()
		stopped = exitInterrupted
	}
	err = errors.Join(session.Close(), flags.outputs.write(session))
	for _, p := range probes {
		err = errors.Join(err, p.Close())
	}
	if err = cmp.Or(err, stopped); err != nil {
		return err
	}
	report := session.Report()
	report.Notes = append(report.Notes, flags.outputs.unkept(report)...)
	var message bytes.Buffer
	err = explain(&message, report)
	if message.Len() > 0 && options.Text.MidLine() && sameFile(os.Stdout, os.Stderr) {
		fmt.Fprintln(os.Stderr)
	}
	fmt.Fprint(os.Stderr, &message)
	return err
}

func runAtTerminal(session *basic.Session, teletype *terminal.Teletype) error {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	defer signal.Stop(interrupts)
	return teletype.Run(ctx, session, interrupts)
}

// runFlatOut stops between slices at a signal, so that what the run has made is still written.
func runFlatOut(session *basic.Session) error {
	const (
		slice = 60 * emulator.TicksPerSecond
		grace = time.Second // for a run that is stuck on a pipe
	)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	finished := make(chan struct{})
	defer close(finished)
	go func() {
		<-signals
		cancel()
		select {
		case <-finished:
		case <-time.After(grace):
			os.Exit(int(exitInterrupted))
		}
	}()
	for session.Ended() == "" && ctx.Err() == nil {
		for _, note := range session.TakeNotes() {
			say(os.Stderr, "%s", note)
		}
		session.Advance(session.Machine().Now() + slice)
		session.Flush()
	}
	return ctx.Err()
}

// explain tells the user why a run ended badly, and returns its exit status.
func explain(w io.Writer, report *basic.Report) error {
	var status error
	switch {
	case report.Error != nil:
		say(w, "%v: %s", report.Error, report.Error.Meaning())
		if report.Error.Text != "" {
			fmt.Fprintln(w, "   ", report.Error.Text)
		}
		status = exitFailed
	case report.Ended == basic.EndedLimit:
		say(w, "%s", report.Outcome())
		status = exitLimit
	}
	for _, note := range report.Notes {
		say(w, "%s", note)
	}
	return status
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func sameFile(a, b *os.File) bool {
	first, errFirst := a.Stat()
	second, errSecond := b.Stat()
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// namedWriter puts a stream's name on its errors.
type namedWriter struct {
	name string
	io.Writer
}

func (w namedWriter) Write(data []byte) (int, error) {
	n, err := w.Writer.Write(data)
	return n, hostfile.Named(w.name, err)
}
