package career

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/campaign"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// bout is the career's coming fight. Each run is booked afresh from the shelf.
type bout struct {
	career *climb
	shelf  campaign.Shelf

	// Of the latest run.
	began progress
	notes notes
	saved bool
}

// Bout returns what the bout's pages are built from: its own, its sparring, and their lessons in sounds.
func Bout() engine.Definition {
	everyone := boutRules()
	everyone.Venue = art.Gym
	for _, c := range Contenders() {
		everyone.Ladder = append(everyone.Ladder, c.inTheRing())
	}
	game := duel.Define(aboutBout(), everyone)
	game.HUD = duel.Define(aboutBout(), boutRules()).HUD // with no ladder to count up
	return game
}

func (c Contender) inTheRing() duel.Contender {
	return duel.Contender{Person: c.Person, Style: c.style, Health: c.health, Power: c.power, Intro: c.intro}
}

// sparringWith leads to the bout's practice, opened on a contender.
func sparringWith(c Contender) (link campaign.Link) {
	link = campaign.Link{Label: text.Fill("Spar with {$name}", c.Person.Name()), Game: campaign.Name}
	for _, option := range Bout().Practice().Options {
		for _, value := range option.Values {
			if value.Label == c.Person.Name() {
				link.Practise = engine.Choice{Option: option.Name, Value: value.Name}
			}
		}
	}
	return link
}

func boutRules() duel.Rules {
	return duel.Rules{Rounds: 3, RoundTime: 75 * engine.Second, Knockdowns: 2, Surge: true}
}

func aboutBout() engine.Definition {
	return engine.Definition{
		Name: campaign.Name, Title: "Fight night", Trains: "Everything", Closeup: 600,
		Pitch: "Three rounds, for your record. A loss costs only a rematch.",
		Instructions: []string{
			"Knock them down three times, or lead at the last bell.",
			"Step in with {right}. Read the wind-up: guard high with {guard-high}, or low with {guard-low}.",
			"When their punch fails, answer it: high with {jab} or {cross}, low with {hook} or {uppercut}.",
			"Clean hits fill your meter: spend it with {special}. " +
				"Nothing blocks that punch, so dodge theirs with {slip}.",
		},
		ByEar: append(duel.ByEar(), "After a siren, wait for the double tick and press {slip}."),
	}
}

func (b *bout) Game() engine.Definition {
	game := Bout()
	game.New = func(run *engine.Run) engine.Game { return duel.Define(aboutBout(), b.rules()).New(run) }
	return game
}

func (b *bout) rules() duel.Rules {
	b.began, b.notes, b.saved = read(b.shelf.Read()), notes{faults: map[skill]int{}}, false
	f, rules := nextFight(b.began), boutRules()
	rules.Venue = f.circuit.venue
	rules.Ladder = []duel.Contender{f.inTheRing()}
	if f.history != (rivalry{}) {
		rules.Ladder[0].Line = f.quote()
	}
	rules.Twist = func(m *duel.Match) duel.Hooks {
		return duel.Hooks{
			BoutBegins: func() {
				for _, e := range b.career.edges(b.began) {
					e.give(m.You())
				}
				if read, found := f.history.remembered(); found {
					m.Suspect(read)
				}
			},
			// The result is seconds behind the verdict, and the tab may not last that long.
			Decided: func(winner combat.Side) {
				if m.Run.Counts() {
					b.save(winner == combat.Player)
				}
			},
			Tick:   func() { b.notes.noteReads(m) },
			Reword: b.notes.noteFault,
		}
	}
	return rules
}

func (b *bout) Brief(engine.Level) string {
	p := read(b.shelf.Read())
	f := nextFight(p)
	return text.Join(f.billing(), f.memory(), b.career.edgeWords(p))
}

// save puts the bout on the record once, unless another tab has fought it since it began.
func (b *bout) save(won bool) {
	if b.saved || read(b.shelf.Read()).bouts() != b.began.bouts() {
		return
	}
	id, camp := nextFight(b.began).ID, b.career.camp(b.began)
	b.shelf.Change(func(document campaign.Document) { noteBout(document, camp, id, won, b.notes) })
	b.saved = true
}

func (b *bout) Settle(result engine.Result) (news string, next campaign.Link) {
	won := result.Outcome == engine.Won
	if b.save(won); !b.saved {
		return movedOn, toPoster
	}
	p := read(b.shelf.Read())
	label := text.Fill("Next: {$name}", nextFight(p).Person.Name())
	if !won {
		label = text.Fill("Rematch: {$name}", nextFight(p).Person.Name())
	}
	return text.Join(spoils(p), standing(p)), campaign.Link{Label: label}
}
