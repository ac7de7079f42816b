// Package campaign is what a career offers the pages that show it: a poster,
// and games to be played as its steps. It knows no boxing rule and no browser.
// All of its words are messages, for a text.Door.
package campaign

import "github.com/boxingarcade/boxingarcade/engine"

// Name is the career's stored document, the [engine.Definition.Name] of its
// bouts, and the parameter that makes a game's page play a set of its camp.
const Name = "career"

// MarkField is the HUD field in which every game's page can show a score to beat.
const MarkField = "challenge"

// Document is plain data, as JSON gives it: every number is a float64.
type Document = map[string]any

// Shelf is where one player's career is kept.
type Shelf interface {
	Read() Document
	// Change edits the document as it stands, and saves it.
	Change(edit func(Document))
}

// Campaign is a career. It keeps nothing itself, so any tab can take it up.
type Campaign interface {
	Poster(shelf Shelf) Poster
	// Step returns the bout, for [Name], or else that game's set. It returns nil
	// if the game is not in the present camp.
	Step(shelf Shelf, game string) Step
}

// Step is a game that is played for the career.
type Step interface {
	Game() engine.Definition
	// Brief says what is at stake, before a run.
	Brief(level engine.Level) string
	// Settle saves what the latest run, now won or lost, has earned.
	Settle(result engine.Result) (news string, next Link)
}

// Link leads to a step. One with no Game leads to the poster.
type Link struct {
	Label, Game string
	// Practise, if set, leads to the bout's practice instead, and opens it on this choice.
	Practise engine.Choice
}

// Path returns where the link leads, from the site's root.
func (l Link) Path() string {
	switch {
	case l.Game == "":
		return "career.html"
	case l.Practise != engine.Choice{}:
		return "career/sparring.html?" + l.Practise.Option + "=" + l.Practise.Value
	case l.Game == Name:
		return "career/index.html"
	default:
		return "games/" + l.Game + "/index.html?" + Name
	}
}

// Poster is how a career stands.
type Poster struct {
	Stage engine.Size
	Draw  func(c *engine.Canvas)

	Contender string // who is next
	Billing   string // what the bout is for
	Standing  string // the player's ranking and record
	News      string // of the last bout
	Quote     string // the contender's
	Tape      []Measure
	Camp      []Set
	Edge      string // what the camp has earned so far
	Next      Link
	Fight     Link
	Spar      Link
	Belts     int    // how many have been won
	Cards     []Card // one for each contender, from the greenest
}

// Measure is one row of the tale of the tape.
type Measure struct{ Label, Yours, Theirs string }

// Set is one part of a training camp.
type Set struct {
	Link
	Reason  string // why it was chosen
	Outcome string // what it has earned, or could
	Earned  bool
}

// Card is how the player stands with one contender.
type Card struct {
	Rank, Record string
	Beaten, Next bool
	// Their prize is this choice for the player's avatar.
	Trait engine.Trait
	Gear  string
}

// Still returns a picture in the form of a game that is never started.
func Still(stage engine.Size, draw func(c *engine.Canvas)) engine.Definition {
	return engine.Definition{Stage: stage, New: func(*engine.Run) engine.Game { return still(draw) }}
}

type still func(c *engine.Canvas)

func (still) Update(*engine.Input)    {}
func (still) Report(*engine.HUD)      {}
func (s still) Draw(c *engine.Canvas) { s(c) }
