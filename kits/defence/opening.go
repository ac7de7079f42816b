package defence

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// Closing warns that an opening is about to end.
const Closing engine.Cue = "defence-closing"

const (
	// The warning comes this long, and the reaction window, before an opening ends.
	closingMargin engine.Millis = 700
	withinReach                 = 106 * engine.One
	// What it costs to be still swinging when an opening ends.
	greedDamage               = 12 * engine.One
	greedStun   engine.Millis = 500

	// Standing idle for longer than this wastes about so much damage a second.
	hesitation engine.Millis = 800
	idleCost                 = 12 * engine.One
)

// opening is a spell in which the attacker is spent, and the player may punch.
type opening struct {
	length engine.Millis // zero when there is none
	idle   engine.Millis // of it, before the warning
	warned bool
	asked  bool // for the next punch, in waiting mode
}

func openingCues() []engine.CueSpec {
	return append(cue.Specs(cue.Opening, cue.Swing, cue.Hit, cue.TookCounter), engine.CueSpec{
		Cue: Closing, Role: engine.Threat, Caption: "Opening closes",
		Meaning: "A rising growl. They are coming round: finish your punch, and throw no more.",
		Sign:    engine.SignPause, Color: cue.Warning, Rumble: 20,
		Sound: engine.Sound{
			{Wave: engine.Sawtooth, Hz: 110, ToHz: 440, Gain: 0.3, Hold: 380, Decay: 120},
			{Wave: engine.Square, Hz: 165, ToHz: 660, Gain: 0.1, Hold: 380, Decay: 120},
		},
	})
}

// Open leaves the attacker defenceless for a time. Call it from [Twist.Rest].
// A player who is still punching when it ends is caught.
func (d *Drill) Open(length engine.Millis) {
	d.opening = opening{length: length}
	d.Wait = length
	d.Emit(cue.Opening, combat.Opponent, "GASSED!")
}

// Opened reports whether the player may punch.
func (d *Drill) Opened() bool { return d.length > 0 }

func (d *Drill) closingLead() engine.Millis { return closingMargin + d.Run.Difficulty.ReactionWindow }

// spendOpening runs one tick of an opening, and returns the player's command.
func (d *Drill) spendOpening(in *engine.Input) combat.Command {
	// The attacker sags where they stand, so that every punch reaches.
	d.Them.Stamina, d.Them.X = 0, d.Them.X+(d.mark()+withinReach-d.Them.X)/(settling/2)
	swinging := d.You.Punch != combat.NoPunch
	switch {
	case d.Wait <= engine.Tick:
		d.closeOpening(swinging)
		return combat.Command{}
	case d.Wait <= d.Run.Allow(d.closingLead()):
		if !d.warned {
			d.warned = true
			d.Emit(Closing, combat.Opponent, "")
		}
	case swinging:
		d.asked = false
	case d.asked:
		d.idle += engine.Tick
	default:
		d.asked = true
		d.Run.AwaitAnswer(engine.Jab, engine.Cross, engine.Hook, engine.Uppercut)
	}
	return combat.Command{Punch: combat.CommandFrom(in).Punch}
}

func (d *Drill) closeOpening(swinging bool) {
	if d.idle > max((d.length-d.closingLead())/2, hesitation) {
		d.Waste(idleOpening, idleCost*engine.Fixed(d.idle)/engine.Fixed(engine.Second))
	}
	d.opening, d.Them.Stamina = opening{}, combat.FullStamina
	if !swinging {
		d.You.Stand() // forgets a buffered punch
		return
	}
	d.hurt = true
	d.Run.BreakCombo()
	d.You.Stun(greedStun)
	d.Hurt(caughtSwinging, engine.Scale(greedDamage, d.Them.Power))
	d.Attack(false)
	// The answer is too quick to see coming: only its follow-through is shown.
	d.Them.Stand()
	d.Them.Phase, d.Them.Punch, d.Them.Timer, d.Them.Length = combat.Recovery, combat.Cross, greedStun, greedStun
	d.Emit(cue.TookCounter, combat.Player, "")
}

func (d *Drill) drawOpening(c *engine.Canvas) {
	const x, y = 690, 214
	label, color := "PUNCH!", cue.Good
	if d.warned {
		label, color = "FINISH UP!", cue.Warning
	}
	const width, height = 240, 20
	c.Rect(x-width/2-4, y-4, width+8, height+8, engine.Ink)
	c.Rect(x-width/2, y, width*geom.Unit(d.Wait.Seconds()/d.length.Seconds()), height, color)
	c.Text(label, x, y-24, engine.TextStyle{Size: 28, Color: color, Outline: true, MaxWidth: 320})
	keys := "Mix {jab} {cross} {hook} {uppercut}"
	c.Text(keys, x, y+46, engine.TextStyle{Size: 28, Color: engine.White, Outline: true, MaxWidth: 320})
}
