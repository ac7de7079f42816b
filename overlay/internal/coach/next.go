package coach

import (
	"cmp"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// Step is the thing to do after a result. The zero value is none.
type Step struct {
	Label string
	// Path leads from the site's root to a page. With none, the step is this game again, on Level.
	Path    string
	Level   engine.Level
	OnStart bool // the start key takes it
}

// Situation is a result, and all that bears on what should follow it.
type Situation struct {
	Game   engine.Definition
	Result engine.Result
	Notes  Notes // with the result in them
	// LevelIsSet says that the difficulty is not the player's to change here, as in a challenge.
	LevelIsSet bool

	Games   []engine.Definition // that have a page to go to, in the lobby's order
	Records map[string]store.Records
	// Career is the way into the site's career, if it has one.
	Career Step
}

// Next chooses the step. A newcomer's path is the lesson, one easy bout, and a win.
func (s Situation) Next() Step {
	switch {
	case s.Game.ForTwo():
		return s.nextForTwo()
	case s.Game.Name == lesson:
		step := cmp.Or(s.Career, s.firstBout(), s.somethingNew("Next: {$game}"))
		step.OnStart = step.Label != ""
		return step
	case s.Result.Outcome == engine.Won:
		return cmp.Or(s.levelUp(), s.somethingNew("Next: {$game}"))
	default:
		return cmp.Or(s.theLesson(), s.drill(), s.somethingNew("For a change: {$game}"))
	}
}

func (s Situation) nextForTwo() Step {
	def, found := s.following(func(def engine.Definition) bool { return def.Versus != nil })
	if !found {
		return Step{}
	}
	return Step{Label: text.Fill("Next: {$game}", def.Title), Path: "games/" + def.Name + "/versus.html"}
}

func (s Situation) firstBout() Step {
	first := slices.IndexFunc(s.Games, isBout)
	if first < 0 || s.Notes.BoutWon {
		return Step{}
	}
	return stepTo(s.Games[first], "First bout: {$game}, on Easy", engine.Easy)
}

// levelUp is for a win that was worth silver.
func (s Situation) levelUp() Step {
	if s.LevelIsSet || s.Result.Level == engine.Expert || !wording.Earned(s.Game.Medals, "silver", s.Result.Score) {
		return Step{}
	}
	harder := s.Result.Level + 1
	return Step{Label: text.Fill("Move up to {$level}", wording.Level(harder)), Level: harder}
}

// theLesson is for someone who has lost a bout without ever taking it, or winning one.
func (s Situation) theLesson() Step {
	def, found := s.following(func(def engine.Definition) bool { return def.Name == lesson })
	if !found || !isBout(s.Game) || s.Notes.LessonDone || s.Notes.BoutWon || s.hasMedal(def) {
		return Step{}
	}
	return stepTo(def, "Learn the moves: {$game}", engine.Easy)
}

// drill follows a lost bout: at the targets if most punches missed, and otherwise in defence.
func (s Situation) drill() Step {
	kit, label := "defence", "Work on defence: {$game}"
	if accuracy, known := s.Result.Accuracy(); known && accuracy < 0.5 {
		kit, label = "target", "Work on punching: {$game}"
	}
	def, found := s.freshest(func(def engine.Definition) bool { return def.Kit == kit })
	if !found || !isBout(s.Game) {
		return Step{}
	}
	return stepTo(def, label, s.Result.Level)
}

func (s Situation) somethingNew(label string) Step {
	def, found := s.freshest(func(def engine.Definition) bool { return def.Name != lesson })
	if !found {
		return Step{}
	}
	return stepTo(def, label, s.Result.Level)
}

// freshest is following, but prefers a game in which the player has no medal.
func (s Situation) freshest(suits func(engine.Definition) bool) (engine.Definition, bool) {
	if def, found := s.following(func(def engine.Definition) bool { return suits(def) && !s.hasMedal(def) }); found {
		return def, true
	}
	return s.following(suits)
}

// following returns the first other game that suits, from this one on and round the end.
func (s Situation) following(suits func(engine.Definition) bool) (engine.Definition, bool) {
	here := slices.IndexFunc(s.Games, func(def engine.Definition) bool { return def.Name == s.Game.Name })
	for i := range s.Games {
		if def := s.Games[(here+1+i)%len(s.Games)]; def.Name != s.Game.Name && suits(def) {
			return def, true
		}
	}
	return engine.Definition{}, false
}

func (s Situation) hasMedal(def engine.Definition) bool {
	records := s.Records[def.Name]
	return def.Medals.For(max(records.Score, records.Assisted.Score)) != ""
}

func stepTo(def engine.Definition, label string, level engine.Level) Step {
	path := "games/" + def.Name + "/index.html?difficulty=" + level.String()
	return Step{Label: text.Fill(label, def.Title), Path: path}
}
