package combat

import "github.com/boxingarcade/boxingarcade/engine"

// remember buffers a press, so that one made a little early still counts.
func (b *Boxer) remember(command Command) {
	if command.startsSomething() {
		b.buffered, b.bufferLeft = command, bufferTime+engine.Tick
	}
}

// act runs one boxer's timers and obeys their command, for one tick.
func (bout *Bout) act(side Side, command Command) {
	b := &bout.Boxers[side]
	if b.Struck > 0 {
		b.SinceStruck += engine.Tick
	}
	b.Shift.Left.CountDown()
	if b.Timer.CountDown() {
		bout.endPhase(side)
	}
	if b.Phase == Idle {
		b.hold(command.Guard, command.Showboat && b.bufferLeft == 0)
		if b.bufferLeft > 0 {
			b.bufferLeft = 0
			bout.begin(side, b.buffered)
		}
	}
	b.bufferLeft.CountDown()
	b.walk(command.Move)
	b.breathe()
}

// endPhase moves on from a phase whose countdown has run out.
func (bout *Bout) endPhase(side Side) {
	b := &bout.Boxers[side]
	spec := b.Punch.Spec()
	switch b.Phase {
	case Tell:
		if b.feinting {
			bout.emit(Event{Kind: Feinted, By: side, Punch: b.Punch})
			b.shiftOut(feintShift)
			b.Punch = NoPunch
			b.enter(Idle, 0)
		} else {
			bout.throw(side)
		}
	case Startup:
		b.enter(Active, spec.Active)
	case Active:
		if !b.resolved {
			bout.emit(Event{Kind: Whiffed, By: side, Punch: b.Punch})
		}
		b.enter(Recovery, spec.Recovery)
	case Slipping:
		b.enter(SlipRecovery, slipRecovery)
	case Recovery, SlipRecovery, Stunned:
		b.Punch = NoPunch
		b.enter(Idle, 0)
	}
}

// begin starts a slip or a punch, if the boxer can pay for it.
func (bout *Bout) begin(side Side, command Command) {
	b := &bout.Boxers[side]
	switch {
	case command.Slip && b.Stamina >= slipStamina:
		b.spend(slipStamina)
		b.hold(NoHeight, false)
		b.enter(Slipping, SlipTime)
		bout.emit(Event{Kind: SlipBegan, By: side})
	case command.Slip:
		bout.emit(Event{Kind: Refused, By: side})
	case !b.CanAfford(command.Punch):
		bout.emit(Event{Kind: Refused, By: side, Punch: command.Punch})
	case command.Tell > 0:
		// The guard is up through a tell, so that jabs cannot shut it down.
		if b.Guard == NoHeight {
			b.Guard = High
		} else {
			b.shiftOut(guardShift)
		}
		b.Punch, b.feinting = command.Punch, command.Feint
		b.enter(Tell, command.Tell)
		bout.emit(Event{Kind: Told, By: side, Punch: b.Punch})
	default:
		b.hold(NoHeight, false)
		b.Punch = command.Punch
		bout.throw(side)
	}
}

func (bout *Bout) throw(side Side) {
	b := &bout.Boxers[side]
	spec := b.Punch.Spec()
	b.winded = b.Stamina < windedBelow && !spec.Special
	b.spend(spec.Stamina)
	if spec.Special {
		b.Meter = 0
	}
	b.Guard, b.resolved = NoHeight, false
	b.Told = b.Phase == Tell
	b.enter(Startup, spec.Startup)
	bout.emit(Event{Kind: Thrown, By: side, Punch: b.Punch})
}

// walk moves the feet, which keep working while the hands are busy.
func (b *Boxer) walk(direction int) {
	pace := engine.Scale(WalkSpeed.PerTick(), b.Footwork)
	switch b.Phase {
	case Stunned, Down:
		direction = 0
	case Startup, Active, Recovery, Slipping, SlipRecovery:
		pace /= 2
	}
	b.Moving = engine.Clamp(direction, -1, 1)

	slide := engine.Scale(b.knockback, knockbackRate)
	if slide == 0 {
		slide = b.knockback
	}
	b.knockback -= slide
	b.X += pace*engine.Fixed(b.Moving) + slide
}

// breathe restores stamina, once the boxer has rested for a moment.
func (b *Boxer) breathe() {
	if b.Phase != Idle && b.Phase != Stunned {
		return
	}
	if b.regenWait > 0 {
		b.regenWait.CountDown()
		return
	}
	regained := engine.Scale(staminaRegen, b.Wind)
	if b.Guard != NoHeight {
		regained = engine.Scale(regained, guardedRegen)
	}
	b.Stamina = min(b.Stamina+regained.PerTick(), FullStamina)
}
