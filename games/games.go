// Package games is the one list of games.
package games

import (
	"github.com/boxingarcade/boxingarcade/engine"
	beatboxer "github.com/boxingarcade/boxingarcade/games/beat-boxer"
	"github.com/boxingarcade/boxingarcade/games/blackout"
	combocaller "github.com/boxingarcade/boxingarcade/games/combo-caller"
	cornercoach "github.com/boxingarcade/boxingarcade/games/corner-coach"
	counterpuncher "github.com/boxingarcade/boxingarcade/games/counter-puncher"
	cratecrusher "github.com/boxingarcade/boxingarcade/games/crate-crusher"
	doubleendbag "github.com/boxingarcade/boxingarcade/games/double-end-bag"
	firstlesson "github.com/boxingarcade/boxingarcade/games/first-lesson"
	focusmitts "github.com/boxingarcade/boxingarcade/games/focus-mitts"
	glassjaw "github.com/boxingarcade/boxingarcade/games/glass-jaw"
	"github.com/boxingarcade/boxingarcade/games/haymaker"
	heavybag "github.com/boxingarcade/boxingarcade/games/heavy-bag"
	ironguard "github.com/boxingarcade/boxingarcade/games/iron-guard"
	lastmoment "github.com/boxingarcade/boxingarcade/games/last-moment"
	lastonestanding "github.com/boxingarcade/boxingarcade/games/last-one-standing"
	mirrormatch "github.com/boxingarcade/boxingarcade/games/mirror-match"
	neonboxer "github.com/boxingarcade/boxingarcade/games/neon-boxer"
	padpanic "github.com/boxingarcade/boxingarcade/games/pad-panic"
	punchdrunk "github.com/boxingarcade/boxingarcade/games/punch-drunk"
	quickdraw "github.com/boxingarcade/boxingarcade/games/quick-draw"
	"github.com/boxingarcade/boxingarcade/games/roadwork"
	rooftoprumble "github.com/boxingarcade/boxingarcade/games/rooftop-rumble"
	ropeadope "github.com/boxingarcade/boxingarcade/games/rope-a-dope"
	shadowboxer "github.com/boxingarcade/boxingarcade/games/shadow-boxer"
	skiprope "github.com/boxingarcade/boxingarcade/games/skip-rope"
	slipcity "github.com/boxingarcade/boxingarcade/games/slip-city"
	speedbag "github.com/boxingarcade/boxingarcade/games/speed-bag"
	thedistance "github.com/boxingarcade/boxingarcade/games/the-distance"
	titlerun "github.com/boxingarcade/boxingarcade/games/title-run"
	weakspot "github.com/boxingarcade/boxingarcade/games/weak-spot"
)

// All returns every game, in the lobby's order.
func All() []engine.Definition {
	return []engine.Definition{
		// Duels.
		neonboxer.Game(),
		firstlesson.Game(),
		titlerun.Game(),
		thedistance.Game(),
		counterpuncher.Game(),
		glassjaw.Game(),
		lastonestanding.Game(),
		rooftoprumble.Game(),

		// Defence.
		slipcity.Game(),
		ironguard.Game(),
		ropeadope.Game(),
		lastmoment.Game(),
		blackout.Game(),

		// Targets.
		focusmitts.Game(),
		doubleendbag.Game(),
		weakspot.Game(),
		cratecrusher.Game(),
		padpanic.Game(),

		// Rhythm.
		speedbag.Game(),
		skiprope.Game(),
		beatboxer.Game(),
		haymaker.Game(),

		// Sequences.
		combocaller.Game(),
		shadowboxer.Game(),
		mirrormatch.Game(),
		punchdrunk.Game(),

		// Written on the engine.
		quickdraw.Game(),
		heavybag.Game(),
		roadwork.Game(),
		cornercoach.Game(),
	}
}
