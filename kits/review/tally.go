// Package review counts what happens in a run, and turns the count into the
// figures and the tip of a result screen: a [Tally] for a bout on the combat
// rules, and [Faults] for any other game.
package review

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// Tally is one boxer's record of a run. The zero value is the player's, empty.
type Tally struct {
	Side combat.Side

	// This boxer's punches.
	thrown, landed, counters int
	short, stopped           toll // out of reach; blocked at the right height
	refused                  int  // for want of stamina

	// The other boxer's.
	faced     [combat.Low + 1]int  // by height, of those that could be blocked and were in reach
	through   [combat.Low + 1]toll // those of them that were not blocked or slipped
	unready   [combat.Low + 1]toll // those of them that found this boxer free to guard
	byPunch   [combat.Surge + 1]toll
	midPunch  toll // taken while throwing
	countered toll
	earlySlip toll // taken just after a slip
	openings  int  // punches that failed
	breaks    int  // of this boxer's guard

	guarded [combat.Low + 1]bool // whether the guard was ever at each height
	phase   combat.Phase         // before the latest Step
}

// toll is a number of punches, and the damage that they did or might have done.
type toll struct {
	count  int
	damage engine.Fixed
}

func (t *toll) add(damage engine.Fixed) {
	t.count++
	t.damage += damage
}

// Note counts one Step's events. Call it after every Step of boxing.
func (t *Tally) Note(bout *combat.Bout, events []combat.Event) {
	for _, event := range events {
		if event.By == t.Side {
			t.noteOwn(event)
		} else {
			t.noteOther(event)
		}
	}
	boxer := &bout.Boxers[t.Side]
	t.guarded[boxer.Guard], t.phase = true, boxer.Phase
}

func (t *Tally) noteOwn(event combat.Event) {
	switch spec := event.Punch.Spec(); event.Kind {
	case combat.Thrown:
		t.thrown++
	case combat.Refused:
		if !spec.Special {
			t.refused++
		}
	case combat.Whiffed:
		t.short.add(spec.Damage)
	case combat.Blocked:
		t.stopped.add(spec.Damage)
	case combat.Grazed, combat.Landed:
		t.landed++
	case combat.Countered:
		t.landed++
		t.counters++
	}
}

func (t *Tally) noteOther(event combat.Event) {
	if event.Kind == combat.GuardBroken {
		t.breaks++
	}
	if !event.Resolved() {
		return
	}
	spec := event.Punch.Spec()
	if event.Kind != combat.Whiffed && !spec.Special {
		t.faced[spec.Height]++
	}
	if !event.Clean() && event.Kind != combat.Grazed {
		t.openings++
		return
	}

	t.byPunch[event.Punch].add(event.Damage)
	if spec.Special {
		return
	}
	t.through[spec.Height].add(event.Damage)
	switch t.phase {
	case combat.Idle:
		t.unready[spec.Height].add(event.Damage)
	case combat.Startup, combat.Active:
		t.midPunch.add(event.Damage)
	case combat.Slipping, combat.SlipRecovery:
		t.earlySlip.add(event.Damage)
	}
	if event.Kind == combat.Countered {
		t.countered.add(event.Damage)
	}
}

// Review returns the figures and the tip. It advises only what the game's
// controls allow.
func (t *Tally) Review(controls []engine.Control) engine.Review {
	var figures []engine.Figure
	if has(controls, engine.Jab) || has(controls, engine.Cross) {
		figures = append(figures,
			engine.Figure{Label: "Punches landed", Value: outOf(t.landed, t.thrown)},
			engine.Figure{Label: "Counters", Value: strconv.Itoa(t.counters)},
		)
	}
	attacks := t.openings
	for _, taken := range t.byPunch {
		attacks += taken.count
	}
	figures = append(figures,
		engine.Figure{Label: "Attacks foiled", Value: outOf(t.openings, attacks)},
		engine.Figure{Label: "Hurt you most", Value: t.worstPunch()},
	)
	return engine.Review{Figures: figures, Tip: t.tip(controls)}
}

// worstPunch names the punch that did the most damage in all, as "3 hooks".
func (t *Tally) worstPunch() string {
	worst := combat.NoPunch
	for punch := combat.Jab; punch <= combat.Surge; punch++ {
		if t.byPunch[punch].damage > t.byPunch[worst].damage {
			worst = punch
		}
	}
	if worst == combat.NoPunch {
		return "Nothing"
	}
	return counted(t.byPunch[worst].count, worst.Spec().Name)
}
