package games

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// seat turns what a fighter means to do into one player's action.
type seat func(engine.Action) engine.Action

func onTheLeft(action engine.Action) engine.Action { return action }

func onTheRight(action engine.Action) engine.Action {
	switch action {
	case engine.Left:
		action = engine.Right
	case engine.Right:
		action = engine.Left
	}
	return action.Second()
}

// fighter presses and holds at random, and mostly walks forward.
type fighter struct {
	rand *engine.Rand
	seat seat
	held engine.Action
}

func (f *fighter) act(p *headless.Player) {
	if !f.rand.Chance(12) {
		return
	}
	p.Release(f.held, p.Now)
	action := engine.Action(f.rand.Between(int(engine.Left), int(engine.Special)))
	if f.rand.Chance(25) {
		action = engine.Right
	}
	f.held = f.seat(action)
	p.Press(f.held, p.Now)
}

// fight plays a bout between two seeds. It returns the result, and each side's
// readouts in every frame.
func fight(
	t *testing.T, game engine.Definition, assists engine.Assists, left, right uint64,
) (engine.Result, [2][]string) {
	p := headless.Play(game, headless.Options{Level: engine.Expert, Assists: assists})
	fighters := []*fighter{
		{rand: engine.NewRand(left), seat: onTheLeft},
		{rand: engine.NewRand(right), seat: onTheRight},
	}
	var history [2][]string
	for p.State() == engine.Playing {
		if p.Now > 600_000 {
			t.Fatal("the bout did not end")
		}
		fighters[0].act(p)
		fighters[1].act(p)
		p.Step()
		for _, field := range game.HUD {
			for side, prefix := range [...]string{"player-", "opponent-"} {
				if strings.HasPrefix(field.Name, prefix) && field.Name != prefix+"name" {
					history[side] = append(history[side], p.HUD[field.Name].Text)
				}
			}
		}
	}
	return p.Result(), history
}

func eachVersus(t *testing.T, test func(*testing.T, engine.Definition)) {
	found := 0
	for _, game := range All() {
		if game.Versus != nil {
			found++
			t.Run(game.Name, func(t *testing.T) { test(t, *game.Versus) })
		}
	}
	if found < 4 {
		t.Errorf("%d games are for two players, want at least 4", found)
	}
}

func TestSwappingSidesSwapsTheResult(t *testing.T) {
	eachVersus(t, func(t *testing.T, game engine.Definition) {
		for seed, assists := range []engine.Assists{{}, engine.Assists{}.PlayByEar()} {
			a, b := uint64(seed), uint64(seed+10)
			result, history := fight(t, game, assists, a, b)
			swapped, swappedHistory := fight(t, game, assists, b, a)
			for side := range history {
				if strings.Join(history[side], " ") != strings.Join(swappedHistory[1-side], " ") {
					t.Errorf("seed %d: player %d fared differently on the other side", seed, side+1)
				}
			}
			winner, _, _ := strings.Cut(result.Summary, " beat ")
			if swapped.Outcome != result.Outcome ||
				result.Outcome == engine.Won && strings.HasPrefix(swapped.Summary, winner) {
				t.Errorf("seed %d: %q, and with sides swapped %q", seed, result.Summary, swapped.Summary)
			}
		}
	})
}

func TestMirroredPlayersDraw(t *testing.T) {
	eachVersus(t, func(t *testing.T, game engine.Definition) {
		if result, _ := fight(t, game, engine.Assists{}, 3, 3); result.Outcome != engine.Lost ||
			strings.Contains(result.Summary, "beat") {
			t.Errorf("the result is %q", result.Summary)
		}
		if game.Records != 0 || game.Medals != (engine.Medals{}) {
			t.Error("it keeps records")
		}
	})
}

func TestByEarEitherPlayersPunchGivesAFullWarning(t *testing.T) {
	for i, player := range []seat{onTheLeft, onTheRight} {
		heard := map[string]float64{}
		var p *headless.Player
		p = headless.New(*All()[0].Versus, headless.Options{
			Assists:  engine.Assists{Captions: true}.PlayByEar(),
			Platform: engine.Platform{Caption: func(_ *engine.CueSpec, text string) { heard[text] = p.Now }},
		})
		p.Start()
		p.Press(player(engine.Right), p.Now)
		p.Wait(8 * engine.Second)
		p.Hit(player(engine.Jab))
		p.Wait(engine.Second)
		name := [...]string{"Player 1", "Player 2"}[i]
		told, hit := heard[name+" aims high"], heard[name+" hits"]
		if told == 0 || hit-told < 600-headless.FrameTime {
			t.Errorf("%s: warned at %v, hit at %v", name, told, hit)
		}
	}
}
