package duel

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Choice is one of the two things in an offer.
type Choice struct {
	Title, Detail string
	Sign          engine.Shape
	Take          func()
}

const (
	cueOffer  engine.Cue = "duel-offer"
	cueChosen engine.Cue = "duel-chosen"

	// An offer's keys are also the feet. So it takes no answer at first, nor
	// until the feet have been still for a moment, up to a limit.
	offerLock   engine.Millis = 1200
	stillFeet   engine.Millis = 600
	longestLock engine.Millis = 4000

	cardTop    = 170
	cardWidth  = 400
	cardHeight = 260
	cardShift  = 216 // from the centre of the stage to that of a card
)

type offer struct {
	prompt       string
	caption      string
	choices      [2]Choice
	age, opensAt engine.Millis
}

func (o *offer) open() bool { return o.prompt != "" }

func (o *offer) locked() bool { return o.age < o.opensAt }

// Offer holds the match until the player has taken one of two choices. Call
// it from RoundEnds or BoutWon, in a game that declares [ChoiceCues].
func (m *Match) Offer(prompt string, left, right Choice) {
	m.offer = offer{prompt: prompt, choices: [2]Choice{left, right}, opensAt: offerLock}
	m.offer.caption = text.Fill("Choose: {left} for {$first}, {right} for {$second}", left.Title, right.Title)
	m.Run.Emit(engine.Event{Cue: cueOffer, Say: text.Join(
		prompt,
		text.Fill("Press {left} for {$choice}: {$detail}.", left.Title, left.Detail),
		text.Fill("Press {right} for {$choice}: {$detail}.", right.Title, right.Detail),
	)})
}

// run reports whether a choice has just been taken.
func (o *offer) run(run *engine.Run, in *engine.Input) bool {
	o.age += engine.Tick
	tap, tapped := in.Tap()
	step := in.FirstPressed(engine.Left, engine.Right)
	if o.locked() && step != engine.NoAction {
		o.opensAt = engine.Clamp(o.age+stillFeet, o.opensAt, longestLock)
	}
	if o.locked() || step == engine.NoAction && !tapped {
		return false
	}
	chosen := o.choices[1]
	if step == engine.Left || tapped && tap.X < centreX {
		chosen = o.choices[0]
	}
	*o = offer{}
	chosen.Take()
	run.Emit(engine.Event{Cue: cueChosen, Caption: chosen.Title})
	return true
}

func (o *offer) draw(c *engine.Canvas) {
	c.Cover(engine.Ink.Alpha(0.7))
	c.Fit(cardTop+cardHeight/2, func() { o.drawCards(c) })
}

func (o *offer) drawCards(c *engine.Canvas) {
	c.Text(o.prompt, centreX, cardTop-44, engine.TextStyle{Size: 36, Color: engine.White, Outline: true, MaxWidth: 860})
	c.Save()
	if o.locked() {
		c.Opacity(0.45)
	}
	drawCard(c, o.choices[0], centreX-cardShift, "{left}", 0x3de0ff)
	drawCard(c, o.choices[1], centreX+cardShift, "{right}", 0xff5fa8)
	c.Restore()
	c.Tag("offer", centreX, cardTop, 0)
}

func drawCard(c *engine.Canvas, choice Choice, x float64, key string, color engine.Color) {
	const textWidth = cardWidth - 30
	c.RoundRect(x-cardWidth/2, cardTop, cardWidth, cardHeight, 18, color.Mix(engine.Ink, 0.8))
	c.Stroke(color, 5)
	c.Stamp(choice.Sign, x, cardTop+66, 2, color)
	heading := engine.TextStyle{Size: 32, Color: engine.White, Outline: true, MaxWidth: textWidth}
	c.Text(choice.Title, x, cardTop+144, heading)
	c.Text(choice.Detail, x, cardTop+182, engine.TextStyle{Size: 25, Color: engine.White, MaxWidth: textWidth})
	c.RoundRect(x-70, cardTop+208, 140, 38, 10, color)
	c.Text(key, x, cardTop+228, engine.TextStyle{Size: 24, Color: engine.Ink, MaxWidth: 124})
}

// ChoiceCues returns the cues that a game must declare if it makes an Offer.
func ChoiceCues() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: cueOffer, Role: engine.Signal, Caption: "Choose",
			Meaning: "Two notes that ask a question. Choose with left or right; there is no hurry.",
			Sign:    engine.SignDiamond, Color: engine.White,
			Sound: engine.Sound{
				{Wave: engine.Triangle, Hz: 494, Gain: 0.3, Hold: 60, Decay: 120},
				{Wave: engine.Triangle, Hz: 587, ToHz: 740, Gain: 0.3, Start: 200, Hold: 140, Decay: 200},
			},
		},
		{
			Cue: cueChosen, Role: engine.Signal, Caption: "Chosen",
			Meaning: "A warm chord. Your choice is made.",
			Sign:    engine.SignCheck, Color: engine.Gold,
			Sound: engine.Sound{
				{Wave: engine.Triangle, Hz: 349, Gain: 0.22, Hold: 100, Decay: 380},
				{Wave: engine.Triangle, Hz: 440, Gain: 0.2, Hold: 100, Decay: 380},
				{Wave: engine.Triangle, Hz: 523, Gain: 0.2, Hold: 100, Decay: 380},
			},
		},
	}
}
