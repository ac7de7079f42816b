package static

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games/career"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/overlay"
)

// Main runs whichever page of the site has loaded the program, and never returns.
func Main(games []engine.Definition) {
	overlay.Start(games, art.Portrait(), career.New(games))
	select {} // the browser's callbacks do the rest
}
