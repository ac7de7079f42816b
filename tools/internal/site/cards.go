package site

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/games/career"
	"github.com/boxingarcade/boxingarcade/tools/internal/pages"
	"github.com/boxingarcade/boxingarcade/tools/internal/picture"
)

// addCards adds each contender's picture, if the site has a career.
func addCards(assets Files, options Options) {
	if !(pages.Input{Games: options.Games, Host: options.Host}).HasCareer() {
		return
	}
	for _, contender := range career.Contenders() {
		card := contender.Card()
		surface := picture.NewSurface(card.StageSize())
		platform := engine.Platform{Surface: surface, Language: wordless}
		headless.New(card, headless.Options{Platform: platform}) // which draws one frame
		assets[pages.CardName(contender)] = surface.SVG()
	}
}
