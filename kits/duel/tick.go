package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// engineGame is a Match as the engine sees it.
type engineGame struct{ *Match }

// Update runs one tick of whichever part the match is in.
func (g engineGame) Update(in *engine.Input) {
	if g.Run.Now() == engine.Tick {
		g.open()
	}
	g.frame.Banner.Left.CountDown()
	g.drift.left.CountDown()
	g.tallies[combat.Player].Listen(in)
	if g.part == fighting {
		g.fight(in)
	} else {
		g.wait(in)
	}
	g.secondChance.note(g.Match)
}

// fight is one tick of boxing. The numbered steps always happen in this order.
func (g engineGame) fight(in *engine.Input) {
	// 1. Each side says what their boxer is to do.
	yours, theirs := g.command(combat.Player, in), g.theirCommand(in)

	// 2. The rules of boxing move both boxers and judge their punches.
	g.tape.before(&g.Bout, yours, theirs)
	events := g.Bout.Step(yours, theirs)
	g.tape.after(&g.Bout, events)
	g.mark(events)

	// 3. The record of costs notes what happened, and why.
	g.tallies[combat.Player].Note(&g.Bout, events)
	g.tallies[combat.Opponent].Note(&g.Bout, events)
	landed, thrown := g.tallies[combat.Player].Landed.Count()
	g.Run.SetAccuracy(g.resumed.successes+landed, g.resumed.attempts+thrown)
	if g.rules.NoHealth {
		g.You().Health, g.Them().Health = g.You().MaxHealth, g.Them().MaxHealth
	}

	// 4. It is given its cues, from which come all sounds, signs and captions.
	if g.versus {
		g.neutral.Report(g.Run, &g.Bout, events)
	} else {
		g.caller.Report(g.Run, &g.Bout, events)
		g.caller.ReportFootwork(g.Run, &g.Bout)
		g.caller.ReportCondition(g.Run, g.You())
		g.rival.sound(g.Run, &g.Bout, events)
		if !g.rules.Scripted {
			g.rival.commentary.follow(g.Run, &g.Bout, &g.rival)
		}
		g.scorer.timeReaction(in, g.Them())
	}

	// 5. It is scored, and the game's twist has its say.
	for _, event := range events {
		g.scorer.score(event)
		if g.hooks.Event != nil && g.part == fighting {
			g.hooks.Event(event)
		}
	}
	call(g.hooks.Tick)
	if g.clock.CountDown(); g.part != fighting {
		return
	}

	// 6. A boxer with no health goes down, or else the bell may ring.
	switch knockdowns := g.Bout.KnockDown(); {
	case len(knockdowns) > 0:
		g.beginCount(knockdowns)
	case g.clock == 0 && g.rules.RoundTime > 0:
		g.endRound()
	case g.clock.Passing(clapperTime):
		g.Run.Emit(engine.Event{Cue: cue.Clapper, At: overRing})
	}
}

// command returns what a person's input asks of their boxer. Between two players,
// a punch gets a contender's warning, if someone needs that to play by ear.
func (g engineGame) command(side combat.Side, in *engine.Input) combat.Command {
	command := stepIn(&g.Bout, side, combat.CommandFrom(in))
	if g.versus && g.Run.ByEar() && command.Punch != combat.NoPunch {
		command.Tell = g.Run.Allow(command.Punch.Tell(g.Run.Difficulty.Speed))
	}
	return command
}

// stepIn has a person who is not steering take half a step in behind a punch
// that would fall just short.
func stepIn(bout *combat.Bout, side combat.Side, command combat.Command) combat.Command {
	boxer := &bout.Boxers[side]
	spec := boxer.Punch.Spec()
	shortBy := bout.Gap() - spec.Reach
	throwing := boxer.Phase == combat.Startup || boxer.Phase == combat.Active
	halfStep := combat.WalkSpeed / 2 * engine.Fixed(spec.Startup) / engine.Fixed(engine.Second)
	if throwing && command.Move == 0 && shortBy > 0 && shortBy <= halfStep {
		command.Move = boxer.Facing
	}
	return command
}

func (g engineGame) theirCommand(in *engine.Input) combat.Command {
	if g.versus {
		second := in.Second()
		return g.command(combat.Opponent, &second)
	}
	return g.rival.think(g.Run, &g.Bout, g.hooks.Command)
}

// wait is one tick in which nobody is boxing. Punches finish, and boxers fall.
func (g engineGame) wait(in *engine.Input) {
	g.Run.KeepCombo()
	g.entrance.run(in, &g.frame)
	yours, theirs := g.idleCommand(combat.Player), g.idleCommand(combat.Opponent)
	g.tape.before(&g.Bout, yours, theirs)
	g.tape.after(&g.Bout, g.Bout.Step(yours, theirs))
	switch {
	case g.offer.open():
		if g.offer.run(g.Run, in) && g.part == waitingForBell {
			g.announceRound()
		}
	case g.part == counting:
		g.runCount(in)
	default:
		g.frame.TickBreak()
	}
}

// idleCommand has a boxer make an entrance, gloat over a fall, or celebrate a win.
func (g engineGame) idleCommand(side combat.Side) combat.Command {
	switch g.part {
	case waitingForBell:
		return combat.Command{Showboat: side == combat.Opponent && g.entrance.flourishing(&g.frame)}
	case decided, betweenBouts:
		return g.Bout.StandOff(side, !g.verdict.drawn && side == g.verdict.winner)
	default:
		return g.Bout.StandOff(side, isDown(&g.Bout, side.Other()))
	}
}
