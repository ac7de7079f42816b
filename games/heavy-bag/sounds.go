package heavybag

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// Creak counts the player in to a punch.
const Creak engine.Cue = "heavy-bag-creak"

func cues() []engine.CueSpec {
	stock := cue.Specs(cue.Hit, cue.Whiff, cue.SlipNow, cue.Duck, cue.TookHit, cue.Bell, cue.Clapper)
	return append(stock, engine.CueSpec{
		Cue: Creak, Role: engine.Signal, Caption: "Chain creaks", Sign: engine.SignDot, Color: engine.Gold,
		Meaning: "Three creaks, rising. Punch on the beat after the third.",
		Sound: engine.Sound{
			{Wave: engine.Triangle, Hz: 392, ToHz: 415, Gain: 0.4, Hold: 25, Decay: 70},
			{Wave: engine.Noise, Hz: 2800, Gain: 0.14, Decay: 30},
		},
	})
}
