package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"

	"github.com/boxingarcade/boxingarcade/tools/internal/cli"
	"github.com/boxingarcade/boxingarcade/tools/internal/config"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	"github.com/boxingarcade/boxingarcade/tools/internal/starter"
)

func newGame(flags *flag.FlagSet) cli.Work {
	kit := flags.String("kit", "duel", "the `kit` to build on: "+starter.Kits)
	return func(_ context.Context, out io.Writer) error {
		here, found := module.Find()
		if !found {
			return errors.New(`this folder is not in a clone of the arcade, or in a module made by "arcade init"`)
		}
		name := flags.Arg(0)
		if err := starter.Add(here, name, *kit); err != nil {
			return err
		}
		fmt.Fprintf(out, "Wrote games/%s/game.go and its test, and listed it in %s.\n", name, module.GameList)
		if config.ListsGames(config.Find(here.Root)) {
			fmt.Fprintf(out, "%s chooses the games, so add %q to its list.\n", config.Name, name)
		}
		fmt.Fprintf(out, "To play it, run the serve command and open /games/%s/index.html.\n", name)
		return nil
	}
}
