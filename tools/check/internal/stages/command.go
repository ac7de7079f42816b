// Package stages is the list of checks, and the command that runs them.
package stages

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
	"github.com/boxingarcade/boxingarcade/tools/internal/cli"
)

// stage is one check.
type stage struct {
	name     string
	summary  string
	fullOnly bool
	run      func(*job) error
}

// all returns the stages in the order they run: the quickest to fail first.
func all() []stage {
	return []stage{
		{name: "format", summary: "gofmt", run: format},
		{name: "vet", summary: "go vet, for this computer and for js/wasm", run: vet},
		{name: "staticcheck", summary: "staticcheck, for both", run: staticcheck},
		{name: "js", summary: "ESLint and tsc --checkJs", run: lintJavaScript},
		{name: "unit", summary: "the tests that need no browser, and the layout rules", run: unitTests},
		{name: "wasm", summary: "the rules' tests again, as WebAssembly in Node", run: wasmTests},
		{name: "v3", summary: "the rules' tests again, with GOAMD64=v3", run: fusedTests},
		{name: "browser", summary: "the tests in Chromium", run: browserTests},
		{name: "fuzz", summary: "20 s of each fuzz test (-full only)", run: fuzz, fullOnly: true},
		{name: "firefox", summary: "play in Firefox (-full only)", run: otherBrowser("Firefox"), fullOnly: true},
		{name: "webkit", summary: "play in WebKit (-full only)", run: otherBrowser("WebKit"), fullOnly: true},
		{name: "orca", summary: "a bout with the Orca screen reader (-full only)", run: orcaTests, fullOnly: true},
	}
}

// errImpossible marks a stage that no installation could make run on this
// computer. It is reported as not run, and is not a failure.
var errImpossible = errors.New("impossible on this computer")

// Command is what `check` does when given no command.
func Command(flags *flag.FlagSet) cli.Work {
	usage := "run only these `stages`, separated by commas:"
	for _, s := range all() {
		usage += fmt.Sprintf("\n  %-12s %s", s.name, s.summary)
	}
	only := flags.String("only", "", usage)
	full := flags.Bool("full", false,
		"add fuzzing, other browsers, the screen reader, and the tests behind the build tag \""+fullTag+"\"")
	return func(ctx context.Context, out io.Writer) error {
		chosen, err := choose(all(), *only, *full)
		if err != nil {
			return err
		}
		root, err := setup.Root()
		if err != nil {
			return err
		}
		return runAll(&job{ctx: ctx, out: out, root: root, full: *full}, chosen)
	}
}

func choose(stages []stage, only string, full bool) ([]stage, error) {
	if only == "" {
		return slices.DeleteFunc(stages, func(s stage) bool { return s.fullOnly && !full }), nil
	}
	var chosen []stage
	for name := range strings.SplitSeq(only, ",") {
		index := slices.IndexFunc(stages, func(s stage) bool { return s.name == strings.TrimSpace(name) })
		if index < 0 {
			return nil, fmt.Errorf("there is no stage %q; -h lists them", name)
		}
		chosen = append(chosen, stages[index])
	}
	return chosen, nil
}

// runAll goes on after a failure, so that one run shows everything that is wrong.
func runAll(j *job, stages []stage) error {
	var report strings.Builder
	var failed []string
	for _, s := range stages {
		fmt.Fprintf(j.out, "\n== %s: %s\n", s.name, s.summary)
		began := time.Now()
		err := s.run(j)
		if j.ctx.Err() != nil {
			return fmt.Errorf("interrupted during %s", s.name)
		}
		verdict := "passed"
		switch {
		case errors.Is(err, errImpossible):
			verdict = "NOT RUN, " + err.Error()
		case err != nil:
			verdict = "FAILED: " + err.Error()
			failed = append(failed, s.name)
		}
		fmt.Fprintf(&report, "%-12s %4.0f s  %s\n", s.name, time.Since(began).Seconds(), verdict)
	}
	fmt.Fprintf(j.out, "\n%s", &report)
	if len(failed) > 0 {
		return fmt.Errorf("failed; to try again, add -only %s", strings.Join(failed, ","))
	}
	return nil
}
