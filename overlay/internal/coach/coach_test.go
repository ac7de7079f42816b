package coach

import (
	"encoding/json"
	"os"
	"reflect"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
)

func game(name, kit string) engine.Definition {
	return engine.Definition{Name: name, Title: name, Kit: kit, Medals: engine.Medals{Bronze: 10, Silver: 20, Gold: 30}}
}

func arcade() []engine.Definition {
	return []engine.Definition{
		game("club", "duel"), game(lesson, "duel"), game("roof", "duel"), game("slips", "defence"), game("mitts", "target"),
	}
}

func english(message string) string { return new(text.Door).Say(message) }

func TestTheNextStep(t *testing.T) {
	all := arcade()
	club, class, mitts := all[0], all[1], all[4]
	won, lost := engine.Result{Outcome: engine.Won, Score: 10}, engine.Result{Outcome: engine.Lost}
	silver := engine.Result{Outcome: engine.Won, Score: 20}
	wild := engine.Result{Outcome: engine.Lost, Attempts: 20, Successes: 5}
	taught := Notes{LessonDone: true}
	page := func(name, level string) string { return "games/" + name + "/index.html?difficulty=" + level }
	for name, test := range map[string]struct {
		Situation
		want Step
	}{
		"the lesson": {
			Situation{Game: class, Result: won, Games: all},
			Step{Label: "First bout: club, on Easy", Path: page("club", "easy"), OnStart: true},
		},
		"the lesson, with a career": {
			Situation{Game: class, Result: won, Games: all, Career: Step{Label: "Career", Path: "career.html"}},
			Step{Label: "Career", Path: "career.html", OnStart: true},
		},
		"the lesson, with no duel": {
			Situation{Game: class, Result: won, Games: []engine.Definition{class, mitts}},
			Step{Label: "Next: mitts", Path: page("mitts", "medium"), OnStart: true},
		},
		"the lesson alone": {Situation{Game: class, Result: won, Games: all[1:2]}, Step{}},
		"a win, past a game with a medal": {
			Situation{Game: club, Result: won, Games: all, Records: map[string]store.Records{
				"roof": {Assisted: store.Bests{Score: 10}},
			}},
			Step{Label: "Next: slips", Path: page("slips", "medium")},
		},
		"a good win": {Situation{Game: club, Result: silver}, Step{Label: "Move up to Hard", Level: engine.Hard}},
		"a good win in a challenge": {
			Situation{Game: mitts, Result: silver, Games: all, LevelIsSet: true},
			Step{Label: "Next: club", Path: page("club", "medium")},
		},
		"a newcomer's loss": {
			Situation{Game: club, Result: lost, Games: all},
			Step{Label: "Learn the moves: first-lesson", Path: page(lesson, "easy")},
		},
		"a pupil's loss": {
			Situation{Game: club, Result: lost, Games: all, Notes: taught},
			Step{Label: "Work on defence: slips", Path: page("slips", "medium")},
		},
		"a wild loss": {
			Situation{Game: club, Result: wild, Games: all, Notes: taught},
			Step{Label: "Work on punching: mitts", Path: page("mitts", "medium")},
		},
		"a lost drill": {
			Situation{Game: mitts, Result: lost, Games: all},
			Step{Label: "For a change: club", Path: page("club", "medium")},
		},
	} {
		got := test.Next()
		if got.Label = english(got.Label); got != test.want {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}

func TestHelpComesAfterTwoLossesInARowAtOneGame(t *testing.T) {
	club, roof := arcade()[0], arcade()[2]
	lost, won := engine.Result{Outcome: engine.Lost}, engine.Result{Outcome: engine.Won}
	notes := Read(nil)
	for i, run := range []struct {
		game   engine.Definition
		result engine.Result
		helped bool
	}{
		{club, lost, false}, {roof, lost, false}, {roof, engine.Result{}, false}, {roof, lost, true},
		{roof, lost, true}, {roof, won, false}, {roof, lost, false},
		{roof, engine.Result{Outcome: engine.Lost, TakenOver: true}, false},
		{roof, engine.Result{Outcome: engine.Lost, Inspected: true}, false}, {club, lost, true},
	} {
		notes.Add(run.game, run.result)
		notes = Read(notes.Members())
		helps := Situation{Game: run.game, Result: run.result, Notes: notes}.Helps(engine.Assists{Speed: 100})
		if len(helps) > 0 != run.helped {
			t.Errorf("after run %d, offered %v", i+1, helps)
		}
	}
}

func TestEachHelpChangesOneThingThatIsLeftToTry(t *testing.T) {
	s := Situation{Game: arcade()[0], Result: engine.Result{Outcome: engine.Lost}}
	s.Notes.Losses = map[string]int{"club": 2}
	got := s.Helps(engine.Assists{Speed: 100, Captions: true})
	for i := range got {
		got[i].Label = english(got[i].Label)
	}
	want := []Help{
		{"Drop to Easy", engine.Easy, engine.Assists{Speed: 100, Captions: true}},
		{"Try 75% speed", engine.Medium, engine.Assists{Speed: 75, Captions: true}},
		{"Try waiting mode", engine.Medium, engine.Assists{Speed: 100, Captions: true, Waiting: true}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	s.Result.Level = engine.Easy
	if left := s.Helps(engine.Assists{Speed: 50, Waiting: true}); len(left) > 0 {
		t.Errorf("with everything tried, offered %+v", left)
	}
}

func TestStoredNotesOfVersionOneAreRead(t *testing.T) {
	sample, err := os.ReadFile("testdata/notes-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	for stored, want := range map[string]Notes{
		string(sample): {true, true, map[string]int{"glass-jaw": 2, "haymaker": 1}},
		`{"lessonDone":"yes","boutWon":true,"losses":{"a":1e300,"b":"2","c":3}}`: {false, true, map[string]int{"c": 3}},
	} {
		var document map[string]any
		if err := json.Unmarshal([]byte(stored), &document); err != nil {
			t.Fatal(err)
		}
		if got := Read(document); !reflect.DeepEqual(got, want) {
			t.Errorf("read %s as %+v", stored, got)
		}
	}
}
