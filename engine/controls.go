package engine

import "slices"

const (
	// mostEdges bounds the presses kept while no frame runs.
	mostEdges = 256
	// stepTime is how long one tap walks for, with tap to step.
	stepTime Millis = 220
)

// Controls takes a platform's presses, and keeps each until the tick of its
// timestamp, when it becomes part of an [Input]. Timestamps are in
// milliseconds, on the same clock as the frames'.
type Controls struct {
	clock     *clock
	stage     *Stage
	assists   *Assists
	tapAction Action
	live      bool // whether a run is under way

	globals []edge // presses that the engine answers itself
	edges   []edge // the game's, oldest first
	seen    int    // how many of those a tick has had
	hands   [2]hands
}

type edgeKind int

const (
	edgePress edgeKind = iota
	edgeRelease
	edgeTap
)

// An edge is one change of input.
type edge struct {
	kind   edgeKind
	action Action
	place  Point
	stamp  micros // when it happened
	due    micros // which decides its tick
}

// Press reports that an action went down. Each Press needs its own Release.
func (c *Controls) Press(action Action, timestamp float64) {
	switch pressed := c.edgeAt(timestamp, edge{kind: edgePress, action: action}); {
	case !action.reachesGame():
		c.globals = append(c.globals, pressed)
	case c.hearsGameKeys() && len(c.edges) < mostEdges:
		c.edges = append(c.edges, pressed)
	}
}

// Release reports that an action came up. It is never dropped for want of
// room, which would leave the action held.
func (c *Controls) Release(action Action, timestamp float64) {
	if action.reachesGame() && c.hearsGameKeys() {
		c.edges = append(c.edges, c.edgeAt(timestamp, edge{kind: edgeRelease, action: action}))
	}
}

// Tap reports a click or touch, in CSS pixels from the canvas's top left.
func (c *Controls) Tap(cssX, cssY, timestamp float64) {
	place, onStage := c.stage.view.toStage(c.stage.size, cssX, cssY)
	if !onStage || !c.live || len(c.edges) >= mostEdges {
		return
	}
	c.edges = append(c.edges, c.edgeAt(timestamp, edge{kind: edgeTap, place: place}))
	if action := c.stage.marks.actionAt(place, c.tapAction); action != NoAction {
		c.Press(action, timestamp)
		c.Release(action, timestamp)
	}
}

// Hold reports that an action was already down when play began or resumed. It
// is held, but never pressed, and needs its own Release.
func (c *Controls) Hold(action Action) {
	if action.reachesGame() && c.live {
		c.hands[action.player()].holders[action.First()]++
	}
}

// ReleaseAll lets go of everything, for when releases may go unheard. A guard
// that an assist keeps up waits for no release, so it stays.
func (c *Controls) ReleaseAll() {
	c.edges, c.seen = c.edges[:0], 0
	for i := range c.hands {
		c.hands[i] = hands{keptGuard: c.hands[i].keptGuard}
	}
}

// hearsGameKeys reports whether a run is live, or may be once the next frame
// has answered the keys before this one.
func (c *Controls) hearsGameKeys() bool { return c.live || len(c.globals) > 0 }

func (c *Controls) edgeAt(timestamp float64, e edge) edge {
	var usable bool
	if e.stamp, usable = toMicros(timestamp); !usable {
		e.stamp = c.clock.now
	}
	e.due = e.stamp
	return e
}

// keepWithinFrame pulls edges stamped after the frame's own timestamp, as
// browsers do stamp them, back to its last tick, so that this frame shows them.
func (c *Controls) keepWithinFrame() {
	for i := range c.edges {
		if c.edges[i].due > c.clock.now {
			c.edges[i].due = c.clock.lastTickEnd()
		}
	}
}

// read returns the input of the tick that has just ended, and the stamp of its
// latest press or tap. A second press of one action is left for the next tick,
// so that it is not lost.
func (c *Controls) read() (in Input, pressedAt micros) {
	pressedAt = c.clock.tickEnd
	for _, e := range c.edges[c.seen:] {
		player, action := e.action.player(), e.action.First()
		repeated := e.kind == edgePress && in.players[player].pressed.has(action) || e.kind == edgeTap && in.tapped
		if e.due > c.clock.tickEnd || repeated {
			break
		}
		switch e.kind {
		case edgePress:
			c.hands[player].press(action, c.assists)
			in.players[player].pressed |= setOf(action)
			pressedAt = e.stamp
		case edgeRelease:
			c.hands[player].release(action)
		case edgeTap:
			in.tap, in.tapped, pressedAt = e.place, true, e.stamp
		}
		c.seen++
	}
	for i := range c.hands {
		in.players[i].held = c.hands[i].held() | in.players[i].pressed
		c.hands[i].stepLeft.CountDown()
	}
	return in, pressedAt
}

func (c *Controls) forgetSeen() { c.edges, c.seen = slices.Delete(c.edges, 0, c.seen), 0 }

// hands is what one player is keeping down, by themselves or with an assist.
type hands struct {
	holders   [actionCount]int // two keys can hold one action
	step      Action           // that a tap began
	stepLeft  Millis
	keptGuard Action
}

func (h *hands) press(action Action, assists *Assists) {
	h.holders[action]++
	h.keptGuard = NoAction
	switch {
	case assists.StickyGuard && (action == GuardHigh || action == GuardLow):
		h.keptGuard = action
	case assists.TapToStep && (action == Left || action == Right):
		h.step, h.stepLeft = action, stepTime
	}
}

func (h *hands) release(action Action) { h.holders[action] = max(h.holders[action]-1, 0) }

func (h *hands) held() (held actionSet) {
	for action := Left; action <= Special; action++ {
		if h.holders[action] > 0 || action == h.keptGuard || action == h.step && h.stepLeft > 0 {
			held |= setOf(action)
		}
	}
	return held
}
