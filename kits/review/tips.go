package review

import (
	"slices"
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// What the faults that do no damage of their own are reckoned to cost.
const (
	wastedShare   engine.Percent = 40 // of the damage that a failed punch would have done
	refusalCost                  = engine.One / 2
	breakCost                    = 15 * engine.One
	unusedOpening                = 2 * engine.One
)

// A fault is something that happened in the run, and its cure.
type fault struct {
	cost engine.Fixed // in health; zero if it never happened
	tip  string
}

// tip advises on the costliest fault that the game's controls can cure.
func (t *Tally) tip(controls []engine.Control) string {
	worst := fault{tip: t.praise()}
	for _, fault := range slices.Concat(t.defensiveFaults(), t.attackingFaults()) {
		if fault.cost > worst.cost && playable(fault.tip, controls) {
			worst = fault
		}
	}
	return worst.tip
}

func (t *Tally) praise() string {
	if t.byPunch == [len(t.byPunch)]toll{} {
		return "Nothing got through your defence. Keep the combo going: it multiplies every point."
	}
	return "Every punch that gets through ends your combo, and the combo multiplies every point."
}

func (t *Tally) defensiveFaults() []fault {
	surges := t.byPunch[combat.Surge]
	faults := []fault{
		t.guardFault(combat.Low, "low", "A dropped glove and a buzz mean low: hold {guard-low}."),
		t.guardFault(combat.High, "high", "A raised glove and a chirp mean high: hold {guard-high}."),
		{surges.damage, "You took " + counted(surges.count, "Surge") + ". No guard stops one: press {slip} on the double tick."},
		{t.midPunch.damage, "You were hit " + times(t.midPunch.count) + " in the middle of your own punch. When they wind up, defend first."},
		{t.countered.damage, "You were countered " + times(t.countered.count) + ". A punch leaves you open, so throw it just after theirs has failed."},
		{t.earlySlip.damage, "You slipped too early " + times(t.earlySlip.count) + ". Let the wind-up finish before you press {slip}."},
		{breakCost * engine.Fixed(t.breaks), "Your guard broke " + times(t.breaks) + ". Lower it between attacks, and your stamina comes back twice as fast."},
	}
	if !t.guarded[combat.High] && !t.guarded[combat.Low] { // a guard, if the game has one, wins the tie
		high, low := t.unready[combat.High], t.unready[combat.Low]
		faults = append(faults, fault{
			max(high.damage, low.damage),
			counted(high.count+low.count, "punch") + " met no defence. Press {slip} on the double tick, when SLIP! is called.",
		})
	}
	return faults
}

// guardFault blames a guard that was never used for all that came in at its
// height, and one that was used only for what there was time to block.
func (t *Tally) guardFault(height combat.Height, word, cure string) fault {
	through := t.through[height]
	if !t.guarded[height] {
		return fault{through.damage, "You never guarded " + word + ", and " + counted(through.count, word+" punch") + " got through. " + cure}
	}
	return fault{t.unready[height].damage, "You stopped " + strconv.Itoa(t.faced[height]-through.count) + " of " + counted(t.faced[height], word+" punch") + ". " + cure}
}

func (t *Tally) attackingFaults() []fault {
	unused := max(t.openings-t.counters, 0)
	return []fault{
		{engine.Scale(t.short.damage, wastedShare), strconv.Itoa(t.short.count) + " of your punches fell short. Step in with {right} before you throw."},
		{engine.Scale(t.stopped.damage, wastedShare), "They blocked " + strconv.Itoa(t.stopped.count) + " of your punches. Go under a high guard with {hook}, and over a low one with {cross}."},
		{refusalCost * engine.Fixed(t.refused), "You were too tired to move " + times(t.refused) + ". Stop for a second with your hands down, and your stamina returns."},
		{unusedOpening * engine.Fixed(unused), "You foiled " + counted(t.openings, "attack") + " and landed " + counted(t.counters, "counter") + ". On the chime, answer at once with {jab}."},
	}
}

// playable reports whether the game has every action that a tip names.
func playable(tip string, controls []engine.Control) bool {
	return !slices.ContainsFunc(engine.Actions(), func(action engine.Action) bool {
		return strings.Contains(tip, "{"+action.String()+"}") && !has(controls, action)
	})
}

func has(controls []engine.Control, action engine.Action) bool {
	return slices.ContainsFunc(controls, func(control engine.Control) bool { return control.Action == action })
}
