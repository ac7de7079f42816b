package main

import (
	"context"
	"flag"
	"fmt"
	"io"

	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/internal/cli"
	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
	"github.com/boxingarcade/boxingarcade/tools/internal/starter"
)

func initSite(flags *flag.FlagSet) cli.Work {
	path := flags.String("module", "", "also make a Go module, with this import `path`, such as example.com/mine")
	names := flags.String("games", "", "start with the arcade's games of these `names`, separated by commas, or all")
	return func(ctx context.Context, out io.Writer) (err error) {
		site := starter.Site{Dir: flags.Arg(0), Path: *path}
		if *names != "" {
			if site.Games, err = gamelist.Choose(games.All(), *names); err != nil {
				return fmt.Errorf("-games: %w", err)
			}
		}
		if *path == "" {
			return site.CreateFile(games.All(), out)
		}
		return site.Create(ctx, out)
	}
}
