// Arcade builds a site of games, Boxing Arcade's or your own, and serves it or
// writes it to a folder. It needs nothing but Go. Run it with -h for its commands.
package main

import (
	"github.com/boxingarcade/boxingarcade/tools/internal/cli"
)

func main() { tool().Main() }

func tool() cli.Tool {
	return cli.Tool{Name: "arcade", Commands: []cli.Command{
		{Name: "serve", Summary: "Build the site and serve it until interrupted.", Setup: serve},
		{Name: "build", Summary: "Write the site to a folder, for any static host.", Setup: build},
		{Name: "new", Operand: "NAME", Summary: "Write a small game and its test, and list it.", Setup: newGame},
		{Name: "translate", Summary: "Bring the catalogues up to date, or start a language.", Setup: translate},
		{Name: "init", Operand: "DIR", Summary: "Start a site of your own, or a module for your own games.", Setup: initSite},
	}}
}
