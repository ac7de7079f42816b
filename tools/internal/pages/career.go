package pages

import (
	"path"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/campaign"
	"github.com/boxingarcade/boxingarcade/games/career"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

// HasCareer reports whether the site's games make one.
func (in Input) HasCareer() bool { return in.Host == "" && career.New(in.Games) != nil }

// careerPages are the poster, the page on which its bouts are fought, their sparring, and the lessons in sounds.
func careerPages(in Input) []page {
	if !in.HasCareer() {
		return nil
	}
	bout, ring := &game{Definition: career.Bout()}, campaign.Link{Game: campaign.Name}.Path()
	pages := []page{{
		Input: in, path: campaign.Link{}.Path(), template: "career.html", Title: in.titled("Your career"),
		Description: "Climb from the gym to the world title, through twelve contenders in three circuits.",
	}, {
		Input: in, path: ring, template: "game.html", Game: bout, Title: in.titled(bout.Title), Description: bout.Pitch,
	}, {
		Input: in, path: path.Dir(ring) + "/sounds.html", template: "sounds.html", Game: bout,
		Title:       in.titled("The sounds of your career"),
		Description: "Hear every contender's tune and signature, and what each cue means.",
	}}
	return append(pages, practicePages(in, path.Dir(ring)+"/", bout.Definition)...)
}

// IsBout reports whether the game is the career's.
func (p page) IsBout() bool { return p.HasCareer() && p.Game.Name == campaign.Name }

// CanBeStep reports whether the career may send a player to this game's page.
func (p page) CanBeStep() bool { return p.HasCareer() && path.Base(p.path) == "index.html" }

func (page) Circuits() []career.Circuit     { return career.Circuits() }
func (page) Contenders() []career.Contender { return career.Contenders() }
func (page) BeltStrap() engine.Shape        { return art.BeltStrap }
func (page) BeltPlate() engine.Shape        { return art.BeltPlate }
func (page) Stakes() []career.Stake         { return career.Stakes() }

// CardName returns the name of the asset that pictures a contender.
func CardName(contender career.Contender) string { return "contender." + contender.ID + ".svg" }

// Card is the way from this page to a contender's picture.
func (p page) Card(contender career.Contender) (string, error) { return p.Asset(CardName(contender)) }
