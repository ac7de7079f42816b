package career

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/campaign"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

var toPoster = campaign.Link{Label: "Back to your career"}

// Poster puts a career into words.
func (c *climb) Poster(shelf campaign.Shelf) campaign.Poster {
	p := read(shelf.Read())
	f := nextFight(p)
	poster := campaign.Poster{
		Stage: engine.Size{Width: posterWidth, Height: posterHeight},
		Draw:  func(c *engine.Canvas) { drawPoster(c, p, f) },

		Contender: f.Person.Name(), Billing: f.billing(), Standing: standing(p), News: news(p),
		Quote: text.Join(text.Fill("{$name} says: “{$line}”", f.Person.Name(), f.quote()), f.memory()),
		Tape:  c.tape(p, f), Edge: c.edgeWords(p), Belts: p.belts(),
		Next: c.next(p), Fight: fightLink(p), Spar: sparringWith(f.Contender),
	}
	for _, s := range c.camp(p) {
		earned, played := p.camp[s.game.Name]
		outcome := "Earns {$edge}."
		if earned {
			outcome = "Earned: {$edge}."
		} else if played {
			outcome = "Try again for {$edge}."
		}
		poster.Camp = append(poster.Camp, campaign.Set{
			Link:   campaign.Link{Label: s.game.Title, Game: s.game.Name},
			Reason: s.reason, Outcome: text.Fill(outcome, s.edge().words), Earned: earned,
		})
	}
	for place, contender := range Contenders() {
		card := campaign.Card{Rank: ranking(theirRank(p, place))}
		card.Beaten, card.Next = place < p.beaten(), contender.ID == f.ID
		card.Trait, card.Gear = art.GearOf(contender.Person)
		if r := p.rivals[contender.ID]; r != (rivalry{}) {
			card.Record = text.Fill("You have won {$wins} and lost {$losses}.", r.wins, r.losses)
		}
		poster.Cards = append(poster.Cards, card)
	}
	return poster
}

func (c *climb) tape(p progress, f fight) []campaign.Measure {
	you := combat.NewBoxer(100)
	for _, e := range c.edges(p) {
		e.give(&you)
	}
	number := func(n int) string { return text.Fill("{$number}", n) }
	return []campaign.Measure{
		{Label: "Ranking", Yours: ranking(yourRank(p)), Theirs: ranking(theirRank(p, placeOf(f.ID)))},
		{Label: "Record", Yours: record(p.wins, p.losses), Theirs: f.record()},
		{Label: "Health", Yours: number(you.MaxHealth.Whole()), Theirs: number(f.health)},
		{Label: "Power", Yours: number(int(you.Power)), Theirs: number(int(f.power))},
		{Label: "Signature", Yours: "Surge", Theirs: f.Person.Signature().Name},
	}
}

// placeOf returns a contender's place from the greenest, or -1.
func placeOf(id string) int {
	return slices.IndexFunc(Contenders(), func(c Contender) bool { return c.ID == id })
}

// The player starts below the twelve, and changes places with each one beaten.
func yourRank(p progress) int {
	if nextFight(p).stake == regaining {
		return 2
	}
	return len(Contenders()) + 1 - p.beaten()
}

func theirRank(p progress, place int) int {
	rank := len(Contenders()) - place
	if place < p.beaten() {
		rank++
	}
	if f := nextFight(p); f.stake == regaining && place == placeOf(f.ID) {
		return 1
	} else if f.stake == regaining && place > placeOf(f.ID) {
		rank++
	}
	return rank
}

func ranking(rank int) string {
	if rank == 1 {
		return "{@a ranking, of a man or a woman}Champion"
	}
	return text.Fill("Number {$rank}", rank)
}

func record(wins, losses int) string { return text.Fill("Won {$wins}, lost {$losses}", wins, losses) }

func standing(p progress) string {
	if rank := yourRank(p); rank > 1 {
		return text.Fill("You are ranked number {$rank}: won {$wins}, lost {$losses}.", rank, p.wins, p.losses)
	}
	return text.Fill("You are the champion of the world: won {$wins}, lost {$losses}.", p.wins, p.losses)
}

// news says how the last bout went, and what came of it.
func news(p progress) string {
	place := placeOf(p.last)
	if place < 0 {
		return ""
	}
	outcome := "You beat {$name}."
	if p.rivals[p.last].lostLast {
		outcome = "{$name} beat you."
	}
	return text.Join(text.Fill(outcome, Contenders()[place].Person.Name()), spoils(p))
}

// spoils says what came of the last bout.
func spoils(p progress) string {
	r, belt, gear := p.rivals[p.last], "", ""
	switch {
	case r.lostLast:
		return "The rematch is booked."
	case p.wins > boutsToTheTitle:
		defences := p.wins - boutsToTheTitle
		return text.Count(defences, "That is {$count} title defence.", "That is {$count} title defences.")
	case p.wins > 0 && p.wins%boutsPerCircuit == 0:
		belt = Circuits()[p.belts()-1].crowning
	}
	if r.wins == 1 {
		_, name := art.GearOf(Contenders()[placeOf(p.last)].Person)
		gear = text.Fill("You win their trophy card, and new gear: {$gear}.", name)
	}
	return text.Join(belt, gear)
}

func (f fight) billing() string {
	return text.Fill("{$name}, {$stake}.", f.Person.Name(), f.stake.Words)
}

func (f fight) record() string { return record(f.wins+f.history.losses, f.losses+f.history.wins) }

func (f fight) quote() string {
	switch {
	case f.history.lostLast:
		return f.gloat
	case f.history.wins > 0:
		return f.grudge
	default:
		return f.Person.Line()
	}
}
