package challenge

import (
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/address"
)

// tally scores five for each jab.
type tally struct{ *engine.Run }

func (tally) Report(*engine.HUD)  {}
func (tally) Draw(*engine.Canvas) {}

func (g tally) Update(in *engine.Input) {
	if in.Pressed(engine.Jab) {
		g.AddScore(5)
	}
}

func TestTheStatusKeyFollowsTheChase(t *testing.T) {
	def := Chase(engine.Definition{New: func(run *engine.Run) engine.Game { return tally{run} }}, address.Challenge{Score: 5})
	for level, want := range map[engine.Level][]string{
		engine.Medium: {"Score to beat 5. Score 5. Combo 0.", "You have beaten 5. Score 10. Combo 0."},
		engine.Expert: {"Score 10. Combo 0.", "Score 20. Combo 0."},
	} {
		var said []string
		player := headless.Play(def, headless.Options{Level: level, Platform: engine.Platform{
			Say: func(text string) { said = append(said, text) },
		}})
		for _, action := range []engine.Action{engine.Jab, engine.StatusScore, engine.Jab, engine.StatusScore} {
			player.Hit(action)
			player.Step()
		}
		if !slices.Equal(said, want) {
			t.Errorf("on %s: %q, want %q", level, said, want)
		}
	}
}

func TestOnlyAHigherScoreInAFairRunBeatsAChallenge(t *testing.T) {
	for want, result := range map[string]engine.Result{
		"Challenge beaten! You passed 100 by 1.":                            {Score: 101},
		"Challenge beaten! You passed 100 by 1, with assists.":              {Score: 101, Assisted: true},
		"Challenge tied at 100. One more point would beat it.":              {Score: 100},
		"Challenge not beaten: you were 60 short of 100.":                   {Score: 40},
		"The challenge is on Medium, so this run does not count for it.":    {Score: 900, Level: engine.Easy},
		"With the inspector on, this run does not count for the challenge.": {Score: 900, Inspected: true},
		"A run that is taken over does not count for the challenge.":        {Score: 900, Inspected: true, TakenOver: true},
	} {
		if words, beaten := Verdict(address.Challenge{Score: 100}, result); english(words) != want || beaten != (result.Score == 101) {
			t.Errorf("%q, %v; want %q", words, beaten, want)
		}
	}
}

func TestAnInvitationOwnsUpToAssists(t *testing.T) {
	c, _ := From(engine.Result{Score: 70, Level: engine.Hard, Assisted: true}, "")
	const want = "A friend scored 70 on Hard, with assists. Can you beat it? Choose Hard to take the challenge."
	if got := english(Invitation(c, engine.Easy, nil)); got != want {
		t.Errorf("%q, want %q", got, want)
	}
}

func TestAChallengeNamesTheSettingsThatChangedItsRun(t *testing.T) {
	result := engine.Result{Score: 900, Assisted: true, Aids: engine.Aids{Speed: 50, Warning: 200, StickyGuard: true}}
	c, _ := From(result, "")
	const with = ", with 50% speed, warnings 200 ms early and a guard that stays up."
	c.Score--
	verdict, _ := Verdict(c, result)
	if !strings.Contains(english(Invitation(c, c.Level, nil)), with) || !strings.HasSuffix(english(verdict), with) {
		t.Errorf("got %q and %q", Invitation(c, c.Level, nil), verdict)
	}
}

// english returns a message as a player reads it.
func english(message string) string { return new(text.Door).Say(message) }
