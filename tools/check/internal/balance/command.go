package balance

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/internal/cli"
	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
)

const usualSeeds = 30

// Command prints the balance table.
func Command(flags *flag.FlagSet) cli.Work {
	names := flags.String("games", gamelist.Every, "the games' `names`, separated by commas")
	seeds := flags.Int("seeds", usualSeeds, "the `number` of seeds for each figure")
	return func(_ context.Context, out io.Writer) error {
		if *seeds < 1 {
			return errors.New("-seeds must be positive")
		}
		chosen, err := gamelist.Choose(games.All(), *names)
		if err != nil {
			return err
		}
		return report(out, chosen, *seeds)
	}
}

// report measures the games, as many at a time as there are processors, and
// prints one table. It fails if any game misses a target.
func report(out io.Writer, chosen []engine.Definition, seeds int) error {
	rows := make([]Row, len(chosen))
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for i, game := range chosen {
		running.Go(func() {
			slots <- struct{}{}
			defer func() { <-slots }()
			rows[i] = Measure(game, seeds)
		})
	}
	running.Wait()

	fmt.Fprintf(out, "%s\nWins are out of %d. Random play's median accuracy across these games is %d%%.\n",
		Table(rows), seeds, RandomAccuracy(rows))
	var misses []string
	for _, row := range rows {
		misses = append(misses, row.Misses()...)
	}
	if len(rows) == len(games.All()) {
		misses = append(misses, arcadeMisses(rows)...)
	}
	if len(misses) > 0 {
		return errors.New("targets missed:\n" + strings.Join(misses, "\n"))
	}
	return nil
}
