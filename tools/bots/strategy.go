package bots

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// Strategy is a way to play that takes no judgement: a [Loop], a [Rule] or [Rules].
// It never makes a mistake, whatever the trial's [Skill].
type Strategy interface {
	// Player returns a player who follows it for one run.
	Player() Player
	// Describe gives it in words that a person could follow, with the usual keys.
	Describe(game engine.Definition) string
}

// Press is one timed key of a [Strategy].
type Press struct {
	Key   engine.Action
	After engine.Millis // the start of the loop, or noticing the rule's cue
	For   engine.Millis // how long it is kept down; zero for a tap
}

func (p Press) plan(from engine.Millis, hands *hands) {
	hands.plan(keystroke{at: from + p.After, action: p.Key, down: true})
	hands.plan(keystroke{at: from + p.After + max(p.For, tapLength), action: p.Key})
}

// Loop plays with its eyes shut: it keeps some keys down, and repeats some presses.
type Loop struct {
	Held    []engine.Action
	Every   engine.Millis
	Presses []Press // in order of time
	ByEar   bool    // whether "play by ear" is on, with its steps and its guard that stays up
}

// Player returns a player who follows the loop.
func (l Loop) Player() Player { return &looping{Loop: l} }

type looping struct {
	Loop
	next engine.Millis // when the loop next starts
}

func (l *looping) connect(_ engine.Definition, options *headless.Options, hands *hands) {
	if l.ByEar {
		options.Assists = options.Assists.PlayByEar()
	}
	Rules{takeFirstOffer()}.listen(options, hands)
}

func (l *looping) act(hands *hands) {
	if l.next == 0 {
		l.next = hands.Now()
		hands.Hold(l.Held...)
	}
	if l.next > hands.Now()+headless.FrameTime {
		return
	}
	for _, press := range l.Presses {
		press.plan(l.next, hands)
	}
	l.next += l.Every
}

// RuleDelay is how late a [Rule] notices its cues.
const RuleDelay engine.Millis = 250

// Rule gives one answer to one kind of event, and ignores everything else.
type Rule struct {
	On    []engine.Cue // any of them
	Press Press
	Held  engine.Action // throughout, if any
	ByEar bool          // whether "play by ear" is on, which also sounds the guide cues
}

// Player returns a player who follows the rule.
func (r Rule) Player() Player { return Rules{r}.Player() }

// Rules is several rules followed at once, such as one for each guard.
type Rules []Rule

// Player returns a player who follows the rules.
func (r Rules) Player() Player { return &ruled{rules: r} }

type ruled struct {
	rules Rules
	held  []engine.Action
}

func (r *ruled) connect(_ engine.Definition, options *headless.Options, hands *hands) {
	for _, rule := range r.rules {
		r.held = append(r.held, rule.Held)
		if rule.ByEar {
			options.Assists = options.Assists.PlayByEar()
		}
	}
	append(Rules{takeFirstOffer()}, r.rules...).listen(options, hands)
}

// takeFirstOffer keeps a strategy from waiting for ever at a choice between bouts, as no person would.
func takeFirstOffer() Rule {
	return Rule{On: []engine.Cue{duel.ChoiceCues()[0].Cue}, Press: Press{Key: engine.Left, After: 5 * engine.Second}}
}

func (r Rules) listen(options *headless.Options, hands *hands) {
	options.Platform.Play = func(sound engine.Playback) {
		for _, rule := range r {
			if slices.Contains(rule.On, sound.Spec.Cue) {
				rule.Press.plan(soundsAt(sound, hands)+RuleDelay, hands)
			}
		}
	}
}

func (r *ruled) act(hands *hands) { hands.Hold(r.held...) }
