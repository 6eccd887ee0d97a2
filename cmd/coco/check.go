package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"coco/basic"
	"coco/internal/hostfile"
)

func init() { register(newCheckCommand) }

func newCheckCommand() *cobra.Command {
	var flags machineFlags
	cmd := &cobra.Command{
		Use:   "check PROGRAM",
		Short: "Run a program on both engines and compare them",
		Long: `Run a program on the ROM engine and the native engine in step, and compare the
output, the screen, the variables and the rest of memory after each statement.
Both see the keys, the clock and the joysticks that the ROM engine's run sees.

If they agree, each engine then runs the program alone, for its time. The exit
status is 0 if they agree, even on an error in the program, and otherwise 1.
Nothing is written to the tape or the disk. The output files are the ROM
engine's, or with --engine native the native engine's.`,
		Example:           `  coco check game.bas --input moves.in --limit 60`,
		Args:              oneProgram,
		ValidArgsFunction: completeProgram,
		RunE: func(cmd *cobra.Command, args []string) error {
			return check(cmd, &flags, args[0])
		},
	}
	flags.addTo(cmd)
	return cmd
}

// replayer lets several runs read a stream, each from its start.
type replayer struct {
	source io.Reader
	seen   bytes.Buffer
}

func (r *replayer) fromStart() io.Reader {
	return io.MultiReader(bytes.NewReader(r.seen.Bytes()), io.TeeReader(r.source, &r.seen))
}

// timedRun is a run of one engine alone.
type timedRun struct {
	session *basic.Session
	took    time.Duration
}

func check(cmd *cobra.Command, flags *machineFlags, name string) error {
	flags.engine = cmp.Or(flags.engine, basic.ROM.String())
	program, options, err := flags.prepare(cmd, name)
	if err != nil {
		return err
	}
	input := &replayer{source: os.Stdin}
	if flags.input != "" || isTerminal(os.Stdin) {
		input.source = strings.NewReader("")
	}
	reported := options.Engine
	options.Big, options.Scratch, options.KeyStream = flags.big, true, input.fromStart()
	verdict, err := basic.Check(program, options)
	if _, tooBig := errors.AsType[*basic.SizeError](err); tooBig {
		return hostfile.Named(name, err)
	} else if err != nil {
		return err
	}
	out := namedWriter{"stdout", cmd.OutOrStdout()}
	if verdict.Difference != nil {
		_, err := fmt.Fprintf(out, "The engines differ at statement %d of the run, in line %d: %s\nFirst difference: %v\n",
			verdict.Compared+verdict.ROMOnly, verdict.Line, verdict.Statement, verdict.Difference)
		return cmp.Or[error](err, exitFailed)
	}

	var runs [2]timedRun
	for _, engine := range []basic.Engine{basic.ROM, basic.Native} {
		options.Engine, options.NoTranscript, options.KeyStream = engine, false, input.fromStart()
		began := time.Now()
		session, err := basic.Start(program, options)
		if err != nil {
			return err
		}
		session.Advance(basic.Forever)
		runs[engine] = timedRun{session, time.Since(began)}
		if err := session.Close(); err != nil {
			return err
		}
		// With its own clock, the native run may take a path that never ends.
		const margin = 60
		options.Limit = cmp.Or(options.Limit, 10*session.Report().Seconds+margin)
	}
	if err := flags.outputs.write(runs[reported].session); err != nil {
		return err
	}
	return conclude(out, verdict, runs)
}

// conclude compares the separate runs where that is fair, and sums up the check.
func conclude(out io.Writer, verdict *basic.Verdict, runs [2]timedRun) error {
	onROM, onNative := runs[basic.ROM].session, runs[basic.Native].session
	whole := verdict.Repeatable && onROM.Ended() != basic.EndedLimit && onNative.Ended() != basic.EndedLimit
	if whole {
		if difference := basic.Compare(onROM, onNative); difference != nil {
			_, err := fmt.Fprintf(out, "The engines agree statement by statement, but not in separate runs.\nFirst difference: %v\n", difference)
			return cmp.Or[error](err, exitFailed)
		}
	}
	var variables, arrays int
	for _, v := range onROM.Variables() {
		if v.Bounds == nil {
			variables++
		} else {
			arrays++
		}
	}
	report := onROM.Report()
	var text strings.Builder
	fmt.Fprintf(&text, "The engines agree.\n")
	fmt.Fprintf(&text, "  statements  %d run by both, %d by the ROM for both\n", verdict.Compared, verdict.ROMOnly)
	fmt.Fprintf(&text, "  compared    after each: output, screen, variables, arrays, strings, stack, DATA pointer, RND seed\n")
	if whole {
		fmt.Fprintf(&text, "              and separate runs, from start to end\n")
	}
	fmt.Fprintf(&text, "  ending      %s (characters printed: %d, variables: %d, arrays: %d)\n",
		report.Outcome(), len([]rune(report.Transcript)), variables, arrays)
	for engine, run := range runs {
		fmt.Fprintf(&text, "  %-10s  %.2f ms for %g emulated seconds\n", basic.Engine(engine), run.took.Seconds()*1000, run.session.Report().Seconds)
	}
	_, err := io.WriteString(out, text.String())
	return err
}
