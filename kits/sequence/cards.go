package sequence

import (
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const (
	cardPitch   = 108  // from one card to the next, at a scale of 1
	largestCard = 1.35 // the scale of cards that have room
	hintLift    = 108  // above the middle of the row
	underBanner = 36   // how far a break's cards drop, to clear it
	fuseDrop    = 116

	popTime engine.Millis = 200

	paper engine.Color = 0xfff6e0

	cardShape   engine.Shape = "M-38-60H38q10 0 10 10V50q0 10-10 10H-38q-10 0-10-10V-50q0-10 10-10Z"
	cardHead    engine.Shape = "M-38-60H38q10 0 10 10V2H-48V-50q0-10 10-10Z"
	keyCap      engine.Shape = "M-37 29H37q6 0 6 6V49q0 6-6 6H-37q-6 0-6-6V35q0-6 6-6Z"
	cardPattern engine.Shape = "M-40-52H40V52H-40ZM-36-48V48H36V-48Z" +
		"M-19-12C-19-38 21-38 20-12Q19-3 9 2Q5 4 5 11H-6Q-7-2 3-7Q9-10 9-15C8-24-8-24-8-12Z" +
		"M-7 24a7 7 0 1 0 14 0a7 7 0 1 0-14 0"
	cardTick engine.Shape = "M-32 2L-20-10-8 2 21-27 33-15-8 26Z"
	pointer  engine.Shape = "M0-10 16 9H-16Z"
)

// DrawCards paints the row of cards, with its hint above and its fuse below.
// In a break it shows the moves in play instead.
func (v View) DrawCards(c *engine.Canvas) {
	if v.Intro > 0 {
		return
	}
	d, row := v.drill, v.drill.rules.Row
	x, y := float64(row.Centre.X), float64(row.Centre.Y)
	if d.part == briefing {
		for i, move := range d.rules.Moves[:d.turn.Taught] {
			at, size := row.place(i, d.turn.Taught)
			drawFace(c, move, at, y+underBanner, size)
		}
		return
	}

	for i := range d.called {
		d.drawCard(c, i)
	}
	for i := d.called; i < len(d.turn.Cards); i++ {
		at, size := row.place(i, len(d.turn.Cards))
		drawSlot(c, at, y, size, row.Back)
	}
	if d.missed {
		// The card that was due comes to the top, to show what went wrong.
		at, size := row.place(d.slot(d.answered), len(d.turn.Cards))
		drawFace(c, d.due(), at, y, max(size, 1))
		style := engine.TextStyle{Size: 30, Color: engine.White, Outline: true, MaxWidth: 200}
		c.Text("It was this", at, y+hintLift, style)
	}

	hint, color := "", engine.White
	switch {
	case d.part == answering:
		hint, color = d.turn.Hint, engine.Gold
		drawFuse(c, x, y+fuseDrop, float64(row.Width)*0.7, float64(d.left)/float64(d.turn.Time))
	case d.part == calling && d.rules.Style != Chase:
		hint = "Remember..."
	}
	c.Text(hint, x, y-hintLift, engine.TextStyle{Size: 34, Color: color, Outline: true, MaxWidth: float64(row.Width)})
	if d.part == answering || d.open() && d.rules.Style == Chase {
		at, size := row.place(d.slot(d.answered), len(d.turn.Cards))
		c.Stamp(pointer, at, y+60*size+14, 1, engine.Gold)
		c.Tag("due", at, y, d.called-d.slot(d.answered)) // 1 for the newest card
	}
}

// place returns the middle and the scale of one card among several.
func (r Row) place(i, of int) (x, size float64) {
	pitch := min(float64(r.Width)/float64(of), cardPitch*largestCard)
	return float64(r.Centre.X) + pitch*(float64(i)-float64(of-1)/2), pitch / cardPitch
}

// drawCard paints one card that has been called.
func (d *drill) drawCard(c *engine.Canvas, i int) {
	row, move := d.rules.Row, d.turn.Cards[i]
	x, size := row.place(i, len(d.turn.Cards))
	y := float64(row.Centre.Y)
	newest, age := i == d.called-1, d.run.Now()-d.calledAt
	fresh := max(1-age.Seconds()/popTime.Seconds(), 0)
	if c.Viewer.Still {
		fresh = 0
	}
	if i < d.turn.Called && d.called > d.turn.Called {
		x += cardPitch * size * fresh * fresh // making room for the new one
	}

	switch style := d.rules.Style; {
	case d.slot(i) < d.answered:
		drawBack(c, cardTick, x, y, size, 0x1f9d58)
	case newest && (style != Recall || d.part == calling):
		drawFace(c, move, x, y, max(size, 1)*(1+0.2*fresh))
		if age < popTime && i >= d.turn.Called {
			c.Tag("new-card", x, y, int(move.Answer()))
		}
	case style == Chase:
		drawFace(c, move, x, y, size)
	default:
		drawBack(c, cardPattern, x, y, size, row.Back)
	}
}

// beginCard paints a blank card, and leaves the origin on it until Restore.
func beginCard(c *engine.Canvas, x, y, size float64, color engine.Color) {
	edge := engine.Ink
	if c.Viewer.HighContrast {
		edge = engine.White
	}
	c.Save()
	c.Translate(x, y)
	c.Scale(size, size)
	c.StrokeShape(cardShape, edge, 8)
	c.FillShape(cardShape, color)
}

// drawSlot marks the place of a card that is still to be called.
func drawSlot(c *engine.Canvas, x, y, size float64, color engine.Color) {
	c.Save()
	c.Translate(x, y)
	c.Scale(size, size)
	c.FillShape(cardShape, engine.Ink.Alpha(0.55))
	c.StrokeShape(cardShape, color.Mix(engine.White, 0.4), 3)
	c.Restore()
}

func drawBack(c *engine.Canvas, mark engine.Shape, x, y, size float64, color engine.Color) {
	beginCard(c, x, y, size, color)
	c.FillShape(mark, paper)
	c.Restore()
}

func drawFace(c *engine.Canvas, move Move, x, y, size float64) {
	face := &moves[move]
	beginCard(c, x, y, size, paper)
	c.FillShape(cardHead, face.color)
	if key := c.Viewer.Words.Say(face.key); strings.EqualFold(key, c.Viewer.Words.Say(face.name)) {
		// A touch button is named for its move, and once is enough.
		c.Text(face.name, 0, 31, engine.TextStyle{Size: 26, Color: engine.Ink, MaxWidth: 86})
	} else {
		c.Text(face.name, 0, 16, engine.TextStyle{Size: 19, Color: engine.Ink, MaxWidth: 86})
		c.FillShape(keyCap, engine.Ink)
		c.Text(face.key, 0, 43, engine.TextStyle{Size: 22, Color: engine.White, MaxWidth: 80})
	}
	if face.number == "" {
		c.Translate(0, -29)
	} else {
		c.Text(face.number, -25, -27, engine.TextStyle{Size: 52, Color: engine.Ink})
		c.Translate(19, -29)
	}
	c.FillShape(face.icon, engine.Ink)
	c.Restore()
}

func drawFuse(c *engine.Canvas, x, y, width, share float64) {
	color := engine.Gold
	if share < 0.3 {
		color = cue.Danger
	}
	c.Rect(x-width/2-3, y-3, width+6, 16, engine.Ink)
	c.Rect(x-width/2, y, width*min(share, 1), 10, color)
}
