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
		if command.Signature && !b.Signature {
			bout.emit(Event{Kind: Heralded, By: side})
		}
		b.Signature = command.Signature
		if b.bufferLeft > 0 {
			b.bufferLeft = 0
			bout.begin(side, b.buffered)
		}
	}
	// A punch that is pressed in a slip waits for the slip to end.
	if slipping := b.Phase == Slipping || b.Phase == SlipRecovery; !slipping || b.buffered.Slip {
		b.bufferLeft.CountDown()
	}
	b.walk(command.Move)
	b.breathe()
}

// endPhase moves on from a phase whose countdown has run out.
func (bout *Bout) endPhase(side Side) {
	b := &bout.Boxers[side]
	spec := b.Punch.Spec()
	switch b.Phase {
	case Tell:
		if b.Feinting {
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
		b.enter(Recovery, spec.Recovery)
		if !b.resolved {
			bout.emit(Event{Kind: Whiffed, By: side, Punch: b.Punch})
			bout.fail(side, Whiffed)
		}
	case Slipping:
		b.enter(SlipRecovery, slipRecovery)
	case Recovery, SlipRecovery, Stunned:
		b.Punch, b.Dazed = NoPunch, false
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
		b.enter(Slipping, b.SlipTime)
		bout.emit(Event{Kind: SlipBegan, By: side})
	case command.Slip:
		bout.emit(Event{Kind: Refused, By: side})
	case !b.CanAfford(command.Punch) && !b.Signature:
		bout.emit(Event{Kind: Refused, By: side, Punch: command.Punch})
	case command.Tell > 0:
		bout.tell(side, command)
	default:
		b.hold(NoHeight, false)
		b.Punch, b.Delivery = command.Punch, Delivery{}
		bout.throw(side)
	}
}

// tell shows a punch. The guard is up meanwhile, so that jabs cannot shut it down.
func (bout *Bout) tell(side Side, command Command) {
	b := &bout.Boxers[side]
	switch {
	case command.Delivery.Weakness == WeakToPunch:
		b.hold(NoHeight, false)
	case b.Guard == NoHeight:
		b.Guard = High
	default:
		b.shiftOut(guardShift)
	}
	b.Punch, b.Feinting, b.Delivery = command.Punch, command.Feint, command.Delivery
	b.enter(Tell, command.Tell+command.Delivery.Hold)
	bout.emit(Event{Kind: Told, By: side, Punch: b.Punch})
}

func (bout *Bout) throw(side Side) {
	b := &bout.Boxers[side]
	spec := b.Punch.Spec()
	b.winded = b.Stamina < windedBelow && !spec.Special
	b.spend(spec.Stamina)
	if spec.Special && !b.Signature {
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
	if b.Moving = engine.Clamp(direction, -1, 1); b.Moving == -b.Facing {
		pace = engine.Scale(pace, BackwardPace)
	}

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
