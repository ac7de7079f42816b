package duel

import (
	"cmp"
	"unicode/utf8"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// The panel lies under the boxers' names, so it can never cover a tell.
const (
	panelTop, panelBottom = 518, 720

	findingY            = panelTop + 28
	laneLeft, laneRight = 112, 944
	theirLaneTop        = panelTop + 56
	laneHeight, laneGap = 46, 6
	yourLaneTop         = theirLaneTop + laneHeight + laneGap
	legendY             = panelBottom - 22

	tickWidth  = float64(laneRight-laneLeft) / float64(timelineLength)
	rulerEvery = int(100 / engine.Tick)

	laneColor engine.Color = 0x2a2140
)

// Each thing that a boxer does has a shape of its own, as well as a colour.
var doingLooks = [...]struct {
	name  string
	color engine.Color
}{
	guardingHigh: {"Guard", engine.White},
	guardingLow:  {"", engine.White},
	telling:      {"Tell", cue.Charged},
	startingUp:   {"Startup", engine.Gold},
	striking:     {"Active", cue.Danger},
	recovering:   {"Recovery", 0x5c9dff},
	slipping:     {"Slip", cue.Good},
	stunned:      {"Stun", cue.Warning},
}

func drawPanel(c *engine.Canvas, t *timeline, said *findings) {
	t.drawLane(c, combat.Opponent, "Them", theirLaneTop)
	t.drawLane(c, combat.Player, "You", yourLaneTop)
	drawLegend(c)
	for _, found := range said {
		t.drawPress(c, found)
	}
	switch first, second := said[0], said[1]; {
	case first.words != "" && second.words != "":
		drawFinding(c, first, 0, centreX)
		drawFinding(c, second, centreX, centreX)
	case first.words != "" || second.words != "":
		drawFinding(c, cmp.Or(first, second), 0, engine.StageWidth)
	}
}

func drawFinding(c *engine.Canvas, said finding, left, width float64) {
	look := gradeLooks[said.grade]
	c.Stamp(look.sign, left+32, findingY, 0.8, look.color)
	style := engine.TextStyle{Size: 34, Color: look.color, Align: engine.AlignLeft, MaxWidth: width - 72}
	c.Text(said.words, left+60, findingY, style)
}

func (t *timeline) x(tick int) float64 { return laneLeft + float64(tick-t.start)*tickWidth }

func (t *timeline) drawLane(c *engine.Canvas, side combat.Side, name string, top float64) {
	style := engine.TextStyle{Size: 30, Color: engine.White, MaxWidth: laneLeft - 32}
	c.Text(name, laneLeft/2, top+laneHeight/2, style)
	c.Rect(laneLeft, top, laneRight-laneLeft, laneHeight, laneColor)
	c.BeginPath()
	for tick := rulerEvery; tick < timelineLength; tick += rulerEvery {
		c.MoveTo(t.x(t.start+tick), top)
		c.LineTo(t.x(t.start+tick), top+laneHeight)
	}
	c.Stroke(engine.Ink, 2)
	for from := t.start; from < t.end; {
		to := t.spanEnd(side, from)
		drawDoing(c, t.at(side, from), t.x(from), top, t.x(to), top+laneHeight)
		from = to
	}
}

// drawDoing draws a punch as a hill: a rise for its startup, a block for its
// active time, and a fall for its recovery.
func drawDoing(c *engine.Canvas, what doing, left, top, right, bottom float64) {
	color, height := doingLooks[what].color, bottom-top
	ramp := func(leftTop, rightTop float64) {
		c.BeginPath()
		c.MoveTo(left, bottom)
		c.LineTo(left, leftTop)
		c.LineTo(right, rightTop)
		c.LineTo(right, bottom)
		c.Fill(color)
	}
	switch what {
	case guardingHigh:
		c.Rect(left, top, right-left, height/5, color)
	case guardingLow:
		c.Rect(left, bottom-height/5, right-left, height/5, color)
	case telling:
		for x := left; x < right; x += 18 {
			c.Rect(x, top+height/3, min(11, right-x), height/3, color)
		}
	case startingUp:
		ramp(bottom-height/8, top+height/4)
	case striking:
		c.Rect(left, top, right-left, height, color)
	case recovering:
		ramp(top+height/4, bottom-height/8)
	case slipping:
		c.RoundRect(left+2, top+3, max(right-left-4, 1), height-6, height/4, color.Alpha(0.15))
		c.Stroke(color, 5)
	case stunned:
		c.BeginPath()
		c.MoveTo(left, top+height/2)
		for x, y := left+5, top+height/6; x < right; x, y = x+10, top+bottom-y {
			c.LineTo(x, y)
		}
		c.Stroke(color, 5)
	}
}

// drawLegend shares one row among the names, by their lengths in the player's language.
func drawLegend(c *engine.Canvas) {
	const swatch, widestLetter, padding, roomForNames = 32, 14, 20, 536
	var letters [len(doingLooks)]float64
	all := 0.0
	for what, look := range doingLooks {
		letters[what] = float64(utf8.RuneCountInString(c.Viewer.Words.Say(look.name)))
		all += letters[what]
	}
	x, perLetter := 18.0, min(widestLetter, roomForNames/all)
	for what, look := range doingLooks {
		if look.name == "" {
			continue
		}
		width := perLetter * letters[what]
		drawDoing(c, doing(what), x, legendY-13, x+swatch, legendY+13)
		style := engine.TextStyle{Size: 26, Color: engine.White, Align: engine.AlignLeft, MaxWidth: width}
		c.Text(look.name, x+swatch+6, legendY, style)
		x += swatch + 6 + width + padding
	}
}

// drawPress marks a key press in the player's lane, with an arrow to where it
// would have worked.
func (t *timeline) drawPress(c *engine.Canvas, said finding) {
	if said.press == 0 || said.press < t.start || said.press >= t.start+timelineLength {
		return
	}
	const y = yourLaneTop + laneHeight/2
	from, color := t.x(said.press), gradeLooks[said.grade].color
	if said.by != 0 {
		to := engine.Clamp(t.x(said.press+said.by), laneLeft, laneRight)
		for _, line := range [...]struct {
			color engine.Color
			width float64
		}{{engine.Ink, 11}, {color, 5}} {
			c.Line(from, y, to, y, line.color, line.width)
			c.Line(to, theirLaneTop, to, yourLaneTop+laneHeight, line.color, line.width)
		}
	}
	c.Stamp(engine.SignDiamond, from, y, 0.75, engine.White)
}
