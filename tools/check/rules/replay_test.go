package rules

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/gamebots"
)

// bout is what every duel's game has.
type bout interface {
	engine.Game
	You() *combat.Boxer
	Them() *combat.Boxer
}

// witness keeps the boxers as every tick of the latest fall left them, with
// the seconds before it.
type witness struct {
	bout
	live [][2]combat.Boxer
	down int // ticks for which someone has been down
}

const (
	ticksKept     = 2000
	ticksAfterAll = int(engine.Second / engine.Tick) // that a replay shows of a fall
)

func (w *witness) boxers() [2]combat.Boxer { return [2]combat.Boxer{*w.You(), *w.Them()} }

func (w *witness) Update(in *engine.Input) {
	w.bout.Update(in)
	if w.down++; w.You().Phase != combat.Down && w.Them().Phase != combat.Down {
		w.down = 0
	}
	if w.down <= ticksAfterAll {
		w.live = append(w.live[max(len(w.live)-ticksKept, 0):], w.boxers())
	}
}

// replayed runs a frame for each tick, and returns each state that the replay
// passes through, bar the last, which the same tick replaces with the ending.
func (w *witness) replayed(session *headless.Player) (states [][2]combat.Boxer) {
	for ending := false; !ending; {
		session.Now += float64(engine.Tick)
		session.Frame(session.Now)
		ending = !slices.ContainsFunc(session.Picture.Calls, func(call headless.Call) bool { return call.Text == "REPLAY" })
		if !ending {
			states = append(states, w.boxers())
		}
	}
	return slices.Compact(states)
}

func TestAReplayRetracesTheLiveBoutUnderEveryTwist(t *testing.T) {
	for _, game := range games.All() {
		if game.Kit != "duel" || game.Name == "first-lesson" { // in which nobody falls
			continue
		}
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			w, newMatch, replays := &witness{}, game.New, 0
			game.New = func(run *engine.Run) engine.Game {
				*w = witness{bout: newMatch(run).(bout)}
				return w
			}
			check := func(session *headless.Player) {
				if session.Result().HasReplay {
					replays++
					compareReplay(t, w.replayed(session), slices.Compact(w.live))
				}
			}
			for _, player := range []bots.Player{gamebots.BySight(game), bots.Random(game)} {
				bots.Play(game, bots.Trial{Seed: 3, Level: engine.Hard, Limit: 600 * engine.Second, After: check}, player)
			}
			if replays == 0 {
				t.Error("no run ended in a replay")
			}
		})
	}
}

// compareReplay allows a state to be new only for the one tick in which a
// twist or a fall had yet to change it.
func compareReplay(t *testing.T, replayed, live [][2]combat.Boxer) {
	if len(replayed) < ticksAfterAll || replayed[len(replayed)-1] != live[len(live)-1] {
		t.Fatalf("after %d states the replay ended in\n%+v\nand the bout in\n%+v", len(replayed), replayed[len(replayed)-1], live[len(live)-1])
	}
	strayed := false
	for i, state := range replayed {
		at := slices.Index(live, state)
		if at < 0 && strayed {
			t.Fatalf("state %d of the replay never happened: %+v", i, state)
		}
		strayed, live = at < 0, live[max(at, 0):]
	}
}
