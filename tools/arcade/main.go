// Arcade builds the Boxing Arcade site, and serves it or writes it to a folder.
// It needs nothing but Go. Run it with -h for its commands.
package main

import (
	"context"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/internal/cli"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

func main() { tool().Main() }

func tool() cli.Tool {
	return cli.Tool{Name: "arcade", Commands: []cli.Command{
		{Name: "serve", Summary: "Build the site and serve it until interrupted.", Setup: serve},
		{Name: "build", Summary: "Write the site to a folder, for any static host.", Setup: build},
	}}
}

func buildSite(ctx context.Context) (site.Files, error) {
	return site.Build(ctx, site.Options{Sources: boxingarcade.Sources(), Games: games.All()})
}
