// Command coco runs and tests TRS-80 Color Computer BASIC.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"coco/basic/screen"
	"coco/cmd/coco/internal/headroom"
)

// exitStatus is an error whose cause has been shown already. Any other error
// is printed, and gives exitUsage.
type exitStatus int

const (
	exitFailed exitStatus = 1 // a BASIC error, or a failed test or check
	exitUsage  exitStatus = 2 // a wrong call or an unreadable file
	exitLimit  exitStatus = 3
)

func (s exitStatus) Error() string { return fmt.Sprint("exit status ", int(s)) }

// version is set by the linker in a release.
var version string

var commands []func() *cobra.Command

// register adds a command. Each command's file calls it from init.
func register(command func() *cobra.Command) { commands = append(commands, command) }

func main() {
	headroom.Release()
	err := newRootCommand().Execute()
	if err == nil {
		return
	}
	status, shown := errors.AsType[exitStatus](err)
	if !shown {
		status = exitUsage
		say(os.Stderr, "%v", err)
	}
	os.Exit(int(status))
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "coco [PROGRAM]",
		Short: "Run and test TRS-80 Color Computer BASIC",
		Long: `coco is a TRS-80 Color Computer with its own Extended Color BASIC.

With no command it is "coco open". PROGRAM is a file, or a name from "coco list".

Exit status: 0 the program ended or its input ran out; 1 a BASIC error, or a
failed test or check; 2 a wrong call or an unreadable file; 3 the limit was reached.`,
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	makeOpen(root)
	for _, command := range commands {
		root.AddCommand(command())
	}
	return root
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// say writes one line for the user. Names and text from files stay plain text in it.
func say(w io.Writer, format string, args ...any) {
	fmt.Fprintln(w, "coco:", screen.Plain(fmt.Sprintf(format, args...)))
}
