package rules

import (
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/defence"
	"github.com/boxingarcade/boxingarcade/kits/duel"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
	"github.com/boxingarcade/boxingarcade/kits/target"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/gamebots"
)

// tapOn taps some lettering, a little off its middle.
func (s *script) tapOn(t *testing.T, words string) {
	t.Helper()
	var call headless.Call
	s.until(t, words, func() (shown bool) {
		call, shown = s.lettered(words)
		return shown
	})
	s.Tap(call.Args[0]+20, call.Args[1]+10, s.Now)
	s.pass(100)
}

func TestWhatLooksLikeAButtonTakesATap(t *testing.T) {
	for words, want := range map[string]engine.Cue{"KEEP IT": "rhythm-coins", "GO AGAIN": "rhythm-climb"} {
		s := begin(named(t, "haymaker"), headless.Options{})
		stopSweeps(s, 0, 0)
		delete(s.habits, "rhythm-question")
		s.await(t, "rhythm-question")
		s.tapOn(t, words)
		if s.pass(1000); !slices.Contains(s.cues[slices.Index(s.cues, "rhythm-question"):], want) {
			t.Errorf("a tap on %s led to %v", words, s.cues[len(s.cues)-3:])
		}
	}
	for _, name := range []string{"focus-mitts", "double-end-bag", "weak-spot", "crate-crusher", "pad-panic"} {
		s := begin(named(t, name), headless.Options{Seed: 2})
		s.until(t, "label", func() bool {
			_, shown := s.lettered("cross")
			return shown && s.count(cue.Bell) > 0
		})
		if s.tapOn(t, "cross"); s.Result().Successes != 1 || s.Result().Attempts != 1 {
			t.Errorf("%s: a tap on a key's label gave %+v", name, s.Result())
		}
	}
}

func TestSteppingAtTheBellChoosesNoRepair(t *testing.T) {
	s := begin(named(t, "the-distance"), headless.Options{})
	blocking(s).await(t, "duel-offer")
	for range 8 {
		s.Hit(engine.Right)
		s.pass(250)
	}
	if s.count("duel-chosen") > 0 {
		t.Fatal("a step chose a repair")
	}
	s.pass(1000)
	s.Hit(engine.Left)
	s.pass(100)
	wantWords(t, strings.Join(s.captions, "|"), "|Ice")
}

// unerring plays a listener with none of a player's wrong choices.
type unerring struct{ bots.Listener }

func (u unerring) Hear(heard bots.Heard, keys bots.Keys) { u.Listener.Hear(heard, sureKeys{keys}) }

type sureKeys struct{ bots.Keys }

func (s sureKeys) Hurry(meant engine.Action, _ ...engine.Action)              { s.Tap(meant) }
func (sureKeys) Choose(meant engine.Action, _ ...engine.Action) engine.Action { return meant }

func TestEveryCardRightWinsCornerCoach(t *testing.T) {
	game := named(t, "corner-coach")
	for _, level := range engine.Levels() {
		for seed := uint64(70873635); seed < 70873645; seed++ {
			trial := bots.Trial{Seed: seed, Level: level, Limit: 600 * engine.Second}
			got := bots.Play(game, trial, bots.Listening(unerring{gamebots.ListenerFor(game)}))
			if got.Successes != got.Attempts || got.Outcome != engine.Won {
				t.Errorf("got %+v", got)
			}
		}
	}
}

func TestThreeGoodStopsRingTheBell(t *testing.T) {
	s := begin(named(t, "haymaker"), headless.Options{})
	stopSweeps(s, 110, 1)
	s.finish(t)
	if good, bells := s.count("rhythm-good"), s.count("rhythm-ding"); good != 12 || bells != 4 {
		t.Errorf("%d good stops rang %d bells", good, bells)
	}
}

func TestTenSecondsAreCalledOnEveryLevel(t *testing.T) {
	for _, level := range engine.Levels() {
		s := begin(named(t, "heavy-bag"), headless.Options{Level: level})
		if s.finish(t); s.count(cue.Clapper) != 1 {
			t.Errorf("%v: called %d times", level, s.count(cue.Clapper))
		}
	}
}

// watched plays attentively on Easy, and returns the HUD as it stands when the run is left.
func watched(t *testing.T, name string, until func(engine.Result) bool) map[string]engine.Reading {
	var hud map[string]engine.Reading
	trial := bots.Trial{Seed: 1, Level: engine.Easy, Limit: 600 * engine.Second, Until: until}
	trial.After = func(player *headless.Player) {
		player.Step()
		hud = player.HUD
	}
	game := named(t, name)
	bots.Play(game, trial, gamebots.BySight(game))
	return hud
}

func TestMoreHealthShowsInTheHUD(t *testing.T) {
	hud := watched(t, "title-run", func(result engine.Result) bool { return result.FurthestRound == 10 })
	if got := hud["player-health"]; len(got.Text) < 3 || got.Text == "100" || got.Fill != 100 {
		t.Errorf("after nine upgrades, health reads %+v", got)
	}
}

func TestTheWinOfAnEndlessLadderIsMarked(t *testing.T) {
	for bout, want := range map[int]string{6: "", 7: "Won"} {
		hud := watched(t, "last-one-standing", func(result engine.Result) bool { return result.FurthestRound == bout })
		if got := hud["standing"].Text; got != want {
			t.Errorf("in bout %d the game stands at %q", bout, got)
		}
	}
}

func TestTheGetUpPromptNamesItsPlayerOnTheirSide(t *testing.T) {
	for name, keys := range map[string][2]engine.Action{
		"Player 2": {engine.Right, engine.Cross}, "Player 1": {engine.Left.Second(), engine.Cross.Second()},
	} {
		s := begin(*named(t, "neon-boxer").Versus, headless.Options{})
		s.hold(keys[0]).every(900, keys[1]).await(t, cue.Count)
		if prompt, shown := s.lettered(name + ": tap"); !shown || (prompt.Args[0] < engine.StageWidth/2) != (name == "Player 1") {
			t.Errorf("%s is prompted by %+v", name, prompt)
		}
	}
}

func TestEveryKitKeepsWhatAGameDeclares(t *testing.T) {
	about := engine.Definition{
		HUD: []engine.Field{{Name: "own"}}, Cues: []engine.CueSpec{{Cue: "own"}},
		Controls: []engine.Control{{Action: engine.Special, Label: "own"}}, Records: engine.FastestReaction,
	}
	for _, game := range []engine.Definition{
		duel.Define(about, duel.Rules{}), defence.Define(about, defence.Rules{}), target.Define(about, target.Rules{}),
		rhythm.Define(about, rhythm.Rules{}), sequence.Define(about, sequence.Rules{}),
	} {
		hasCue := slices.ContainsFunc(game.Cues, func(spec engine.CueSpec) bool { return spec.Cue == "own" })
		if !hasCue || !slices.Contains(game.HUD, about.HUD[0]) || !slices.Contains(game.Controls, about.Controls[0]) || game.Records&about.Records == 0 {
			t.Errorf("%s kept the HUD %v, the controls %v and the records %b", game.Kit, game.HUD, game.Controls, game.Records)
		}
	}
}
