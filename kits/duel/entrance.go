package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/roster"
)

// An entrance is a walk from the edge of the ring, a flourish with a line of
// speech, and a moment to square up. These times count from its start.
const (
	walkedIn     engine.Millis = 900
	squaringUp   engine.Millis = 2900
	entranceTime engine.Millis = 3300
	// It cannot be skipped at first, lest a press meant for something else do it.
	entranceLock engine.Millis = 400
	lightsFade   engine.Millis = 300
)

// enter begins the contender's entrance, if they have one. It returns what to
// add to their introduction.
func (m *Match) enter() (spoken string) {
	character, has := m.character()
	if !has {
		return ""
	}
	person := m.contender().Person
	m.entering, m.partLeft = true, entranceTime
	m.voiceCue = roster.Voice(person)
	m.Run.Emit(engine.Event{Cue: roster.Tune(person)})
	return " “" + character.Line + "”"
}

func (m *Match) entranceAge() engine.Millis { return entranceTime - m.partLeft }

// runEntrance returns the contender's command between spells of boxing. During
// an entrance a punch, or a tap on the stage, skips to the end of it.
func (m *Match) runEntrance(in *engine.Input) combat.Command {
	if !m.entering {
		return combat.Command{}
	}
	_, tapped := in.Tap()
	age := m.entranceAge()
	if (tapped || combat.CommandFrom(in).Punch != combat.NoPunch) && age > entranceLock && age < squaringUp {
		m.partLeft = entranceTime - squaringUp
		m.banner.left = min(m.banner.left, m.partLeft)
	}
	m.entering = m.partLeft > engine.Tick
	return combat.Command{Showboat: age >= walkedIn && age < squaringUp}
}

// walkIn shows the contender on the way to their mark, where by the rules they
// already stand.
func (m *Match) walkIn(fighter art.Fighter) art.Fighter {
	if age := m.entranceAge(); m.entering && age < walkedIn {
		walker := *fighter.Boxer
		walker.X += (m.Bout.Ring.Right - walker.X) * engine.Fixed(walkedIn-age) / engine.Fixed(walkedIn)
		walker.Moving = walker.Facing
		fighter.Boxer, fighter.Lift = &walker, fighter.Quirk.Hop(age.Seconds()/walkedIn.Seconds())
	}
	return fighter
}

// lightEntrance puts the house lights down and a spot on the contender.
func (m *Match) lightEntrance(c *engine.Canvas, them art.Fighter) {
	if !m.entering {
		return
	}
	c.Save()
	c.Opacity(m.partLeft.Seconds() / lightsFade.Seconds())
	c.Cover(engine.Ink.Alpha(0.5))
	art.Spotlight(c, them.Boxer.X.Float(), them.Look.Gloves.Mix(engine.White, 0.6))
	c.Restore()
}

func (m *Match) drawEntranceWords(c *engine.Canvas) {
	age := m.entranceAge()
	if !m.entering || age < walkedIn || age >= squaringUp {
		return
	}
	character, _ := m.character()
	art.Bubble(c, character.Line, m.Them().X.Float(), age-walkedIn)
	c.Text(c.WithKeys("{jab} to skip"), centreX, art.Floor+26, engine.TextStyle{Size: 18, Color: engine.White, Outline: true})
}
