// Check runs the project's checks: format, lint, and the unit, WebAssembly and
// browser tests. It also holds the tools for working on a game. Run it with -h.
package main

import (
	"github.com/boxingarcade/boxingarcade/tools/check/internal/balance"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/bench"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/shot"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/stages"
	"github.com/boxingarcade/boxingarcade/tools/internal/cli"
)

func main() {
	cli.Tool{Name: "check", Commands: []cli.Command{
		{Summary: "Run the checks, installing what they lack.", Setup: stages.Command},
		{Name: "shot", Summary: "Play a game for a while and save a picture of it.", Setup: shot.Command},
		{Name: "sheet", Summary: "Save a contact sheet of every game in mid-action.", Setup: shot.Sheet},
		{Name: "balance", Summary: "Play the games with bots and print the balance table.", Setup: balance.Command},
		{Name: "bench", Summary: "Measure download sizes, frame costs and memory.", Setup: bench.Command},
	}}.Main()
}
