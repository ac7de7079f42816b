package ringside

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const (
	slowestPulse engine.Millis = 650
	fastestPulse engine.Millis = 120
	// The pulse is at its slowest and lowest from this gap up.
	farthestGap = 400 * engine.One
	// Across the gaps that are out of reach, it rises by this many semitones.
	pulseRise = 8

	lowHealth  engine.Percent = 35
	lowStamina                = 22 * engine.One
	nearRopes                 = 25 * engine.One

	fastestHeartbeat engine.Millis = 650
	slowestHeartbeat engine.Millis = 1300
	breathGap        engine.Millis = 1100
	ropesGap         engine.Millis = 900

	// With fewer guide sounds, one that says nothing new is heard only this often.
	spareFarPulse  engine.Millis = 450
	spareNearPulse engine.Millis = 1500
	spareGuard     engine.Millis = 4000
	spareRopes     engine.Millis = 2700
)

// stance remembers what has been said about how things stand.
type stance struct {
	yourGuard  combat.Height
	theirGuard engine.Cue

	pulse                    distancePulse
	heartbeat, breath, ropes repeater
	guardNews, ropesNews     news
}

// news tells a guide that says something new from one that repeats the last.
type news struct {
	cue engine.Cue
	at  engine.Millis
}

// emit marks an event as spare if its cue was the last, less than a gap ago.
func (n *news) emit(run *engine.Run, event engine.Event, gap engine.Millis) {
	if event.Spare = event.Cue == n.cue && run.Now()-n.at < gap; !event.Spare {
		*n = news{cue: event.Cue, at: run.Now()}
	}
	run.Emit(event)
}

// distancePulse sounds the gap between the boxers.
type distancePulse struct {
	repeater
	news news
}

// repeater spaces out a cue that sounds for as long as something is so.
type repeater struct{ wait engine.Millis }

// due is called every tick, and reports whether to sound the cue on this one.
func (r *repeater) due(so bool, gap engine.Millis) bool {
	r.wait = min(r.wait, gap)
	r.wait.CountDown()
	if !so || r.wait > 0 {
		return false
	}
	r.wait = gap
	return true
}

var guardClicks = [...]engine.Cue{combat.NoHeight: cue.GuardDown, combat.High: cue.GuardHigh, combat.Low: cue.GuardLow}

var guardRustles = [...]engine.Cue{combat.NoHeight: cue.TheyOpen, combat.High: cue.TheyHigh, combat.Low: cue.TheyLow}

// ReportGuard clicks when the player moves their guard; one that drops because
// of a punch or a hit has a sound already. [Caller.Report] includes it.
func (r *Caller) ReportGuard(run *engine.Run, you *combat.Boxer, pan engine.Percent) {
	if you.Guard != r.stance.yourGuard && you.Phase == combat.Idle {
		run.Emit(engine.Event{Cue: guardClicks[you.Guard], Pan: pan})
	}
	r.stance.yourGuard = you.Guard
}

// ReportCondition sounds the player's heartbeat and breath when health and
// stamina are low. Call it every tick.
func (r *Caller) ReportCondition(run *engine.Run, you *combat.Boxer) {
	if r.stance.heartbeat.due(heartbeatOf(you)) {
		run.Emit(engine.Event{Cue: cue.Heartbeat})
	}
	if r.stance.breath.due(you.Stamina < lowStamina, breathGap) {
		run.Emit(engine.Event{Cue: cue.Breath, Pan: -cue.SidePan})
	}
}

// ReportFootwork sounds the distance, the ropes and, within reach, the
// opponent's guard. Call it every tick in a game where the boxers walk.
func (r *Caller) ReportFootwork(run *engine.Run, bout *combat.Bout) {
	s, gap := &r.stance, bout.Gap()
	s.pulse.soundDistance(run, gap, cue.SidePan)
	if s.ropes.due(bout.Room(combat.Player) < nearRopes, ropesGap) {
		s.ropesNews.emit(run, engine.Event{Cue: cue.Ropes, Pan: -2 * cue.SidePan}, spareRopes)
	}

	var guard engine.Cue
	if them := &bout.Boxers[combat.Opponent]; gap <= combat.Jab.Spec().Reach && them.Phase == combat.Idle {
		guard = guardRustles[them.Guard]
	}
	if guard != s.theirGuard && guard != "" {
		s.guardNews.emit(run, engine.Event{Cue: guard, Pan: cue.SidePan}, spareGuard)
	}
	s.theirGuard = guard
}

// soundDistance pulses faster and higher as the gap closes.
func (r *distancePulse) soundDistance(run *engine.Run, gap engine.Fixed, pan engine.Percent) {
	farness := engine.Percent((min(gap, farthestGap) - combat.ClosestGap) * 100 / (farthestGap - combat.ClosestGap))
	if r.due(true, fastestPulse+engine.Scale(slowestPulse-fastestPulse, farness)) {
		pulse := engine.Event{Cue: cue.OutOfReach, Pan: pan, Pitch: engine.Scale(pulseRise, 100-farness)}
		spare := spareNearPulse
		switch {
		case gap <= combat.Hook.Spec().Reach:
			pulse.Cue, pulse.Pitch = cue.InClose, 0
		case gap <= combat.Jab.Spec().Reach:
			pulse.Cue, pulse.Pitch = cue.InReach, 0
		default:
			spare = spareFarPulse
		}
		r.news.emit(run, pulse, spare)
	}
}

// heartbeatOf reports whether a boxer's heart can be heard, and its beat.
func heartbeatOf(boxer *combat.Boxer) (heard bool, beat engine.Millis) {
	health := engine.Percent(boxer.Health * 100 / boxer.MaxHealth)
	beat = fastestHeartbeat + (slowestHeartbeat-fastestHeartbeat)*engine.Millis(health)/engine.Millis(lowHealth)
	return health < lowHealth, beat
}
