package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"

	"github.com/boxingarcade/boxingarcade/tools/internal/checkout"
	"github.com/boxingarcade/boxingarcade/tools/internal/cli"
	"github.com/boxingarcade/boxingarcade/tools/internal/starter"
)

func newGame(flags *flag.FlagSet) cli.Work {
	kit := flags.String("kit", "duel", "the `kit` to build on: "+starter.Kits)
	return func(_ context.Context, out io.Writer) error {
		root, found := checkout.Find()
		if !found {
			return errors.New("a game is added to a clone of the repository, and this folder is not in one")
		}
		name := flags.Arg(0)
		path, err := starter.Add(root, name, *kit)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "Wrote %s, and listed it in games/games.go.\n", path)
		fmt.Fprintf(out, "To play it, run the serve command and open /games/%s/index.html.\n", name)
		return nil
	}
}
