package engine

import (
	"cmp"
	"math"
)

const (
	mostLabels = 8
	signLife   = 0.42 // seconds
	wordLife   = 0.8
	heldAge    = 0.12 // by which a label has settled
	// Signs with no place of their own take turns in a row above the captions.
	traySlots   = 4
	traySpacing = 56
	trayHeight  = 84
	// A callout rises from just above its event, and replaces any this near.
	calloutLift   = 52
	calloutRise   = 24 // a second
	calloutWidth  = 260
	calloutHeight = 44
)

// A label is an event's sign and its callout.
type label struct {
	spec         *CueSpec
	callout      string
	x, y         float64 // of the sign
	wordX, wordY float64 // of the callout
	age          float64
	inTray       bool // x then counts from the edge of what is shown
}

// labels is a fixed pool. A new one replaces the oldest.
type labels struct {
	pool     [mostLabels]label
	next     int
	nextTray int
}

func (l *labels) add(spec *CueSpec, event *Event, stage Size) {
	added := label{spec: spec, callout: cmp.Or(event.Callout, spec.Callout)}
	if spec.Sign == "" && added.callout == "" {
		return
	}
	added.x, added.y = float64(event.At.X), float64(event.At.Y)
	if added.inTray = event.At == (Point{}); added.inTray {
		added.x = float64(traySpacing * (1 + l.nextTray))
		added.y = float64(stage.Height - trayHeight)
		l.nextTray = (l.nextTray + 1) % traySlots
	}
	added.wordX, added.wordY = added.x, added.y-calloutLift
	if event.CalloutAt != (Point{}) {
		added.wordX, added.wordY = float64(event.CalloutAt.X), float64(event.CalloutAt.Y)
	}
	added.wordX = Clamp(added.wordX, calloutWidth/2, float64(stage.Width-calloutWidth/2))
	for i := range l.pool {
		old := &l.pool[i]
		overlaps := math.Abs(old.wordX-added.wordX) < calloutWidth && math.Abs(old.wordY-added.wordY) < calloutHeight
		if overlaps && added.callout != "" {
			old.callout = ""
		}
	}
	l.pool[l.next] = added
	l.next = (l.next + 1) % mostLabels
}

func (l *labels) advance(seconds float64, holding bool) {
	for i := range l.pool {
		if shown := &l.pool[i]; holding && shown.age <= heldAge {
			shown.age = min(shown.age+seconds, heldAge)
		} else {
			shown.age += seconds
		}
	}
}

func (l *labels) draw(c *Canvas) {
	for i := range mostLabels {
		if shown := &l.pool[(l.next+i)%mostLabels]; shown.spec != nil {
			shown.drawSign(c)
			shown.drawCallout(c)
		}
	}
}

func (l *label) drawSign(c *Canvas) {
	if l.age < signLife && l.spec.Sign != "" {
		x := l.x
		if l.inTray {
			x += c.camera.left
		}
		c.Stamp(l.spec.Sign, x, l.y, pop(l.age, signLife), l.spec.Color)
		c.Tag(string(l.spec.Cue), x, l.y, int(l.age*1000))
	}
}

func (l *label) drawCallout(c *Canvas) {
	if l.age >= wordLife || l.callout == "" {
		return
	}
	size := pop(l.age, wordLife)
	c.Save()
	x := Clamp(l.wordX, c.camera.left+calloutWidth/2, c.camera.left+c.camera.width-calloutWidth/2)
	c.Translate(x, l.wordY-l.age*calloutRise)
	c.Scale(size, size)
	c.Text(l.callout, 0, 0, TextStyle{Size: 34, Color: l.spec.Color, Outline: true, MaxWidth: calloutWidth})
	c.Restore()
}

// pop is the scale of something that lands large, settles, and shrinks away.
func pop(age, life float64) float64 {
	const settle, vanish = 0.1, 0.12
	return (1 + 0.5*max(1-age/settle, 0)) * min((life-age)/vanish, 1)
}
