package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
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

// enter begins the contender's entrance, if they have a line. It returns what to
// add to their introduction.
func (m *Match) enter() (spoken string) {
	person := m.contender().Person
	m.voiceCue = person.Voice()
	if tune := person.Tune(); tune != "" {
		m.Run.Emit(engine.Event{Cue: tune})
	}
	if person.Line() == "" {
		return ""
	}
	m.entering, m.partLeft = true, entranceTime
	return " “" + person.Line() + "”"
}

func (m *Match) entranceAge() engine.Millis { return entranceTime - m.partLeft }

// flourishing reports whether the contender has walked in, and is saying their line.
func (m *Match) flourishing() bool {
	return m.entering && m.entranceAge() >= walkedIn && m.entranceAge() < squaringUp
}

// runEntrance lets a punch, or a tap on the stage, skip to the end of an entrance.
func (m *Match) runEntrance(in *engine.Input) {
	if !m.entering {
		return
	}
	_, tapped := in.Tap()
	age := m.entranceAge()
	if (tapped || combat.CommandFrom(in).Punch != combat.NoPunch) && age > entranceLock && age < squaringUp {
		m.partLeft = entranceTime - squaringUp
		m.banner.left = min(m.banner.left, m.partLeft)
	}
	m.entering = m.partLeft > engine.Tick
}

// walkIn shows the contender on the way to their mark, where by the rules they
// already stand.
func (m *Match) walkIn(fighter art.Fighter) art.Fighter {
	if age := m.entranceAge(); m.entering && age < walkedIn {
		walked := age.Seconds() / walkedIn.Seconds()
		fighter.Aside, fighter.Lift = m.Bout.Room(combat.Opponent).Float()*(1-walked), fighter.Quirk.Hop(walked)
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
	art.Spotlight(c, them.X(), them.Look.Gloves.Mix(engine.White, 0.6))
	c.Restore()
}

func (m *Match) drawEntranceWords(c *engine.Canvas) {
	if !m.flourishing() {
		return
	}
	art.Bubble(c, m.contender().Person.Line(), m.Them().X.Float(), m.entranceAge()-walkedIn)
	c.Text("{jab} to skip", centreX, art.Floor+30, engine.TextStyle{Size: 24, MaxWidth: 190, Color: engine.White, Outline: true})
}
