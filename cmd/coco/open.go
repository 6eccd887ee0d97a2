package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"coco/cmd/coco/internal/console"
	"coco/cmd/coco/internal/terminal"
	"coco/cmd/coco/internal/window"
)

func init() { register(newOpenCommand) }

// openFlags are the flags of open, which the root command has too.
type openFlags struct {
	machineFlags
	record         string
	terminal, exit bool
}

func newOpenCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "open [PROGRAM]",
		Short: "Show the machine in a window, or in the terminal",
		Long: `Show the machine at true speed, running PROGRAM if one is named. F1 lists the keys.

A program that you have typed in or changed is kept in "coco list" when you
close the window, reset, or open another.`,
		Example: `  coco open typist
  coco open banerjee-identifier --record enrol.in
  coco open --terminal`,
	}
	makeOpen(cmd)
	return cmd
}

// makeOpen gives a command the flags and the action of open.
func makeOpen(cmd *cobra.Command) {
	var flags openFlags
	cmd.Args, cmd.ValidArgsFunction = cobra.MaximumNArgs(1), completeProgram
	cmd.Flags().BoolVar(&flags.terminal, "terminal", false, "draw the machine in the terminal")
	cmd.Flags().BoolVar(&flags.exit, "exit", false, "close when the program ends")
	cmd.Flags().StringVar(&flags.record, "record", "", "save what is typed, with its timing, as a key script in `FILE`")
	flags.addTo(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name := ""
		if len(args) > 0 {
			name = args[0]
		}
		return open(cmd, &flags, name)
	}
}

func open(cmd *cobra.Command, flags *openFlags, name string) error {
	program, options, err := flags.prepare(cmd, name)
	if err != nil {
		return err
	}
	if err := checkOutputs([]string{flags.record}, name, flags.disk, flags.tape); err != nil {
		return err
	}
	options.Live, options.Record = !flags.exit || flags.input == "", flags.record != ""
	session, err := flags.start(name, program, options)
	if err != nil {
		return err
	}
	host := &desktop{cmd: cmd, flags: flags, reported: session, named: program != nil}
	title := ""
	if name != "" {
		title = filepath.Base(name)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	if flags.terminal {
		err = terminal.Run(ctx, console.New(host, session, title))
	} else if err = window.Run(ctx, console.New(host, session, title)); errors.Is(err, window.ErrNoDisplay) {
		err = fmt.Errorf(`%w; with no display, use --terminal or "coco run"`, err)
	}
	return host.finish(err)
}
