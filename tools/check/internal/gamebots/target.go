package gamebots

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// punchKey returns the key of a lane: they run from the jab upwards.
func punchKey(lane int) engine.Action { return engine.Jab + engine.Action(lane) }

// columnAt returns the lane of something drawn at x.
func columnAt(x float64) int { return engine.Clamp(int(x-135)/230, 0, 2) }

// padWatcher clicks the pad with the shortest fuse, where it last saw it.
type padWatcher struct{ next engine.Millis }

func (w *padWatcher) See(glance bots.Glance, hands bots.Hands) {
	const pointingTime = 320
	pads := slices.DeleteFunc(slices.Clone(glance.Tags), func(tag engine.Tag) bool { return tag.Name != "fuse" })
	if len(pads) == 0 || hands.Now() < w.next {
		return
	}
	pad := slices.MinFunc(pads, func(a, b engine.Tag) int { return a.Value - b.Value })
	hands.Click(pad.X, pad.Y)
	w.next = hands.Now() + pointingTime
}

// rallyWatcher times the closing ring from how far it has closed so far.
type rallyWatcher struct {
	widest  engine.Tag
	seenAt  engine.Millis
	gap     int
	planned bool
	served  engine.Millis
}

func (w *rallyWatcher) See(glance bots.Glance, hands bots.Hands) {
	const enoughToJudge, serveGap = 40, 500 // pixels; ms
	ring, flying := glance.Find("meeting-ring")
	if !flying {
		if bag, ok := glance.Find("target"); ok && glance.At > w.served+serveGap {
			hands.Click(bag.X, bag.Y)
			w.served = hands.Now()
		}
		return
	}
	if ring.Value > w.gap {
		w.widest, w.seenAt, w.planned = ring, glance.At, false
	}
	w.gap = ring.Value
	if closed := w.widest.Value - ring.Value; !w.planned && closed >= enoughToJudge {
		w.planned = true
		left := (glance.At - w.seenAt) * engine.Millis(ring.Value) / engine.Millis(closed)
		hands.OnBeat(glance.At+left, punchKey(columnAt(ring.X)))
	}
}

// plateWatcher pounds an open plate until it sees it closing.
type plateWatcher struct{ next engine.Millis }

func (w *plateWatcher) See(glance bots.Glance, hands bots.Hands) {
	const punchGap = 200
	if plate, open := glance.Find("open-plate"); open && hands.Now() >= w.next {
		hands.Tap(punchKey(plate.Value))
		w.next = hands.Now() + punchGap
	}
}

// crateWatcher chips at the lowest crate, and swings heavy when the work below
// the line would take longer than the swing.
type crateWatcher struct {
	next   engine.Millis
	thrown [3][]engine.Millis // in each lane, and too lately to have been seen
}

func (w *crateWatcher) See(glance bots.Glance, hands bots.Hands) {
	const punchGap, heavyGap, worthASwing = 250, 900, 4
	line, _ := glance.Find("heavy-line")
	if hands.Now() < w.next {
		return
	}
	var unseen [3]int
	for lane := range w.thrown {
		w.thrown[lane] = slices.DeleteFunc(w.thrown[lane], func(at engine.Millis) bool { return at < glance.At })
		unseen[lane] = len(w.thrown[lane])
	}
	lowest, work := -1, 0
	for _, crate := range glance.Tags { // the lowest is drawn first
		lane := columnAt(crate.X)
		if crate.Name != "crate" {
			continue
		}
		left := crate.Value - unseen[lane]
		unseen[lane] = max(-left, 0)
		if left > 0 && lowest < 0 {
			lowest = lane
		}
		if left > 0 && crate.Y >= line.Y {
			work += left
		}
	}
	switch {
	case work >= worthASwing:
		hands.Tap(engine.Uppercut)
		w.next = hands.Now() + heavyGap
	case lowest >= 0:
		hands.Tap(punchKey(lowest))
		w.thrown[lowest] = append(w.thrown[lowest], hands.Now())
		w.next = hands.Now() + punchGap
	}
}
