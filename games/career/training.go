package career

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/campaign"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

const movedOn = "Your career has moved on since this began, so this run does not count for it."

// training is one set of a camp: its game, cut short once the mark is beaten.
type training struct {
	career *climb
	shelf  campaign.Shelf
	began  progress
	set
	number, of int
}

func (t *training) Game() engine.Definition {
	game := t.game
	game.HUD = append(slices.Clone(game.HUD),
		engine.Field{Name: campaign.MarkField, Label: "Score to beat", Group: engine.GroupScore})
	game.New = func(run *engine.Run) engine.Game { return &shortSet{t.game.New(run), run, t.mark(run.Difficulty)} }
	return game
}

func (t *training) Brief(level engine.Level) string {
	task := text.Fill("Finish it to earn {$edge}.", t.edge().words)
	if mark := t.mark(level.Difficulty()); mark > 0 {
		task = text.Fill("Beat {$score} to end the set and earn {$edge}.", mark, t.edge().words)
	}
	name := nextFight(t.began).Person.Name()
	return text.Join(text.Fill("Camp for {$name}, set {$number} of {$sets}.", name, t.number, t.of), task)
}

func (t *training) Settle(result engine.Result) (news string, next campaign.Link) {
	if read(t.shelf.Read()).bouts() != t.began.bouts() {
		return movedOn, toPoster
	}
	mark := t.mark(result.Level.Difficulty())
	earned := result.Outcome == engine.Won || mark > 0 && result.Score > mark
	t.shelf.Change(func(document campaign.Document) { noteSet(document, t.game.Name, earned) })

	p := read(t.shelf.Read())
	news = "No edge from this set. Play it again, or move on."
	if p.camp[t.game.Name] {
		news = text.Fill("You take {$edge} into the bout.", t.edge().words)
	}
	return news, t.career.next(p)
}

type shortSet struct {
	engine.Game
	run  *engine.Run
	mark int
}

func (s *shortSet) Update(in *engine.Input) {
	s.Game.Update(in)
	if s.mark > 0 && s.run.Score() > s.mark {
		s.run.Win("That is the set done. Good work.")
	}
}

func (s *shortSet) Report(hud *engine.HUD) {
	s.Game.Report(hud)
	if s.mark > 0 {
		hud.Number(campaign.MarkField, s.mark)
	}
}
