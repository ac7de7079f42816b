package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/gamebots"
)

func TestEveryResultAgreesWithItself(t *testing.T) {
	for _, game := range games.All() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			rand, tips := engine.NewRand(uint64(len(game.Pitch))), map[string]bool{}
			control := func() engine.Action { return game.Controls[rand.Below(len(game.Controls))].Action }
			for _, level := range engine.Levels() {
				players := []bots.Player{
					bots.Holding(control()), bots.Mashing(control()), bots.Random(game), gamebots.ByEar(game),
				}
				for _, player := range players {
					trial := bots.Trial{Seed: uint64(rand.Below(1e9)), Level: level, Limit: 240 * engine.Second}
					if result := bots.Play(game, trial, player); result.Outcome != engine.Unfinished {
						checkResult(t, game, result)
						tips[counts.ReplaceAllString(result.Review.Tip, "")] = true
					}
				}
			}
			if len(tips) < 2 && game.Name != "first-lesson" { // which has only the one fault
				t.Errorf("sixteen players were told only %v", tips)
			}
		})
	}
}

var counts = regexp.MustCompile(`once|twice|\d+ times`)

func checkResult(t *testing.T, game engine.Definition, result engine.Result) {
	t.Helper()
	fail := func(why string) { t.Errorf("%s: %+v", why, result) }
	review, cost := result.Review, figure(result, "Cost you most")
	if len(review.Figures) < 2 || len(review.Figures) > 4 || review.Tip == "" || strings.Contains(review.Tip, "#") {
		fail("the review is malformed")
		return
	}
	if cost == "" || cost == "Nothing" && (result.Outcome == engine.Lost || result.Successes < result.Attempts && game.Kit != "duel") {
		fail("no cost is named")
	}

	var count int
	fmt.Sscan(cost, &count)
	inWords := map[int]string{1: "once", 2: "twice"}[count]
	if count > 2 {
		inWords = fmt.Sprint(count, " times")
	}
	if first, _, _ := strings.Cut(review.Tip, ". "); counts.MatchString(first) && counts.FindString(first) != inWords {
		fail("the tip and the cost disagree")
	}

	if game.Records&engine.BestAccuracy != 0 && result.Attempts > 0 &&
		review.Figures[0].Value != fmt.Sprint(result.Successes, " of ", result.Attempts) {
		fail("the accuracy is not the first figure's")
	}
	for _, figure := range review.Figures {
		var part, whole int
		if n, _ := fmt.Sscanf(figure.Value, "%d of %d", &part, &whole); n == 2 && part > whole {
			fail(figure.Label + " is more than all")
		}
	}
	for _, action := range engine.Actions() {
		used := slices.ContainsFunc(game.Controls, func(c engine.Control) bool { return c.Action == action })
		if !used && strings.Contains(review.Tip, "{"+action.String()+"}") {
			fail("the tip asks for " + action.String())
		}
	}
}

func TestAPunchCutShortWasStillThrown(t *testing.T) {
	s := begin(named(t, "neon-boxer"), headless.Options{Seed: 3})
	result := s.hold(engine.Right).every(400, engine.Cross, engine.Hook, engine.Uppercut).finish(t)
	landed, thrown := s.count(cue.Hit)+s.count(cue.Counter)+s.count(cue.Graze), s.count(cue.Swing)
	resolved := landed + s.count(cue.Whiff) + s.count(cue.TheyBlock) + s.count(cue.TheySlip)
	if resolved == thrown {
		t.Fatal("no punch was cut short")
	}
	if result.Successes != landed || result.Attempts != thrown || figure(result, "Punches landed") != fmt.Sprint(landed, " of ", thrown) {
		t.Errorf("%d of %d landed, but the result is %+v", landed, thrown, result)
	}
	if got := figure(result, "Counters"); got != fmt.Sprint(s.count(cue.Counter)) {
		t.Errorf("%d counters are given as %q", s.count(cue.Counter), got)
	}
}

// blocking holds the right guard for every punch.
func blocking(s *script) *script {
	s.holdOn(cue.ThreatHigh, 100, engine.GuardHigh, engine.GuardLow)
	return s.holdOn(cue.ThreatLow, 100, engine.GuardLow, engine.GuardHigh)
}

// onTheCount guards rightly in Last Moment, so long after the fourth beat.
func onTheCount(late float64) func(*script) {
	return func(s *script) {
		var guard engine.Action
		var ticks []float64
		s.habits[cue.ThreatHigh] = func() { guard, ticks = engine.GuardHigh, nil }
		s.habits[cue.ThreatLow] = func() { guard, ticks = engine.GuardLow, nil }
		s.habits["defence-count-in"] = func() {
			if ticks = append(ticks, s.Now); len(ticks) == 3 {
				s.after((ticks[2]-ticks[0])/2+late, func() { s.Hit(guard) })
			}
		}
	}
}

func idle(*script) {}

func TestEachWayOfLosingIsNamed(t *testing.T) {
	holding := func(action engine.Action) func(*script) { return func(s *script) { s.hold(action) } }
	tapping := func(gap float64, actions ...engine.Action) func(*script) {
		return func(s *script) { s.every(gap, actions...) }
	}
	choosing := func(s *script) *script { return s.on("duel-offer", 2000, engine.Left) }
	for _, test := range []struct {
		game, how string
		play      func(*script)
		want      []string
	}{
		{"neon-boxer", "idle", idle, []string{"by knockout", "unguarded"}},
		{"neon-boxer", "guarding high", holding(engine.GuardHigh), []string{"under your guard", "{guard-low}"}},
		{"neon-boxer", "guarding low", holding(engine.GuardLow), []string{"over your guard", "{guard-high}"}},
		{"neon-boxer", "blocking", func(s *script) { blocking(s) }, []string{"by knockout", "blocked punches"}},
		{"title-run", "slipping blind", tapping(700, engine.Slip), []string{"by knockout", "slip"}},
		{"last-one-standing", "idle", idle, []string{"by knockout", "unguarded"}},
		{"the-distance", "blocking", func(s *script) { choosing(blocking(s)) }, []string{"by knockout", "blocked punches"}},
		{"the-distance", "resting on a lead of theirs", func(s *script) {
			choosing(s).habits[cue.TookHit] = func() { blocking(s) }
			s.habits[cue.YouGoDown] = func() {
				for press := range 20 {
					s.after(float64(100*press), func() { s.Hit(engine.Jab) })
				}
			}
		}, []string{"beat you on the cards, which read 30 to 2"}},
		{"glass-jaw", "blocking", func(s *script) { blocking(s) }, []string{"level", "0 to 0", "!beat you", "unused openings"}},
		{"glass-jaw", "idle", idle, []string{"broke your last pane", "0 of your five", "unguarded"}},
		{"counter-puncher", "jabbing", func(s *script) { blocking(s).hold(engine.Right).every(450, engine.Jab) }, []string{"!{hook}"}},
		{"rooftop-rumble", "backing off", holding(engine.Left), []string{"You stepped off", "!shove", "{right}"}},
		{"rooftop-rumble", "idle", idle, []string{"with a shove", "unguarded"}},

		{"rope-a-dope", "swinging on", func(s *script) {
			blocking(s).every(100, engine.Jab)
		}, []string{"times caught swinging", "FINISH UP!"}},
		{"rope-a-dope", "never punching", func(s *script) { blocking(s) }, []string{"8 wasted openings"}},
		{"rope-a-dope", "idle", idle, []string{"unguarded"}},
		{"last-moment", "late", onTheCount(110), []string{"late guards", "too late", "!hold", "!never"}},
		{"last-moment", "early", func(s *script) { blocking(s) }, []string{"40 early guards", "too early", "!combo going"}},
		{"last-moment", "idle", idle, []string{"unguarded", "!hold"}},
		{"iron-guard", "never letting go", func(s *script) { blocking(s) }, []string{"guard left up", "Drop your hands"}},
		{"iron-guard", "idle", idle, []string{"unguarded"}},
		{"slip-city", "idle", idle, []string{"unslipped punches"}},
		{"slip-city", "late", func(s *script) { s.on(cue.SlipNow, 640, engine.Slip) }, []string{"late slips"}},
		{"slip-city", "early", func(s *script) { s.on(cue.ThreatHigh, 400, engine.Slip) }, []string{"early slips"}},
		{"blackout", "never turning", func(s *script) { blocking(s) }, []string{"from behind"}},

		{"focus-mitts", "idle", idle, []string{"out of lives", "cuffs"}},
		{"double-end-bag", "idle", idle, []string{"out of lives", "missed returns"}},
		{"crate-crusher", "idle", idle, []string{"out of lives", "dropped crates"}},
		{"pad-panic", "idle", idle, []string{"out of lives", "burnt fuses"}},
		{"weak-spot", "one lane", tapping(200, engine.Jab), []string{"out of lives", "armour hits"}},
		{"weak-spot", "one blow a plate", func(s *script) {
			s.habits["target-appears"] = func() {
				lane, _, _ := strings.Cut(s.captions[len(s.captions)-1], ":")
				s.after(300, func() {
					s.Hit(map[string]engine.Action{"Left": engine.Jab, "Middle": engine.Cross, "Right": engine.Hook}[lane])
				})
			}
		}, []string{"Time ran out", "unfinished round"}},

		{"speed-bag", "idle", idle, []string{"unplayed notes"}},
		{"skip-rope", "idle", idle, []string{"form", "unplayed notes"}},
		{"beat-boxer", "mashing", tapping(100, engine.Jab), []string{"form", "!Nothing"}},
		{"haymaker", "idle", idle, []string{"21 missed sweeps"}},
		{"haymaker", "banking at once", func(s *script) { stopSweeps(s, 0, 1) }, []string{"2000", "4 small pots"}},
		{"haymaker", "never banking", func(s *script) { stopSweeps(s, 70, 9) }, []string{"banked 0", "4 lost pots"}},

		{"combo-caller", "idle", idle, []string{"4 late answers"}},
		{"combo-caller", "one key", tapping(500, engine.Cross), []string{"!Nothing"}},
		{"shadow-boxer", "idle", idle, []string{"4 late answers"}},
		{"mirror-match", "idle", idle, []string{"4 late answers"}},
		{"punch-drunk", "idle", idle, []string{"4 late answers"}},

		{"quick-draw", "idle", idle, []string{"4 slow draws"}},
		{"quick-draw", "jumpy", func(s *script) { s.on("quick-draw-steady", 300, engine.Jab) }, []string{"4 false starts"}},
		{"quick-draw", "guessing", func(s *script) { s.on("quick-draw-bell", 59, engine.Jab) }, []string{"Draws won: 0", "4 guesses"}},
		{"heavy-bag", "idle", idle, []string{"Time ran out", "wasted swings"}},
		{"heavy-bag", "never slipping", func(s *script) {
			s.habits["heavy-bag-creak"] = func() {
				if s.count("heavy-bag-creak")%3 == 0 {
					s.after(340, func() { s.Hit(engine.Cross) })
				}
			}
		}, []string{"once too often", "4 missed slips"}},
		{"roadwork", "idle", idle, []string{"limped", "missing moves"}},
		{"corner-coach", "one card", tapping(1000, engine.Jab), []string{"!Not one mistake"}},
	} {
		t.Run(test.game+", "+test.how, func(t *testing.T) {
			t.Parallel()
			game := named(t, test.game)
			s := begin(game, headless.Options{Seed: 1})
			test.play(s)
			result := s.finish(t)
			if result.Outcome != engine.Lost {
				t.Fatalf("not lost: %+v", result)
			}
			checkResult(t, game, result)
			wantWords(t, told(result), test.want...)
		})
	}
}

func TestGoingTheDistanceBehindAGuardIsLevel(t *testing.T) {
	s := begin(named(t, "the-distance"), headless.Options{Seed: 1, Level: engine.Easy})
	result := blocking(s).on("duel-offer", 2000, engine.Left).finish(t)
	wantWords(t, told(result), "level", "30 to 30", "needed a win", "!beat you", "unused openings")
}

// stopSweeps plays Haymaker so late after each mark, and banks after so many bells.
func stopSweeps(s *script, late float64, enough int) {
	var notes []float64
	bells := 0
	s.habits["rhythm-climb"] = func() {
		if notes = append(notes, s.Now); len(notes)%5 == 4 {
			s.after((s.Now-notes[len(notes)-4])/3-8+late, func() { s.Hit(engine.Jab) })
		}
	}
	s.habits[cue.Bell] = func() { bells = 0 }
	s.habits["rhythm-question"] = func() {
		choice := engine.Right
		if bells++; bells == enough {
			choice = engine.Left
		}
		s.after(500, func() { s.Hit(choice) })
	}
}

func TestAStepOffTheRoofIsNotReplayedAsABlow(t *testing.T) {
	var sounds []engine.Cue
	s := begin(named(t, "rooftop-rumble"), headless.Options{Platform: engine.Platform{
		Play: func(sound engine.Playback) { sounds = append(sounds, sound.Spec.Cue) },
	}})
	s.hold(engine.Left).finish(t)
	if s.Wait(10 * engine.Second); !slices.Contains(sounds, cue.Rewind) || slices.Contains(sounds, cue.LastBlow) {
		t.Errorf("the sounds end %v", sounds[len(sounds)-3:])
	}
}

func TestDuckingAtFeintsIsWhatCostsTheMedal(t *testing.T) {
	s := begin(named(t, "slip-city"), headless.Options{Level: engine.Easy})
	result := s.on(cue.SlipNow, 300, engine.Slip).on(cue.Feint, 200, engine.Slip).finish(t)
	feints := s.count(cue.Feint)
	wantWords(t, told(result), fmt.Sprint(feints, " ducks at feints"))
	wantWords(t, figure(result, "Feints ignored"), fmt.Sprint("0 of ", feints))
}

func TestACounterPuncherIsNeverToldToThrowWhatDoesNoHarm(t *testing.T) {
	game := named(t, "counter-puncher")
	for seed := range uint64(8) {
		trial := bots.Trial{Seed: seed, Level: engine.Easy, Limit: 600 * engine.Second}
		wantWords(t, bots.Play(game, trial, gamebots.ByEar(game)).Review.Tip, "!{hook}", "!{guard", "!at once with {jab}")
	}
}

func TestASlowSequenceCountsItsFinishes(t *testing.T) {
	s := begin(named(t, "combo-caller"), headless.Options{Level: engine.Easy})
	var owed []engine.Action
	for action := engine.Slip; action <= engine.Uppercut; action++ {
		s.habits[engine.Cue("sequence-"+action.String())] = func() {
			owed = append(owed, action)
			called := len(owed)
			s.after(1900, func() {
				if len(owed) == called {
					for i, answer := range owed {
						s.after(float64(20*i), func() { s.Hit(answer) })
					}
					owed = nil
				}
			})
		}
	}
	wantWords(t, told(s.finish(t)), "24 slow finishes")
}
