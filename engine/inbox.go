package engine

import "slices"

// inboxLimit bounds the presses kept while no frame runs.
const inboxLimit = 256

type edgeKind int

const (
	edgePress edgeKind = iota
	edgeRelease
	edgeTap
)

// An edge is one change of input, and when it happened.
type edge struct {
	kind   edgeKind
	action Action
	place  Point
	at     micros // which decides its tick
	early  micros // how far at has been pulled back from the stamp
}

// inbox holds edges, oldest first, until the tick of their timestamp.
type inbox struct {
	edges []edge
	seen  int // how many of edges a tick has had
}

func (b *inbox) add(e edge) {
	// A dropped release would leave its action held.
	if len(b.edges) < inboxLimit || e.kind == edgeRelease {
		b.edges = append(b.edges, e)
	}
}

// keepWithin pulls edges stamped after the frame's own timestamp, as browsers
// do stamp them, back to its last tick, so that this frame shows them.
func (b *inbox) keepWithin(now, lastTick micros) {
	for i := range b.edges {
		if b.edges[i].at > now {
			b.edges[i].at, b.edges[i].early = lastTick, b.edges[i].at-lastTick
		}
	}
}

// deliver applies the edges that happened by the end of a tick. A second
// press of one action is left for the next tick, so that it is not lost. It
// returns the stamp of the latest press or tap, or with none, the end of the tick.
func (b *inbox) deliver(in *Input, tickEnd micros, assists Assists) (pressedAt micros) {
	pressedAt = tickEnd
	for _, e := range b.edges[b.seen:] {
		player, action := in.handsFor(e.action), e.action.First()
		repeated := e.kind == edgePress && player.pressed[action] || e.kind == edgeTap && in.tapped
		if e.at > tickEnd || repeated {
			break
		}
		switch e.kind {
		case edgePress:
			player.press(action, assists)
		case edgeRelease:
			player.release(action)
		case edgeTap:
			in.tap, in.tapped = e.place, true
		}
		if e.kind == edgePress || e.kind == edgeTap {
			pressedAt = e.at + e.early
		}
		b.seen++
	}
	return pressedAt
}

func (b *inbox) clearSeen() {
	b.edges = slices.Delete(b.edges, 0, b.seen)
	b.seen = 0
}

func (b *inbox) clear() {
	b.edges = b.edges[:0]
	b.seen = 0
}
