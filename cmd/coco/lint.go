package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"coco/basic"
	"coco/basic/lint"
	"coco/basic/screen"
)

func init() { register(newLintCommand) }

func newLintCommand() *cobra.Command {
	var flags machineFlags
	cmd := &cobra.Command{
		Use:   "lint PROGRAM...",
		Short: "Find faults in programs without running them",
		Long: `Report, as file:line, syntax errors, type mismatches, jumps to missing lines,
names that collide in their first two letters, keywords swallowed by a name,
other dialects' words, and lines too long to type. The exit status is 1 if there are any.`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completeProgram,
		RunE: func(cmd *cobra.Command, names []string) error {
			var status exitStatus
			for _, name := range names {
				program, err := flags.readProgram(name, &basic.Options{BlankDisk: true})
				if err != nil {
					say(cmd.ErrOrStderr(), "%v", err)
					status = exitUsage
					continue
				}
				sayNotes(cmd, name, program)
				source := program.SourceLines()
				for _, finding := range lint.Check(program.Lines) {
					place := fmt.Sprintf("%s:%d", name, source[finding.Line])
					if len(source) == 0 {
						place = name
					}
					fmt.Fprintln(cmd.OutOrStdout(), screen.Plain(fmt.Sprintf("%s: line %d: %s", place, finding.Line, finding.Message)))
					status = max(status, exitFailed)
				}
			}
			if status != 0 {
				return status
			}
			return nil
		},
	}
	flags.addChoiceTo(cmd)
	return cmd
}
