package career

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine/campaign"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// set is a drill, and why this camp has it.
type set struct {
	drill
	reason string
}

// camp chooses the sets before the coming bout: one for what the contender tests,
// one for what went wrong last time and, unless this is a rematch, something new.
func (c *climb) camp(p progress) []set {
	f := nextFight(p)
	var camp []set
	add := func(wanted skill, reason string) {
		chosen := c.freshest(p, camp, wanted)
		if chosen.trains != wanted || wanted == "" {
			reason = "Something different, to round you out."
		}
		camp = append(camp, set{chosen, reason})
	}
	if at := slices.IndexFunc(c.drills, isLesson); at >= 0 && p.bouts() == 0 {
		camp = append(camp, set{c.drills[at], "The basics. Pass over it if you know them."})
	}
	add(f.tests, text.Fill("{$name} tests {$skill}.", f.Person.Name(), f.tests.words()))
	if words := p.fault.words(); words != "" {
		add(p.fault, text.Fill("Your last bout says to work on {$skill}.", words))
	}
	size := 3
	if f.history.lostLast || p.bouts() == 0 {
		size = 2
	}
	for len(camp) < size {
		add("", "")
	}
	return camp
}

func isLesson(d drill) bool { return d.game.Name == lesson }

// freshest returns the drill for a skill that has been in the fewest camps, or any
// drill if the site has none for it. Of equals, it takes one of a kit that the camp lacks.
func (c *climb) freshest(p progress, camp []set, wanted skill) (best drill) {
	const wrongSkill = 1 << 24
	least := -1
	for _, d := range c.drills {
		if isLesson(d) || slices.ContainsFunc(camp, func(s set) bool { return s.game.Name == d.game.Name }) {
			continue
		}
		staleness := 2 * p.met[d.game.Name]
		if d.game.Kit == "duel" || slices.ContainsFunc(camp, func(s set) bool { return s.game.Kit == d.game.Kit }) {
			staleness++ // the bout itself is a duel
		}
		if wanted != "" && d.trains != wanted {
			staleness += wrongSkill
		}
		if least < 0 || staleness < least {
			best, least = d, staleness
		}
	}
	return best
}

// edges returns what the camp has earned so far.
func (c *climb) edges(p progress) (earned []edge) {
	for _, s := range c.camp(p) {
		if p.camp[s.game.Name] {
			earned = append(earned, s.edge())
		}
	}
	return earned
}

func (c *climb) edgeWords(p progress) string {
	var words []string
	for _, e := range c.edges(p) {
		words = append(words, e.words)
	}
	if words == nil {
		return ""
	}
	return text.Fill("Your edge from camp: {$edges}.", text.List(", ", words...))
}

// next leads to the set after the last that was played, or else to the bout.
func (c *climb) next(p progress) campaign.Link {
	link := fightLink(p)
	for _, s := range slices.Backward(c.camp(p)) {
		if _, played := p.camp[s.game.Name]; played {
			break
		}
		link = campaign.Link{Label: text.Fill("Train: {$game}", s.game.Title), Game: s.game.Name}
	}
	return link
}

func fightLink(p progress) campaign.Link {
	return campaign.Link{Label: text.Fill("Fight {$name}", nextFight(p).Person.Name()), Game: campaign.Name}
}
