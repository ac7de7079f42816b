package rules

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/gamebots"
	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
)

// film is every frame of a run that a bot played.
type film struct {
	bots.Watcher
	frames []bots.Glance
	result engine.Result
}

func (f *film) See(glance bots.Glance, hands bots.Hands) {
	f.frames = append(f.frames, glance)
	f.Watcher.See(glance, hands)
}

// watch films one game, played by the attentive bot of another.
func watch(t *testing.T, game, botOf string) *film {
	t.Helper()
	chosen, err := gamelist.Choose(games.All(), game)
	if err != nil {
		t.Fatal(err)
	}
	f := &film{Watcher: gamebots.WatcherFor(named(t, botOf))}
	f.result = bots.Play(chosen[0], bots.Trial{Seed: 1, Skill: bots.Expert, Limit: 600 * engine.Second}, bots.Watching(f))
	return f
}

// changes calls each with the frames either side of every change in a HUD field.
func (f *film) changes(field string, each func(before, after bots.Glance)) (count int) {
	for i := 1; i < len(f.frames); i++ {
		if before, after := f.frames[i-1], f.frames[i]; before.HUD[field] != after.HUD[field] {
			each(before, after)
			count++
		}
	}
	return count
}

func (f *film) count(wanted engine.Cue) (count int) {
	for _, frame := range f.frames {
		if shows(frame, wanted) {
			count++
		}
	}
	return count
}

func shows(frame bots.Glance, cues ...engine.Cue) bool {
	return slices.ContainsFunc(frame.Captions, func(c bots.Caption) bool { return slices.Contains(cues, c.Cue) })
}

func TestOnlyCountersHurtInCounterPuncher(t *testing.T) {
	f := watch(t, "counter-puncher", "neon-boxer") // that bot also throws plain punches
	changes := f.changes("opponent-health", func(before, after bots.Glance) {
		if after.HUD["opponent-health"].Fill < before.HUD["opponent-health"].Fill && !shows(after, cue.Counter) {
			t.Errorf("health fell at %d ms with no counter", after.At)
		}
	})
	if changes == 0 || f.count(cue.Hit)+f.count(cue.Graze)+f.count(cue.TheyBlock) == 0 {
		t.Error("the run did not have both counters and other punches")
	}
}

func TestEveryCleanHitIsAPointInGlassJaw(t *testing.T) {
	f := watch(t, "glass-jaw", "glass-jaw")
	points := 0
	f.changes("player-points", func(_, after bots.Glance) {
		if shows(after, cue.Hit, cue.Counter) {
			points++
		}
	})
	if hits := f.count(cue.Hit) + f.count(cue.Counter); points < 5 || hits != points {
		t.Errorf("%d points from %d hits; %s", points, hits, f.result.Summary)
	}
}

func TestOnlyCombosHealInLastOneStanding(t *testing.T) {
	f := watch(t, "last-one-standing", "last-one-standing")
	heals := 0
	f.changes("player-health", func(before, after bots.Glance) {
		if after.HUD["player-health"].Fill <= before.HUD["player-health"].Fill {
			return
		}
		heals++
		if combo, _ := strconv.Atoi(after.HUD["combo"].Text); combo < 8 || combo%8 > 1 { // an answer counts twice
			t.Errorf("healed at %d ms on a combo of %d", after.At, combo)
		}
	})
	if heals == 0 || f.result.FurthestRound < 7 || f.result.Outcome != engine.Won {
		t.Errorf("%d heals; %+v", heals, f.result)
	}
}

func TestTitleRunOffersAnUpgradeAfterEachWin(t *testing.T) {
	f := watch(t, "title-run", "title-run")
	if chosen := f.count("duel-chosen"); chosen == 0 || chosen != f.result.FurthestRound-1 {
		t.Errorf("%d upgrades on the way to bout %d", chosen, f.result.FurthestRound)
	}
}

func TestTheDistanceIsWonOnTheCards(t *testing.T) {
	f := watch(t, "the-distance", "the-distance")
	if !strings.Contains(f.result.Summary, "on the cards, which read 30 to 2") || f.count("duel-chosen") != 2 {
		t.Errorf("%d visits to the corner; %s", f.count("duel-chosen"), f.result.Summary)
	}
}

func TestRooftopRumbleEndsEachBoutAtTheEdge(t *testing.T) {
	f := watch(t, "rooftop-rumble", "rooftop-rumble")
	for _, frame := range f.frames {
		if roof := frame.HUD["opponent-roof-health"].Fill; shows(frame, cue.TheyGoDown) && roof > 0 {
			t.Errorf("fell with %d%% of the roof behind them", roof)
		}
	}
	if falls := f.count(cue.TheyGoDown); falls != 3 {
		t.Errorf("%d falls, want 3", falls)
	}
}

func TestFirstLessonWaitsForEachStep(t *testing.T) {
	if f := watch(t, "first-lesson", "first-lesson"); f.changes("lesson", func(_, _ bots.Glance) {}) != 13 {
		t.Error("the pupil did not pass through fourteen steps")
	}
	// This bot throws jabs and crosses, but never a hook.
	f := watch(t, "first-lesson", "neon-boxer")
	if step := f.frames[len(f.frames)-1].HUD["lesson"].Text; f.result.Outcome != engine.Unfinished || step > "4 of 14" {
		t.Errorf("reached step %s with no hook", step)
	}
}
