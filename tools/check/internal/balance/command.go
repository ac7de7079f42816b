package balance

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/internal/cli"
	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
)

const usualSeeds = 40

// Command prints the players' tables and what the exploit search finds. It fails if any game misses a target.
func Command(flags *flag.FlagSet) cli.Work {
	names := flags.String("games", gamelist.Every, "the games' `names`, separated by commas")
	seeds := flags.Int("seeds", usualSeeds, "the `number` of seeds for each of the players' figures")
	only := flags.String("only", "", "run one `part`: players or search")
	hours := flags.Int("hours", usualSearchHours, "the `hours` of game time that the search spends on a duel")
	return func(_ context.Context, out io.Writer) error {
		if *seeds < 1 || *hours < 1 {
			return errors.New("-seeds and -hours must be positive")
		}
		if !slices.Contains([]string{"", "players", "search"}, *only) {
			return errors.New("-only must be players or search")
		}
		chosen, err := gamelist.Choose(games.All(), *names)
		if err != nil {
			return err
		}
		var misses []string
		if *only != "search" {
			misses = reportPlayers(out, chosen, *seeds)
		}
		if *only != "players" {
			misses = append(misses, reportSearch(out, chosen, *hours)...)
		}
		if len(misses) > 0 {
			return errors.New("targets missed:\n" + strings.Join(misses, "\n"))
		}
		return nil
	}
}

func reportPlayers(out io.Writer, chosen []engine.Definition, seeds int) (misses []string) {
	rows := inParallel(chosen, func(game engine.Definition) Row { return Measure(game, seeds) })
	fmt.Fprintf(out, "Wins out of %d, by sight and by ear:\n\n%s\n", seeds, winsTable(rows))
	fmt.Fprintf(out, "Scores on Medium, where random play's median accuracy is %d%%:\n\n%s\n",
		RandomAccuracy(rows), scoresTable(rows))
	for _, row := range rows {
		misses = append(misses, row.Misses()...)
	}
	if len(rows) == len(games.All()) {
		misses = append(misses, arcadeMisses(rows)...)
	}
	return misses
}

func reportSearch(out io.Writer, chosen []engine.Definition, hours int) (misses []string) {
	search := func(game engine.Definition) []Exploit { return Search(game, hours) }
	exploits := slices.Concat(inParallel(searchable(chosen), search)...)
	fmt.Fprintf(out, "The best strategies found, with wins out of %d:\n\n%s\n", judgingSeeds, exploitsTable(exploits))
	for _, exploit := range exploits {
		misses = append(misses, exploit.Misses()...)
	}
	return misses
}

// searchable leaves out the tutorial, which cannot be lost.
func searchable(chosen []engine.Definition) []engine.Definition {
	return slices.DeleteFunc(slices.Clone(chosen), func(game engine.Definition) bool { return game.Name == tutorial })
}

// inParallel works on as many games at a time as there are processors.
func inParallel[T any](chosen []engine.Definition, work func(engine.Definition) T) []T {
	results := make([]T, len(chosen))
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for i, game := range chosen {
		running.Go(func() {
			slots <- struct{}{}
			defer func() { <-slots }()
			results[i] = work(game)
		})
	}
	running.Wait()
	return results
}
