package duel

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

const centreX = engine.StageWidth / 2

// overRing is where a sign goes that belongs to neither boxer.
var overRing = engine.Point{X: centreX, Y: art.TopY}

type banner struct {
	title, subtitle string
	left, life      engine.Millis
}

func (m *Match) show(title, subtitle string, life engine.Millis) {
	m.banner = banner{title: title, subtitle: subtitle, left: life, life: life}
}

// Draw paints the layers from the bottom up.
func (m *Match) Draw(c *engine.Canvas) {
	if m.replay.playing {
		m.replay.draw(c)
		return
	}
	you, them := m.fighters(c)
	m.drawBack(c)
	m.lightEntrance(c, them)
	art.DrawPair(c, you, them)
	if m.hooks.InFront != nil {
		m.hooks.InFront(c)
	} else {
		m.Venue.DrawFront(c)
	}
	m.tag(c)
	if c.Viewer.Inspecting && m.opponent != nil {
		c.Note("gap", strconv.Itoa(m.Bout.Gap().Whole()))
		m.opponent.Inspect(c.Note)
	}

	art.NameTag(c, m.nameShown(c, combat.Player), you.X(), you.Look.Gloves)
	art.NameTag(c, m.nameShown(c, combat.Opponent), them.X(), them.Look.Gloves)

	if b := m.banner; b.left > 0 {
		if anyoneDown(&m.Bout) { // it would lie across them
			b.subtitle = ""
		}
		art.Banner(c, b.title, b.subtitle, b.life-b.left, b.life)
	}
	m.drawEntranceWords(c)
	if m.part == counting {
		m.drawCount(c)
	}
	if m.offer.open() {
		m.offer.draw(c)
	}
}

func (m *Match) drawBack(c *engine.Canvas) {
	m.Venue.DrawBack(c)
	if !m.rules.NoRopes {
		m.Venue.DrawRing(c)
	}
	if m.hooks.Behind != nil {
		m.hooks.Behind(c)
	}
}

func (m *Match) nameShown(c *engine.Canvas, side combat.Side) string {
	if side == combat.Player && !m.versus {
		return art.PlayerName(c)
	}
	return m.Name(side)
}

func (m *Match) fighters(c *engine.Canvas) (you, them art.Fighter) {
	return m.fighter(combat.Player, art.Player(c)), m.fighter(combat.Opponent, art.Rival(c, m.contender().Person))
}

func (m *Match) fighter(side combat.Side, look art.Look) art.Fighter {
	fighter := art.Fighter{Look: look, Boxer: &m.Bout.Boxers[side], Gap: m.Bout.Gap(), Aside: m.drift.of(side)}
	if side == combat.Opponent {
		fighter.Quirk = m.quirk()
		fighter = m.walkIn(fighter)
	}
	if m.hooks.Pose != nil {
		return m.hooks.Pose(side, fighter)
	}
	return fighter
}

// tag names what the boxers' poses show, for a bot that plays by sight.
func (m *Match) tag(c *engine.Canvas) {
	you, them := m.You(), m.Them()
	c.Tag("player", you.X.Float(), art.Floor, int(you.Phase))
	c.Tag("opponent", them.X.Float(), art.Floor, int(them.Phase))
	c.Tag("opponent-guard", them.X.Float(), art.HeadY, int(them.Guard))
}

// drawCount letters the count on whichever side of the ring has more room.
func (m *Match) drawCount(c *engine.Canvas) {
	x := 700.0
	if (m.You().X + m.Bout.Gap()/2).Whole() > centreX {
		x = engine.StageWidth - x
	}
	if number := m.count.number; number > 0 {
		c.Circle(x, 166, 72, engine.Ink.Alpha(0.85))
		swell := 1 + 0.5*max(m.count.beatLeft.Seconds()/countBeat.Seconds()-0.75, 0)*4
		c.Save()
		c.Translate(x, 170)
		c.Scale(swell, swell)
		c.Text(strconv.Itoa(number), 0, 0, engine.TextStyle{Size: 110, Color: engine.White, Outline: true})
		c.Restore()
	}
	for side, presses := range m.count.presses {
		if presses == 0 {
			continue
		}
		const barWidth, y = 280, 256
		if m.versus { // each player looks to their own side
			x = [...]float64{combat.Player: 230, combat.Opponent: engine.StageWidth - 230}[side]
		}
		owed := float64(presses) / float64(pressesToRise*m.falls[side])
		c.Text(m.risingHint(combat.Side(side)), x, y, engine.TextStyle{Size: 32, Color: engine.Gold, Outline: true, MaxWidth: 430})
		c.RoundRect(x-barWidth/2-4, y+26, barWidth+8, 24, 6, engine.Ink)
		c.Stroke(engine.White, 2)
		c.Rect(x-barWidth/2, y+30, barWidth*(1-owed), 16, engine.Gold)
	}
}
