package career

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// skill is something that a contender tests and a game trains. Its value is stored.
type skill string

const (
	guarding  skill = "guard"
	slipping  skill = "slip"
	answering skill = "openings"
	aiming    skill = "aim"
	moving    skill = "feet"
	lasting   skill = "stamina"
	reading   skill = "reading"
)

// words completes "Work on", or is empty for a skill that this release does not know.
func (s skill) words() string {
	return map[skill]string{
		guarding: "your guard", slipping: "your slips", answering: "taking openings", aiming: "your choice of punch",
		moving: "your footwork", lasting: "your stamina", reading: "reading a fighter",
	}[s]
}

// cureFor returns the skill that cures a fault, and how much one such fault weighs.
func cureFor(fault review.Fault) (skill, int) {
	const hurt, wasted = 3, 1
	switch fault {
	case review.OpenHigh, review.OpenLow, review.OverGuard, review.UnderGuard, review.LateGuard:
		return guarding, hurt
	case review.EarlySlip, review.LateSlip, review.Unslipped:
		return slipping, hurt
	case review.MidPunch, review.Countered, review.Baited:
		return reading, hurt
	case review.BrokenGuard, review.TooTired:
		return lasting, hurt
	case review.WalkedOn:
		return moving, hurt
	case review.Winded:
		return lasting, wasted
	case review.FellShort:
		return moving, wasted
	case review.HitGuard:
		return aiming, wasted
	case review.Unanswered:
		return answering, wasted
	}
	return "", 0
}

// lesson is in the first camp alone, and is played to its end.
const lesson = "first-lesson"

// drill is a game as a camp uses it.
type drill struct {
	game   engine.Definition
	trains skill
	share  engine.Percent // of its silver mark, which ends a set
}

// drillFor knows the arcade's own games by name, and takes any other by its kit.
func drillFor(game engine.Definition) drill {
	d := drill{game: game, share: 60, trains: map[string]skill{
		"duel": answering, "defence": guarding, "target": aiming, "rhythm": lasting, "sequence": reading,
	}[game.Kit]}
	switch game.Name {
	case "mirror-match":
		d.trains = guarding
	case "slip-city", "roadwork", "heavy-bag", "double-end-bag":
		d.trains = slipping
	case "quick-draw", "weak-spot":
		d.trains = answering
	case "combo-caller", "haymaker":
		d.trains = aiming
	case "rooftop-rumble", "skip-rope", "neon-boxer":
		d.trains = moving
	case "rope-a-dope", "the-distance", "last-one-standing":
		d.trains = lasting
	case "corner-coach", "title-run":
		d.trains = reading
	}
	switch game.Name { // the long ones
	case "title-run", "last-one-standing":
		d.share = 25
	case "neon-boxer", "the-distance":
		d.share = 45
	}
	return d
}

// mark returns the score to beat in a set, or zero if the game is played to its end.
func (d drill) mark(difficulty engine.Difficulty) int {
	const round = 50
	if d.game.Name == lesson {
		return 0
	}
	return max(engine.Scale(engine.Scale(d.game.Medals.Silver, d.share), difficulty.ScoreMultiplier)/round, 1) * round
}

// edge is what one good set gives the player, for one bout. A camp has three
// sets at most, and each counts once, which is the cap.
type edge struct {
	words string
	give  func(you *combat.Boxer)
}

// edge returns the one that the drill's kit earns.
func (d drill) edge() edge {
	switch d.game.Kit {
	case "duel":
		return edge{"a Surge that charges 15% faster", func(you *combat.Boxer) { you.Charge += 15 }}
	case "defence":
		return edge{"5 more health", func(you *combat.Boxer) {
			you.MaxHealth += 5 * engine.One
			you.Heal(5 * engine.One)
		}}
	case "target":
		return edge{"4% more damage", func(you *combat.Boxer) { you.Power = engine.Scale(you.Power, 104) }}
	case "rhythm":
		return edge{"stamina that returns 15% faster", func(you *combat.Boxer) { you.Wind += 15 }}
	case "sequence":
		return edge{"a slip that lasts 30 ms longer", func(you *combat.Boxer) { you.SlipTime += 30 }}
	default:
		return edge{"10% faster feet", func(you *combat.Boxer) { you.Footwork += 10 }}
	}
}
