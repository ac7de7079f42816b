package target

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/frame"
)

const (
	// mostTargets is room for those in play and the remains of those that were.
	mostTargets = 32
	// Each round is this much faster than the first, at the usual ramp rate.
	paceStep engine.Percent = 16
	// This many blows in a row, less the mistake budget, win back a life.
	blowsToMend = 10
	// After a life is lost no other can be for this long, so that one lapse
	// does not end a run.
	graceTime engine.Millis = 1200
	// Callouts go under the HUD, or by the gloves in a game whose targets
	// would pass through them there.
	highCallouts, lowCallouts = 128, 470
)

// underLives is just below that field of the HUD.
var underLives = engine.Point{X: 60, Y: 100}

// Target is one thing to hit, or to leave alone.
type Target struct {
	Lane   int
	Home   engine.Point // what its movement is measured from
	At     engine.Point // where it is drawn and takes a tap
	Radius int
	Life   engine.Millis // zero for one that never expires
	Decoy  bool          // hitting it is a mistake
	Kind   int           // the game's own

	// Reach is the age at which it comes into reach, and Due the age at which
	// waiting mode holds for it. Leave both zero for one to hit on sight.
	Reach, Due engine.Millis

	Age   engine.Millis // kept by the kit
	Blows int           // kept by the kit

	id               int
	alarm            engine.Cue // the latest of its cues that changed what to do about it
	ended, broken    bool
	struckAt, goneAt engine.Millis
}

// Left returns the time until it expires.
func (t *Target) Left() engine.Millis { return t.Life - t.Age }

func (t *Target) expired() bool { return t.Life > 0 && t.Left() <= 0 }

// Field is one run of a target game, as its hooks see it.
type Field struct {
	*engine.Run
	Round int // from 1

	rules   Rules
	lanes   []lane
	script  Script
	targets []Target // in order of arrival
	dealt   int
	hands   hands
	view    view
	prompt  prompt
	verdict verdict // the latest

	frame     frame.Frame
	progress  int  // towards this round's goal
	advanced  bool // since a life was last earned
	hurt      mishap
	safeTo    engine.Millis // the end of the grace after a lost life
	livesLost int
}

// mishap is the latest punishment.
type mishap struct {
	at   engine.Millis
	lane int
}

// Add puts a target in play, at its Home, and sounds a cue there if one is
// given. It does nothing while the field is full.
func (f *Field) Add(t Target, sound engine.Cue) {
	if len(f.targets) == mostTargets {
		return
	}
	if t.Life > 0 && t.Reach == 0 {
		t.Life = f.Allow(t.Life)
	}
	if t.Home.Y < highCallouts {
		f.view.calloutY = lowCallouts
	}
	f.dealt++
	t.id, t.At = f.dealt, t.Home
	f.targets = append(f.targets, t)
	added := &f.targets[len(f.targets)-1]
	f.script.Move(added)
	if sound != "" {
		f.Sound(added, sound, 0)
	}
}

// Live yields the targets in play, oldest first: write `range f.Live`. Returning
// an iterator would allocate on every tick, since the program is not inlined.
func (f *Field) Live(yield func(*Target) bool) {
	for i := range f.targets {
		if t := &f.targets[i]; !t.ended && !yield(t) {
			return
		}
	}
}

// Oldest returns the target, decoys aside, that has been in play longest, or nil.
func (f *Field) Oldest() *Target {
	for t := range f.Live {
		if !t.Decoy {
			return t
		}
	}
	return nil
}

// Break takes a target out of play as destroyed.
func (f *Field) Break(t *Target) { t.ended, t.broken, t.goneAt = true, true, f.Now() }

// Remove takes a target out of play, and leaves nothing of it to draw.
func (f *Field) Remove(t *Target) { t.ended, t.goneAt = true, f.Now()-remainsTime }

// Sound emits a cue with the pan and pitch of a target's lane, now or after a
// wait. The target is its own picture, so the cue's sign is not drawn on it.
func (f *Field) Sound(t *Target, sound engine.Cue, in engine.Millis) {
	lane := &f.lanes[t.Lane]
	f.Emit(engine.Event{Cue: sound, In: in, Pan: lane.pan, Pitch: lane.pitch, Caption: lane.captions[sound]})
	if alarms[sound] != "" {
		t.alarm = sound
	}
}

// Reward scores a blow, and shows its impact with a cue and an optional callout.
func (f *Field) Reward(t *Target, points int, impact engine.Cue, callout string) {
	f.AddCombo(points)
	at := t.At
	if !t.ended {
		at.Y -= t.Radius * 3 / 4 // leaves the face of a target that survives readable
	}
	f.show(impact, at, t.Lane, callout)
	// Blows that get nowhere mend nothing, or a run could be kept scoring for ever.
	if f.advanced && f.Combo()%(blowsToMend-f.Difficulty.MistakeBudget) == 0 {
		f.advanced = false
		f.frame.Mend(engine.Event{Cue: cue.Mended, At: underLives})
	}
}

// Punish takes the combo for what happened at a target, and a life unless one
// has only just been lost.
func (f *Field) Punish(t *Target, callout string) {
	f.show(cue.TookHit, t.At, t.Lane, callout)
	f.hurt = mishap{at: f.Now(), lane: t.Lane}
	if f.Now() < f.safeTo {
		f.frame.LoseCombo(f.blame(t))
		return
	}
	f.frame.LoseLife(f.blame(t))
	f.livesLost, f.safeTo = f.livesLost+1, f.Now()+graceTime
}

func (f *Field) show(impact engine.Cue, at engine.Point, lane int, callout string) {
	f.Emit(engine.Event{
		Cue: impact, At: at, Pan: f.lanes[lane].pan,
		Callout: callout, CalloutAt: engine.Point{X: at.X, Y: f.view.calloutY},
	})
}

// Advance counts towards the round's goal.
func (f *Field) Advance(by int) { f.progress, f.advanced = min(f.progress+by, f.goal()), true }

func (f *Field) goal() int { return f.rules.Rounds[f.Round-1].Goal }

func (f *Field) pace() engine.Percent {
	return 100 + engine.Scale(paceStep*engine.Percent(f.Round-1), f.Difficulty.RampRate)
}

// Window fits a time to answer in to the difficulty and the round. A reaction
// cannot be hurried far, so it takes only half of the round's change of pace.
func (f *Field) Window(span engine.Millis) engine.Millis {
	return engine.Divide(engine.Scale(span, f.Difficulty.TimingWindow), (100+f.pace())/2)
}

// Gap fits a wait between targets to the difficulty and the round.
func (f *Field) Gap(span engine.Millis) engine.Millis {
	return engine.Divide(engine.Divide(span, f.Difficulty.SpawnRate), f.pace())
}

// Flight fits a time of travel to the difficulty and the round.
func (f *Field) Flight(span engine.Millis) engine.Millis {
	return engine.Divide(engine.Divide(span, f.Difficulty.Speed), f.pace())
}

// Sway swings from 0 to reach, to -reach and back in each period: a sine, to
// within 6%, in the integers that rules need. now must not be negative.
func Sway(now, period engine.Millis, reach int) int {
	into, whole := int(now%period)*2, int(period)
	if into >= whole {
		into, reach = into-whole, -reach
	}
	return reach * 4 * into * (whole - into) / (whole * whole)
}
