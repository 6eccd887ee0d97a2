package main

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"coco/basic/screen"
	"coco/programs"
)

func init() { register(newListCommand) }

func newListCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list",
		Short: "List the bundled and imported programs",
		Long: `List the bundled programs and then the imported ones, one a line, name first.
Any of the names can be a PROGRAM. What a program needs is in brackets, and is
supplied without being asked for.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			all, err := programs.List()
			if err != nil {
				return err
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, p := range all {
				fmt.Fprintf(table, "%s\t%s%s\n", screen.Plain(p.Name), p.Summary, needs(p.About))
			}
			return table.Flush()
		},
	}
}

func needs(about programs.About) string {
	var list []string
	for _, need := range []struct {
		name   string
		needed bool
	}{{"native", about.Native}, {"big", about.Big}, {"disk", about.Disk}} {
		if need.needed {
			list = append(list, need.name)
		}
	}
	if list == nil {
		return ""
	}
	return fmt.Sprint(" ", list)
}
