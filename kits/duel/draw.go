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

// picture paints a Match, and changes nothing.
type picture struct{ *Match }

// Draw paints the match, or its replay.
func (g engineGame) Draw(c *engine.Canvas) {
	if c.Viewer.Inspecting {
		g.inspect(c)
	}
	if g.replay.playing {
		g.replay.draw(c)
	} else {
		picture(g).draw(c)
	}
}

// draw paints the layers from the bottom up.
func (p picture) draw(c *engine.Canvas) {
	you, them := p.fighters(c)
	c.Follow(p.subject(you.X(), them.X()))
	p.drawBack(c)
	p.entrance.light(c, &p.frame, them)
	p.drawBoxers(c, you, them)
	if p.hooks.InFront != nil {
		p.hooks.InFront(c)
	} else {
		p.Venue.DrawFront(c)
	}
	p.tag(c)

	art.NameTag(c, p.nameShown(c, combat.Player), you.X(), you.Look.Gloves)
	art.NameTag(c, p.nameShown(c, combat.Opponent), them.X(), them.Look.Gloves)
	banner := p.frame.Banner
	if anyoneDown(&p.Bout) { // it would lie across them
		banner.Line = ""
	}
	banner.Draw(c)
	p.entrance.drawWords(c, &p.frame, p.Them().X.Float())
	if p.part == counting {
		c.Fit(0, func() { p.drawCount(c) })
	}
	if p.offer.open() {
		p.offer.draw(c)
	}
}

// subject is where a phone looks: between the boxers, but never away from the player.
func (p picture) subject(you, them float64) float64 {
	const farthestFromYou, pastTheSpeaker = 210, 60
	switch {
	case p.offer.open():
		return centreX
	case p.entrance.flourishing(&p.frame):
		return them + pastTheSpeaker
	}
	return min((you+them)/2, you+farthestFromYou)
}

func (p picture) drawBack(c *engine.Canvas) {
	p.Venue.DrawBack(c)
	if !p.rules.NoRopes {
		p.Venue.DrawRing(c)
	}
	if p.hooks.Behind != nil {
		p.hooks.Behind(c)
	}
}

func (p picture) nameShown(c *engine.Canvas, side combat.Side) string {
	if side == combat.Player && !p.versus {
		return art.PlayerName(c)
	}
	return p.Name(side)
}

func (p picture) fighters(c *engine.Canvas) (you, them art.Fighter) {
	return p.fighter(combat.Player, art.Player(c)), p.fighter(combat.Opponent, art.Rival(c, p.rival.person))
}

func (p picture) fighter(side combat.Side, look art.Look) art.Fighter {
	fighter := art.Fighter{Look: look, Boxer: &p.Bout.Boxers[side], Gap: p.Bout.Gap(), Aside: p.drift.of(side)}
	if side == combat.Opponent && !p.versus {
		fighter.Quirk = p.ladder.contender().Person.Quirk()
		p.entrance.walkIn(&p.frame, &fighter, p.Bout.Room(side).Float())
	}
	if p.hooks.Pose != nil {
		return p.hooks.Pose(side, fighter)
	}
	return fighter
}

// tag names what the boxers' poses show, for a bot that plays by sight.
func (p picture) tag(c *engine.Canvas) {
	you, them := p.You(), p.Them()
	c.Tag("player", you.X.Float(), art.Floor, int(you.Phase))
	c.Tag("opponent", them.X.Float(), art.Floor, int(them.Phase))
	c.Tag("opponent-guard", them.X.Float(), art.HeadY, int(them.Guard))
}

// drawCount letters the count on whichever side of the ring has more room.
func (p picture) drawCount(c *engine.Canvas) {
	x := 700.0
	if (p.You().X + p.Bout.Gap()/2).Whole() > centreX {
		x = engine.StageWidth - x
	}
	if number := p.count.number; number > 0 {
		c.Circle(x, 166, 72, engine.Ink.Alpha(0.85))
		swell := 1 + 0.5*max(p.count.beatLeft.Seconds()/countBeat.Seconds()-0.75, 0)*4
		c.Save()
		c.Translate(x, 170)
		c.Scale(swell, swell)
		c.Text(strconv.Itoa(number), 0, 0, engine.TextStyle{Size: 110, Color: engine.White, Outline: true})
		c.Restore()
	}
	for side, presses := range p.count.presses {
		if presses == 0 {
			continue
		}
		const barWidth, y = 280, 256
		if p.versus { // each player looks to their own side
			x = [...]float64{combat.Player: 230, combat.Opponent: engine.StageWidth - 230}[side]
		}
		owed := float64(presses) / float64(pressesToRise*p.falls[side])
		style := engine.TextStyle{Size: 32, Color: engine.Gold, Outline: true, MaxWidth: 430}
		c.Text(risingHint(combat.Side(side), p.versus), x, y, style)
		c.RoundRect(x-barWidth/2-4, y+26, barWidth+8, 24, 6, engine.Ink)
		c.Stroke(engine.White, 2)
		c.Rect(x-barWidth/2, y+30, barWidth*(1-owed), 16, engine.Gold)
	}
}

const driftTime engine.Millis = 420

// drift shows the boxers on their way back to their marks, where by the rules
// they already stand.
type drift struct {
	from   [2]engine.Fixed // relative to the marks
	left   engine.Millis
	before combat.Bout // as they were sent back
}

// toMarks sends the boxers back, and stands up whoever is down.
func (d *drift) toMarks(bout *combat.Bout) {
	d.before = *bout
	bout.BoxOn()
	for side := range bout.Boxers {
		d.from[side] = d.before.Boxers[side].X - bout.Boxers[side].X
	}
	d.left = driftTime
}

func (d *drift) of(side combat.Side) float64 {
	left := d.left.Seconds() / driftTime.Seconds()
	return d.from[side].Float() * left * left
}
