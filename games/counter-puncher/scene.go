package counterpuncher

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

// drawLamp keeps a lamp on the opponent, which turns gold for an opening.
func drawLamp(c *engine.Canvas, them *combat.Boxer) {
	light := engine.Color(0x9fd8ff)
	if them.Phase == combat.Recovery {
		light = engine.Gold
	}
	art.Spotlight(c, them.X.Float(), light)
}

// petrify turns the opponent grey as stone for as long as nothing can hurt them.
func petrify(side combat.Side, fighter art.Fighter) art.Fighter {
	if side == combat.Opponent && fighter.Boxer.Phase != combat.Recovery && fighter.Boxer.Phase < combat.Stunned {
		fighter.Look.Skin = fighter.Look.Skin.Mix(0x9aa7bd, 0.85)
	}
	return fighter
}
