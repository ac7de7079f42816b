// Package duel is the kit for games in which two boxers fight: rounds, a
// ladder of opponents, knockdowns and the count.
package duel

import (
	"cmp"
	"slices"

	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// Rules are what one duel game settles for itself.
type Rules struct {
	Venue  art.Venue
	Ladder []Contender // beat them all, in order, to win

	// Endless repeats the ladder, hitting harder each bout, until the player
	// falls. Having climbed it once still counts as victory.
	Endless bool
	// Resumes keeps the run at each win, so that a player who leaves can go on
	// from that bout. What the twist must carry over goes in [Match.Kept].
	Resumes bool

	Rounds    int           // in each bout; zero is one
	RoundTime engine.Millis // zero for no clock
	// Knockdowns is how many times in a bout each boxer may get up again.
	Knockdowns int
	// Surge gives both boxers a meter, charged by clean hits, that pays for
	// an unblockable punch.
	Surge bool
	// CallSlips gives the "slip now" cue for every punch, not only for a Surge.
	CallSlips bool
	NoRopes   bool // draw no ring, and so no referee
	NoReferee bool // draw none, even in a ring
	NoHealth  bool // nobody loses health, so the twist must decide each bout

	// OnPoints says that a verdict counts clean hits, and not their weight, so
	// that the review blames the same.
	OnPoints bool
	// Purse is the share of the points scored in a bout that a win pays again. Zero is half.
	Purse engine.Percent
	// Unscored leaves all the scoring to the twist.
	Unscored bool
	// Scripted says that the opponent's commands are not their own, so that the
	// player is told nothing of what they think.
	Scripted bool

	// Lesson has sparring's coach time the player, and tell [Hooks.Mistake]. A
	// count that reaches ten then starts again.
	Lesson bool

	// Versus, if set, offers the game to two players, and is the line that
	// tells them how to win. See [Match.Versus].
	Versus string
	// NoSparring leaves out the page on which to practise against any contender.
	NoSparring bool

	// Twist is called at the start of each run. The hooks it returns can
	// share variables of its own, which are then fresh for the run.
	Twist func(m *Match) Hooks

	silver int // the game's mark
}

// Hooks are where a game changes the fight. Any of them may be nil.
type Hooks struct {
	// BoutBegins may adjust the two fresh boxers, the ring and the venue.
	BoutBegins func()
	// Command may replace what the opponent has decided to do.
	Command func(decided combat.Command) combat.Command
	// Event is told of each thing that happens in the ring, once it is scored.
	Event func(event combat.Event)
	// Tick follows every tick of boxing.
	Tick func()
	// RoundEnds is called at the bell. After the last round it may Decide the
	// bout, which otherwise goes on knockdowns and health.
	RoundEnds func()
	// Decided is told who has won, as the verdict is given.
	Decided func(winner combat.Side)
	// BoutWon is called after the verdict, if another bout follows.
	BoutWon func()
	// Mistake is told, in a [Rules.Lesson], what was wrong with a defence, a counter
	// or a try at getting up. The verdict is [Early], [Late] or [Wrong].
	Mistake func(verdict engine.Cue, words string)
	// Reword may replace a fault that the kit has found: see [review.Tally].
	Reword func(fault review.Fault) review.Fault
	// Tip may replace the tip that the kit has drawn from the run.
	Tip func(drawn string) string

	// Report fills in the HUD fields that the game has added.
	Report func(hud *engine.HUD)
	// Behind draws behind the boxers. InFront draws in front of them, in place
	// of the venue's foreground.
	Behind, InFront func(c *engine.Canvas)
	// Pose may change how a boxer is drawn.
	Pose func(side combat.Side, fighter art.Fighter) art.Fighter
}

// Contender is one opponent.
type Contender struct {
	Person art.Person
	Style  ai.Style
	Health int
	Power  engine.Percent // damage dealt, before the difficulty's share
	Intro  string         // one line on how they fight
	Line   string         // said on entering, in place of the person's own
}

const comboWindow = 5 * engine.Second

// Define completes a game's Definition with the kit's controls, HUD and cues.
func Define(about engine.Definition, rules Rules) engine.Definition {
	about.Kit = "duel"
	about.Controls = append(controls(rules), about.Controls...)
	about.Cues = slices.Concat(cue.Fight(), cue.Replay(), characterCues(rules.Ladder), about.Cues)
	if rules.Endless {
		about.Cues = append(about.Cues, crowned())
	}
	about.Basics = append(cue.Basics(), about.Basics...)
	about.Crowd = true
	about.Moments = append(moments(rules), about.Moments...)
	about.ComboWindow = cmp.Or(about.ComboWindow, comboWindow)
	rules.silver = about.Medals.Silver
	if name := about.Name; !rules.NoSparring {
		about.Practice = func() engine.Definition { return defineSparring(name, rules) }
	}
	if rules.Versus != "" {
		about.Versus = defineVersus(about, rules)
	}
	about.HUD = append(fields(rules), about.HUD...)
	about.New = func(run *engine.Run) engine.Game { return engineGame{newMatch(run, rules, false)} }
	if rules.Lesson {
		about.Cues = append(about.Cues, findingCues()[early:]...)
		about.New = func(run *engine.Run) engine.Game { return newLesson(run, rules) }
	}
	return about
}

// ByEar returns the lines that teach a listener the plain duel.
func ByEar() []string {
	return []string{
		"Tap {right} until the pulse turns reedy: you are in reach.",
		"On a high chirp press {guard-high}. On a low buzz press {guard-low}.",
		"On the chime, punch: {jab} after a high punch, {hook} after a low one. When you hear panting, rest.",
		"A laugh or a cuckoo means that they are wide open: punch twice. A punch also skips their entrance.",
		"A short tune heralds their signature, and “Learn the sounds” gives each one away. " +
			"{status-them} says what they expect.",
	}
}

func controls(rules Rules) []engine.Control {
	list := combat.Controls(engine.Left, engine.Right, engine.GuardHigh, engine.GuardLow, engine.Slip,
		engine.Jab, engine.Cross, engine.Hook, engine.Uppercut)
	if rules.Surge {
		list = append(list, combat.Controls(engine.Special)...)
	}
	return list
}
