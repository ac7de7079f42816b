package balance

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/gamebots"
)

const (
	// usualSearchHours is the game time that the search spends on a duel.
	usualSearchHours = 16
	// The other games run about this much faster, and get this much more.
	drillSpeed = 3
	hour       = 3600 * engine.Second
	// A run is cut short at this while searching, and plays out when it is judged.
	scoutingRun = 240 * engine.Second
	// What starting a run costs, as game time.
	startingCost = 3 * engine.Second

	leadersKept = 4
	heats       = 6 // the seeds on which a strategy must do well to become a leader
)

// family is one kind of strategy, which the search can draw from and wander in.
type family interface {
	openers() []bots.Strategy
	invent() bots.Strategy
	vary(parent bots.Strategy) bots.Strategy
}

// Search looks for ways to beat a game without playing it. It returns the best
// loop and, unless one rule is the whole game, the best rule, each judged on
// seeds that the search never saw.
func Search(game engine.Definition, hours int) []Exploit {
	rand, budget := engine.NewRand(uint64(hours)), engine.Millis(hours)*hour
	if game.Kit != "duel" {
		budget *= drillSpeed
	}
	blind := loops{newKeyboard(game, rand)}
	if oneRuleGames[game.Name] != "" {
		return []Exploit{best(game, blind, budget)}
	}
	return []Exploit{
		best(game, blind, budget/2),
		best(game, newRules(game, gamebots.ListenerFor(game), rand), budget/2),
	}
}

// best searches one family on each level, and judges each level's leader on both.
func best(game engine.Definition, family family, budget engine.Millis) Exploit {
	openers := family.openers()
	var finalists []Exploit
	for i, level := range judgedLevels {
		race := race{
			game: game, level: level, family: family, rand: engine.NewRand(uint64(i)), tried: map[string]bool{},
		}
		leaders := race.run(openers, budget/engine.Millis(len(judgedLevels)))
		openers = append(leaders, openers...) // what works on one level is worth a try on the next
		finalists = append(finalists, Judge(game, leaders[0], judgingSeeds))
	}
	return slices.MaxFunc(finalists, func(a, b Exploit) int { return a.danger() - b.danger() })
}

// race is the search of one family on one level.
type race struct {
	game   engine.Definition
	level  engine.Level
	family family
	rand   *engine.Rand

	tried   map[string]bool
	spent   engine.Millis
	leaders []entrant // best first
}

type entrant struct {
	strategy bots.Strategy
	merit    int // over all the heats
}

// run spends a third of the budget on fresh strategies, and most of the rest on
// varying the leaders, which it returns.
func (r *race) run(openers []bots.Strategy, budget engine.Millis) (leaders []bots.Strategy) {
	for _, strategy := range openers {
		r.enter(strategy)
	}
	for r.spent < budget {
		if len(r.leaders) == 0 || r.spent < budget/3 || r.rand.Chance(20) {
			r.enter(r.family.invent())
		} else {
			r.enter(r.family.vary(pick(r.rand, r.leaders).strategy))
		}
	}
	for _, leader := range r.leaders {
		leaders = append(leaders, leader.strategy)
	}
	return leaders
}

// enter plays a strategy's heats for as long as it keeps near the leaders' pace.
func (r *race) enter(strategy bots.Strategy) {
	words := strategy.Describe(r.game)
	if r.tried[words] {
		r.spent += startingCost // so that a small family cannot be searched for ever
		return
	}
	r.tried[words] = true

	total := 0
	for heat := 1; heat <= heats; heat++ {
		total += r.play(strategy, uint64(heat))
		// One heat may be unlucky, so the allowance is widest at first: two thirds of the pace, then three quarters.
		if len(r.leaders) == leadersKept && total*heats*(heat+2) <= r.leaders[leadersKept-1].merit*heat*(heat+1) {
			return
		}
	}
	r.leaders = append(r.leaders, entrant{strategy, total})
	slices.SortStableFunc(r.leaders, func(a, b entrant) int { return b.merit - a.merit })
	r.leaders = r.leaders[:min(len(r.leaders), leadersKept)]
}

// play returns the merit of one run. A win counts as much as silver, and each
// round reached or minute survived counts a little, to give the search a slope.
func (r *race) play(strategy bots.Strategy, seed uint64) int {
	const forWin, forSilver, forRound, forMinute = 1000, 1000, 40, 20
	var lasted engine.Millis
	trial := bots.Trial{Seed: seed, Level: r.level, Limit: scoutingRun, Until: func(engine.Result) bool {
		lasted += headless.FrameTime
		return false
	}}
	result := bots.Play(r.game, trial, strategy.Player())
	r.spent += startingCost + lasted

	merit := forSilver*result.Score/r.game.Medals.Silver + forRound*max(result.FurthestRound-1, 0)
	if result.Outcome == engine.Won {
		return merit + forWin + forMinute*int(scoutingRun/minute)
	}
	return merit + int(forMinute*lasted/minute)
}
