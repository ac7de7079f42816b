// Package bench measures what the arcade costs to download and to run.
// docs/performance.md has the method and the figures.
package bench

import (
	"context"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/internal/cli"
	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
)

// A section measures one thing, and prints a table.
type section struct {
	name   string
	report func(t chrome.Reporter, lab *lab, out io.Writer)
}

func sections() []section {
	return []section{
		{"rules", reportRules},
		{"crowding", reportCrowding},
		{"download", reportDownloads},
		{"frames", reportFrames},
		{"whole", reportWhole},
		{"rest", reportRest},
		{"pace", reportPace},
		{"soak", reportSoak},
		{"players", reportPlayers},
	}
}

// Command is `check bench`.
func Command(flags *flag.FlagSet) cli.Work {
	var known []string
	for _, s := range sections() {
		known = append(known, s.name)
	}
	only := flags.String("only", strings.Join(known, ","), "the `sections` to run, separated by commas")
	names := flags.String("games", gamelist.Every, "the `names` of the games to measure, separated by commas")
	against := flags.String("against", firstRelease, "the `commit` that whole and pace measure beside")
	return func(ctx context.Context, out io.Writer) error {
		played, err := gamelist.Choose(games.All(), *names)
		if err != nil {
			return err
		}
		var chosen []section
		for name := range strings.SplitSeq(*only, ",") {
			index := slices.Index(known, strings.TrimSpace(name))
			if index < 0 {
				return fmt.Errorf("there is no section %q; -h lists them", name)
			}
			chosen = append(chosen, sections()[index])
		}
		return run(&lab{ctx: ctx, games: played, against: *against}, out, chosen)
	}
}

func run(lab *lab, out io.Writer, chosen []section) error {
	defer lab.close()
	for _, s := range chosen {
		fmt.Fprintf(out, "\n## %s\n\n", s.name)
		if err := chrome.Try(func(t chrome.Reporter) { s.report(t, lab, out) }); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
	}
	return nil
}
