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

// otherLanes returns the keys to which a wrong choice of lane may stray.
func otherLanes(lane int) []engine.Action {
	return bots.Others(punchKey(lane), engine.Jab, engine.Cross, engine.Hook)
}

// padWatcher punches the column of the pad with the shortest fuse. It leaves a
// pad alone until it has had time to see what its punch did.
type padWatcher struct {
	next   engine.Millis
	thrown map[[2]int]engine.Millis // by column and height
}

func (w *padWatcher) See(glance bots.Glance, hands bots.Hands) {
	const punchGap = 320
	if hands.Now() < w.next {
		return
	}
	place := func(pad engine.Tag) [2]int { return [2]int{columnAt(pad.X), int(pad.Y)} }
	pads := slices.DeleteFunc(slices.Clone(glance.Tags), func(tag engine.Tag) bool {
		return tag.Name != "fuse" || glance.At < w.thrown[place(tag)]+punchGap
	})
	if len(pads) == 0 {
		return
	}
	pad := slices.MinFunc(pads, func(a, b engine.Tag) int { return a.Value - b.Value })
	hands.Hurry(punchKey(columnAt(pad.X)), otherLanes(columnAt(pad.X))...)
	w.thrown[place(pad)], w.next = hands.Now(), hands.Now()+punchGap
}

// rallyWatcher clicks the bag at rest, and times its return by the closing ring.
type rallyWatcher struct {
	ring   closing
	served engine.Millis
}

func (w *rallyWatcher) See(glance bots.Glance, hands bots.Hands) {
	const serveGap = 500
	ring, flying := glance.Find("meeting-ring")
	if !flying {
		if bag, ok := glance.Find("target"); ok && glance.At > w.served+serveGap {
			if w.served = hands.Now(); hands.Choose(engine.Cross) != engine.NoAction {
				hands.Click(bag.X, bag.Y)
			}
		}
		return
	}
	if at, sure := w.ring.follow(glance.At, float64(ring.Value), hands.Skill()); sure {
		hands.OnBeat(at, punchKey(columnAt(ring.X)), otherLanes(columnAt(ring.X))...)
	}
}

// plateWatcher pounds an open plate until it sees it closing. Only the first
// punch is a choice: the rest repeat it.
type plateWatcher struct {
	pounding bool
	next     engine.Millis
}

func (w *plateWatcher) See(glance bots.Glance, hands bots.Hands) {
	const punchGap = 200
	plate, open := glance.Find("open-plate")
	switch {
	case !open:
		w.pounding = false
	case !w.pounding:
		hands.Hurry(punchKey(plate.Value), otherLanes(plate.Value)...)
		w.pounding, w.next = true, hands.Now()+punchGap
	case hands.Now() >= w.next:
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
	const punchGap, heavyGap, heavyBlows, worthASwing = 250, 900, 2, 4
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
			work += min(left, heavyBlows)
		}
	}
	switch {
	case work >= worthASwing:
		hands.Hurry(engine.Uppercut, engine.Jab, engine.Cross, engine.Hook)
		w.next = hands.Now() + heavyGap
	case lowest >= 0:
		hands.Hurry(punchKey(lowest), otherLanes(lowest)...)
		w.thrown[lowest] = append(w.thrown[lowest], hands.Now())
		w.next = hands.Now() + punchGap
	}
}
