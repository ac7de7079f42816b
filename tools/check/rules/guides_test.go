package rules

import (
	"flag"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/gamebots"
)

var guideSeeds = flag.Int("guide-seeds", 2, "runs of each duel with all the guide sounds, and with fewer")

// earful is what a listening bot made of some runs.
type earful struct {
	wins, sounds, guides int
	time                 engine.Millis
}

func (e earful) perSecond(count int) float64 { return float64(count) / e.time.Seconds() }

// counting is a Listener that counts what it hears.
type counting struct {
	bots.Listener
	guide map[engine.Cue]bool
	heard *earful
}

func (c counting) Hear(heard bots.Heard, keys bots.Keys) {
	if !heard.Speech {
		c.heard.sounds++
	}
	if c.guide[heard.Cue] {
		c.heard.guides++
	}
	c.Listener.Hear(heard, keys)
}

func (c counting) Act(keys bots.Keys) {
	c.heard.time += headless.FrameTime
	c.Listener.Act(keys)
}

func listen(game engine.Definition, skill bots.Skill, fewer bool, seeds int) (heard earful) {
	guide := map[engine.Cue]bool{}
	for _, spec := range game.Cues {
		guide[spec.Cue] = spec.Role == engine.Guide
	}
	for seed := range uint64(seeds) {
		trial := bots.Trial{
			Seed: seed + 1, Level: engine.Easy, Skill: skill,
			Adjust: func(assists *engine.Assists) { assists.FewerGuides = fewer },
		}
		player := bots.Listening(counting{gamebots.ListenerFor(game), guide, &heard})
		if bots.Play(game, trial, player).Outcome == engine.Won {
			heard.wins++
		}
	}
	return heard
}

// With -v and -guide-seeds 10, this prints the figures in docs/accessibility.md.
func TestFewerGuideSoundsAreUnderHalfAsManyAndStillWin(t *testing.T) {
	seeds := *guideSeeds
	for _, game := range games.All() {
		if game.Kit != "duel" { // the only kit that has guides
			continue
		}
		all, fewer := listen(game, bots.Novice, false, seeds), listen(game, bots.Novice, true, seeds)
		t.Logf("%s: %d then %d wins; %.1f then %.1f sounds a second, of which guides %.1f then %.1f", game.Name,
			all.wins, fewer.wins, all.perSecond(all.sounds), fewer.perSecond(fewer.sounds),
			all.perSecond(all.guides), fewer.perSecond(fewer.guides))
		if fewer.wins < all.wins-1 || fewer.wins*2 < seeds || fewer.perSecond(fewer.guides)*2 > all.perSecond(all.guides) {
			t.Errorf("%s: with all the guides %+v, and with fewer %+v", game.Name, all, fewer)
		}
	}
}
