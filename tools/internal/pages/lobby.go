package pages

import (
	"html/template"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

const tutorial = "first-lesson"

// shelf is the lobby's group of the games on one kit.
type shelf struct {
	kit          string
	Title, About string
	Games        []engine.Definition
}

// kitShelves has an empty shelf for each kit. The last takes any kit not named here.
func kitShelves() []shelf {
	return []shelf{
		{kit: "duel", Title: "Duels", About: "One opponent, who watches what you do and hits back."},
		{kit: "defence", Title: "Defence", About: "Read the punch, then block it or make it miss."},
		{kit: "target", Title: "Targets", About: "Find it and hit it before it is gone."},
		{kit: "rhythm", Title: "Rhythm", About: "Land every blow on the beat."},
		{kit: "sequence", Title: "Sequences", About: "The right punches, in the right order."},
		{Title: "One of a kind", About: "Games with rules all their own."},
	}
}

func shelfOf(def engine.Definition, shelves []shelf) *shelf {
	if i := slices.IndexFunc(shelves, func(s shelf) bool { return s.kit == def.Kit }); i >= 0 {
		return &shelves[i]
	}
	return &shelves[len(shelves)-1]
}

// Shelves groups the games by kit, unless the owner has put them in order.
func (p page) Shelves() []shelf {
	if p.Owner.Games != nil {
		return []shelf{{Title: "All games", Games: p.Games}}
	}
	shelves := kitShelves()
	for _, def := range p.Games {
		its := shelfOf(def, shelves)
		its.Games = append(its.Games, def)
	}
	return slices.DeleteFunc(shelves, func(s shelf) bool { return len(s.Games) == 0 })
}

// SearchWords returns what finds a game even once a browser has translated the
// page: its card's words, and others that people use for them.
func (p page) SearchWords(def engine.Definition) string {
	words := []string{def.Title, def.Pitch, def.Trains, text.Verbatim(def.Kit)}
	if p.Owner.Games != nil {
		words = append(words, shelfOf(def, kitShelves()).Title)
	}
	if def.Versus != nil {
		words = append(words, "{@search words}two players 2 players 2p multiplayer versus vs")
	}
	if p.GoodFirst(def) {
		words = append(words, "{@search words}beginners easy")
	}
	if def.Name == tutorial {
		words = append(words, "{@search words}tutorial beginner learn")
	}
	english := new(text.Door).Say(def.Title) // by which a friend may know it
	return text.Join(append(words, text.Verbatim(english))...)
}

// PictureSource returns the src attribute of a game's picture, with the whole
// picture in it. The pictures have fighters and scenery in common, so in one
// file they compress to well under half of what they do apart.
//
// It escapes no more than it must, as base64 would hide what they share.
func (p page) PictureSource(name string) template.HTMLAttr {
	escape := strings.NewReplacer(`"`, "'", "%", "%25", "#", "%23", "&", "%26", "<", "%3C", ">", "%3E")
	return template.HTMLAttr(`src="data:image/svg+xml,` + escape.Replace(string(p.Pictures[name])) + `"`)
}

// FirstLesson returns the game for newcomers, or nil if the build lacks it.
func (p page) FirstLesson() *engine.Definition {
	for _, def := range p.Games {
		if def.Name == tutorial {
			return &def
		}
	}
	return nil
}

// FirstBout returns the duel that follows the lesson, or nil if the build has none.
func (p page) FirstBout() *engine.Definition {
	for _, def := range p.Games {
		if def.Kit == "duel" && def.Name != tutorial {
			return &def
		}
	}
	return nil
}

// GoodFirst reports whether a game suits a newcomer. These are the lesson and the plainest game of each kit.
func (page) GoodFirst(def engine.Definition) bool {
	return slices.Contains([]string{
		tutorial, "neon-boxer", "slip-city", "focus-mitts", "speed-bag", "combo-caller", "quick-draw",
	}, def.Name)
}

// CanBeDaily reports whether a game takes its turn as the daily challenge,
// whose score to beat is the silver medal's.
func (page) CanBeDaily(def engine.Definition) bool {
	return def.Name != tutorial && def.Medals.Silver > 0
}
