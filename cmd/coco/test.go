package main

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"coco/basic"
	"coco/basic/probe"
	"coco/basic/regress"
	"coco/basic/screen"
)

func init() { register(newTestCommand) }

type testFlags struct {
	update, cover, json, watch, verbose       bool
	pattern, engine, shard, junit, lcov, html string
}

func newTestCommand() *cobra.Command {
	var f testFlags
	cmd := &cobra.Command{
		Use:   "test [PATH...]",
		Short: "Run regression cases",
		Long: `Run the cases in each PATH (by default the working folder), on all cores.

A case is NAME.bas, an optional key script NAME.in, and its recording NAME.want,
which --update writes. More cases of one program are NAME.CASE.in and
NAME.CASE.want. A case with no recording fails, and so does finding no cases.`,
		Example: `  coco test --update     record what the programs do now
  coco test              check that they still do
  coco test --engine both --junit junit.xml --lcov lcov.info`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				paths = []string{"."}
			}
			options, err := f.options()
			if err != nil {
				return err
			}
			if f.watch {
				return watch(cmd, paths, f.reports(), func() error { return f.test(cmd, paths, options) })
			}
			return f.test(cmd, paths, options)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&f.update, "update", false, "record the results, and say what changed")
	flags.StringVar(&f.pattern, "run", "", "run only the cases whose names match the regular expression `PATTERN`")
	flags.StringVar(&f.engine, "engine", "rom", "the `ENGINE` for cases that name none: rom, native or both")
	flags.StringVar(&f.shard, "shard", "", "run only the Ith of N equal shares of the cases, as `I/N`")
	flags.BoolVar(&f.watch, "watch", false, "run again whenever a file changes")
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "name the cases that pass, too")
	flags.BoolVar(&f.json, "json", false, "print each result, then the totals, as a line of JSON")
	flags.StringVar(&f.junit, "junit", "", "write a JUnit report to `FILE`")
	flags.BoolVar(&f.cover, "cover", false, "print each program's line and branch coverage")
	flags.StringVar(&f.lcov, "lcov", "", "write the coverage as LCOV to `FILE`")
	flags.StringVar(&f.html, "html", "", "write the coverage as an HTML page to `FILE`")
	return cmd
}

func (f *testFlags) options() (options regress.Options, err error) {
	options = regress.Options{Update: f.update, Cover: f.cover || f.lcov != "" || f.html != ""}
	if options.Match, err = regexp.Compile(f.pattern); err != nil {
		return options, fmt.Errorf("--run: %w", err)
	}
	if engine, err := basic.ParseEngine(f.engine); err == nil {
		options.Engines = []basic.Engine{engine}
	} else if options.Engines = []basic.Engine{basic.ROM, basic.Native}; f.engine != "both" {
		return options, fmt.Errorf("unknown engine %q: it is rom, native or both", f.engine)
	}
	if shard := &options.Shard; f.shard != "" {
		if _, err := fmt.Sscanf(f.shard+"\n", "%d/%d\n", &shard.Index, &shard.Count); err != nil || shard.Index < 1 || shard.Index > shard.Count {
			return options, fmt.Errorf("--shard %s: it is I/N, with I from 1 to N", f.shard)
		}
	}
	return options, checkOutputs(f.reports())
}

func (f *testFlags) reports() []string { return []string{f.junit, f.lcov, f.html} }

// totals is the last line of a test run.
type totals struct {
	Passed  int `json:"passed"`
	Failed  int `json:"failed"`
	Updated int `json:"updated"`
}

func (f *testFlags) test(cmd *cobra.Command, paths []string, options regress.Options) error {
	cases, err := regress.Find(paths...)
	if err != nil {
		return err
	}
	out := namedWriter{"stdout", cmd.OutOrStdout()}
	var junit regress.JUnit
	counts, coverage := map[regress.Status]int{}, probe.Coverages{}
	for result := range regress.Run(cases, options) {
		counts[result.Status]++
		if result.Coverage != nil {
			coverage.Add(result.Program, result.Coverage)
		}
		if err = f.print(out, result); err == nil && f.junit != "" {
			err = junit.Add(result)
		}
		if err != nil {
			return err
		}
	}
	if err := f.writeReports(&junit, coverage); err != nil {
		return err
	}
	sum := totals{counts[regress.Passed], counts[regress.Failed], counts[regress.Updated]}
	if err := f.printTotals(out, cmd.ErrOrStderr(), sum, coverage); err != nil {
		return err
	}
	if len(counts) == 0 && !options.Selects(cases) {
		say(cmd.ErrOrStderr(), "no cases found in %s", strings.Join(paths, ", "))
		return exitFailed
	}
	if sum.Failed > 0 {
		return exitFailed
	}
	return nil
}

func (f *testFlags) print(out io.Writer, result regress.Result) error {
	if f.json {
		return printJSON(out, result)
	}
	var text strings.Builder
	switch {
	case result.Status != regress.Passed:
		fmt.Fprintln(&text, screen.Plain(fmt.Sprintf("%s %s: %s", strings.ToUpper(string(result.Status)), result.Name, result.Message)))
		for _, note := range result.Notes {
			fmt.Fprintln(&text, "note:", screen.Plain(note))
		}
		for line := range strings.Lines(result.Diff) {
			fmt.Fprintln(&text, screen.Plain(strings.TrimSuffix(line, "\n")))
		}
	case f.verbose:
		fmt.Fprintln(&text, "PASS", screen.Plain(result.Name))
	default:
		return nil
	}
	_, err := io.WriteString(out, text.String())
	return err
}

func (f *testFlags) printTotals(out, aside io.Writer, sum totals, coverage probe.Coverages) error {
	if f.json {
		_, err := aside.Write(coverage.Summary())
		return errors.Join(err, printJSON(out, sum))
	}
	updated := ""
	if f.update {
		updated = fmt.Sprintf(", %d updated", sum.Updated)
	}
	_, err := fmt.Fprintf(out, "%s%d passed, %d failed%s\n", coverage.Summary(), sum.Passed, sum.Failed, updated)
	return err
}

func (f *testFlags) writeReports(junit *regress.JUnit, coverage probe.Coverages) error {
	return errors.Join(
		writeOutput(f.junit, func() ([]byte, error) { return junit.Bytes(), nil }),
		writeOutput(f.lcov, func() ([]byte, error) { return coverage.LCOV(), nil }),
		writeOutput(f.html, coverage.HTML),
	)
}
