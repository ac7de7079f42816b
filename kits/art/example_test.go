package art_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

var gale = art.NewPerson(art.Profile{
	Name: "Granny Gale",
	Look: art.Look{
		Skin: 0xf7c6a5, Hair: 0xdfe3ee, Gloves: 0xb05cd6, Top: 0x2f8f6b,
		Build: art.Feminine, Taller: -0.05, Hairstyle: art.Curls, Extra: art.Earring,
	},
	Line:  "Wipe your feet.",
	Habit: ai.Habit{After: ai.Throwing, Every: 3, Showboats: 1500},
	Hint:  "Granny stops for breath after every third punch.",
	Voice: art.Voice{Wave: engine.Triangle, Hz: 700, Syllables: 2},
	Tune:  art.Tune{Notes: []int{0, 4, 7, art.Rest, 12}},
	Quirk: art.Duke.Quirk(),
})

var pier = art.NewVenue(art.Place{
	Name:  "pier",
	Paint: func(c *engine.Canvas) { c.Cover(0x16296b) },
})

func Example() {
	game := duel.Define(engine.Definition{}, duel.Rules{
		Venue:  pier,
		Ladder: []duel.Contender{{Person: gale, Style: ai.Counter, Health: 80, Power: 100, Intro: "Sharp as a pin."}},
	})
	player := headless.Play(game, headless.Options{})
	player.Step()
	fmt.Println(player.HUD["opponent-name"].Text)
	// Output: Granny Gale
}
