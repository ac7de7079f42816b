package combat_test

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// listener is a game that keeps the command of every tick.
type listener struct{ commands []combat.Command }

func (l *listener) Update(in *engine.Input) { l.commands = append(l.commands, combat.CommandFrom(in)) }
func (*listener) Report(*engine.HUD)        {}
func (*listener) Draw(*engine.Canvas)       {}

func TestAHeldKeyKeepsMovingAndGuardingButPunchesOnce(t *testing.T) {
	for action, want := range map[engine.Action]combat.Command{
		engine.Left:      {Move: -1},
		engine.Right:     {Move: 1},
		engine.GuardHigh: {Guard: combat.High},
		engine.GuardLow:  {Guard: combat.Low},
		engine.Slip:      {Slip: true},
		engine.Jab:       {Punch: combat.Jab},
		engine.Cross:     {Punch: combat.Cross},
		engine.Hook:      {Punch: combat.Hook},
		engine.Uppercut:  {Punch: combat.Uppercut},
		engine.Special:   {Punch: combat.Surge},
	} {
		game := &listener{}
		p := headless.Play(engine.Definition{New: func(*engine.Run) engine.Game { return game }}, headless.Options{})
		game.commands = nil
		p.Press(action, p.Now)
		p.Step()
		equal(t, action.String()+" at first", game.commands[0], want)
		equal(t, action.String()+" held", game.commands[1], combat.Command{Move: want.Move, Guard: want.Guard})
	}
}
