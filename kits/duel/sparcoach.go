package duel

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// A press this many ticks after its moment is still taken to have been meant for it.
const (
	lateDefence = int(400 / engine.Tick)
	lateAnswer  = int(700 / engine.Tick)
)

// exchangeStage is how far an exchange has got.
type exchangeStage int

const (
	noExchange exchangeStage = iota
	incoming                 // their punch is on its way
	gotThrough               // and a late defence may yet come
	opening                  // it has failed, and may be countered
)

// exchange is one punch of the partner's, and what the player did about it. Its
// times are the tape's ticks, and zero is none.
type exchange struct {
	stage        exchangeStage
	told, impact int
	closes       int // when to stop waiting for a press
	delivery     combat.Delivery
	outcome      combat.Event
	caughtIn     combat.Phase // the player's, as it arrived

	defence, punch int // the latest press of each sort
	thrownBy       int // the press that began the player's latest punch
	refused        bool
	baited         bool // into punching at a held tell
}

// coach follows each exchange in sparring, and tells the player how they timed it.
type coach struct {
	match    *Match
	rerun    rerun
	attacked bool // or else the partner only takes punches

	exchange
	phase    combat.Phase // the player's, before this tick
	findings findings
	unsaid   string // a fault that was found with another punch coming
	notes    notes
}

// now is the tick that has just been run.
func (c *coach) now() int { return c.match.tape.length - 1 }

// listen takes what the player asks for on the tick that is about to run.
func (c *coach) listen(asked combat.Command) {
	tick := c.now() + 1
	c.rerun.asked[tick%tapeLength], c.phase = asked, c.match.You().Phase
	switch {
	case tick == 0:
	case asked.Slip || asked.Guard != combat.NoHeight && asked.Guard != c.rerun.yours(tick-1).Guard:
		c.defence = tick
	case asked.Punch != combat.NoPunch:
		c.punch = tick
	}
}

// see takes each event of the tick.
func (c *coach) see(event combat.Event) {
	switch yours := event.By == combat.Player; {
	case yours && event.Kind == combat.Thrown:
		c.thrownBy = c.punch
	case yours && event.Kind == combat.Refused:
		c.refused = true
	case yours && event.Resolved():
		c.seeYourPunch(event)
	case yours:
	case event.Kind == combat.Told:
		c.close()
		c.exchange = exchange{stage: incoming, told: c.now(), delivery: c.match.Them().Delivery}
	case event.Kind == combat.Caught:
		c.baited = true
	case event.Kind == combat.Feinted:
		c.conclude(noExchange, finding{words: "That was a feint."})
	case event.Resolved() && c.stage == incoming:
		c.seeTheirPunch(event)
	}
	c.review()
}

func (c *coach) seeYourPunch(event combat.Event) {
	first := finding{grade: inTime, words: "You beat them to the punch.", press: c.thrownBy}
	switch {
	case !c.attacked:
		c.conclude(noExchange, advantage(c.match.Run, c.match.Bout, event))
	case c.stage == opening:
		c.answer(event)
	case c.stage != incoming || !event.Clean() || c.match.You().Phase == combat.Stunned:
	case c.match.Them().Dazed:
		c.exchange = exchange{told: c.now(), closes: c.now() + lateAnswer} // that punch was no answer
		c.conclude(opening, first)
	default:
		c.delivery = combat.Delivery{} // the rest of the attack is off
		c.conclude(noExchange, first)
	}
}

func (c *coach) seeTheirPunch(event combat.Event) {
	c.outcome, c.impact, c.closes, c.caughtIn = event, c.now(), c.now()+lateDefence, c.phase
	switch failed := event.Kind == combat.Blocked || !event.Touched(); {
	case failed && c.match.You().Phase == combat.Stunned:
		c.conclude(noExchange, finding{grade: wrong, words: "Your guard broke: too tired."})
	case failed && c.delivery.Linked:
		c.conclude(noExchange, c.praise())
	case failed:
		c.conclude(opening, c.praise())
	case c.caughtPunching():
		c.conclude(noExchange, cmp.Or(c.mistimedPunch(), c.whyHit()))
	default:
		c.stage = gotThrough
		c.timeDefence()
	}
}

// tick follows the tick's events.
func (c *coach) tick() {
	you, them := c.match.You(), c.match.Them()
	_, punching := you.ImpactIn()
	switch {
	case !c.attacked && c.punch == c.now() && c.thrownBy != c.punch:
		if dropped := c.mistimedLink(); dropped.words != "" {
			c.add(dropped)
		}
	case c.stage == gotThrough && c.defence == c.now():
		c.timeDefence()
	case c.stage == opening && (them.Phase != combat.Idle || punching):
		c.closes = c.now() + lateAnswer
	case c.stage > incoming && c.now() >= c.closes:
		c.close()
	}
}

// timeDefence ends the exchange, if timing was all that was wrong with the latest guard or slip.
func (c *coach) timeDefence() {
	if mistimed := c.mistimedDefence(); mistimed.words != "" {
		c.conclude(noExchange, mistimed)
	}
}

// close gives whatever finding the exchange is still owed.
func (c *coach) close() {
	switch {
	case c.stage == gotThrough:
		c.conclude(noExchange, c.whyHit())
	case c.stage == opening && c.punch > 0:
		c.answer(combat.Event{})
	case c.stage == opening:
		c.stage = noExchange
		c.notes.countered.Note(false)
		c.review()
	}
}

// conclude gives the first finding on an exchange, with a word on the weakness
// of a signature, and moves on to a stage.
func (c *coach) conclude(next exchangeStage, first finding) {
	c.stage, c.findings = next, findings{first, {words: weaknessWords[c.delivery.Weakness]}}
	if c.match.Them().Dazed {
		c.findings[1] = finding{grade: inTime, words: "They are dazed!"}
	}
	c.tell(first, c.findings[1].words)
}

// answer ends an opening, given the outcome of the player's punch if it had one.
func (c *coach) answer(event combat.Event) {
	c.stage = noExchange
	c.notes.countered.Note(event.Kind == combat.Countered)
	c.add(c.judgeCounter(event))
}

// add gives the second finding on an exchange.
func (c *coach) add(second finding) {
	c.findings[1] = second
	c.tell(second, "")
}

// tell sounds and captions a finding at once. Speech would mask a tell, so with
// another punch coming it keeps the latest fault for later.
func (c *coach) tell(found finding, aside string) {
	if c.match.rules.Lesson {
		c.match.reportMistake(found)
		return
	}
	event := engine.Event{Cue: gradeLooks[found.grade].cue, Caption: found.words}
	switch busy := c.delivery.Linked || c.match.Them().Phase == combat.Tell; {
	case !busy:
		event.Say, c.unsaid = text.Join(found.words, aside, c.unsaid), ""
	case found.grade > inTime:
		c.unsaid = text.Fill("Before that: {$fault}", found.words)
	}
	c.match.Run.Emit(event)
	c.notes.add(found)
	c.review()
}

func (c *coach) review() {
	if !c.match.rules.Lesson { // which ends as any bout does
		c.match.Run.SetReview(c.notes.review(&c.match.tallies[combat.Player], c.attacked))
	}
}
