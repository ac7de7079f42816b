// Package engine runs one game: its clock, states, input, drawing and cues.
// It knows no boxing rule and touches no browser API.
//
// A game's author fills in a [Definition] and implements [Game], using the
// [Run] it is handed to score, to emit events and to end. A platform (the
// browser, or a test) makes a [Session] and calls [Session.Frame]; start
// reading there to see how a frame works.
package engine

import "slices"

// Game is one run of one game. A new one is made for every run.
type Game interface {
	// Update advances the rules by one [Tick]. It is called only while
	// playing. So that a run can be repeated anywhere, it keeps its state in
	// integers and takes chance only from [Run.Rand].
	Update(in *Input)

	// Report fills in the HUD fields that the Definition declares. The engine
	// reports the score and the combo itself.
	Report(hud *HUD)

	// Draw paints the stage. It is called in every state, even before the
	// first Update, and must not change the rules' state.
	Draw(c *Canvas)
}

// Definition is everything that is known about a game before it is played.
type Definition struct {
	Name   string // its folder, its address and its key in the records
	Title  string
	Kit    string // empty for a game written directly on the engine
	Pitch  string // one sentence for the lobby
	Trains string // the skill it asks for, in a word or two

	// Instructions are a few short lines, the goal first. An action's name in
	// braces, such as {jab}, stands for whatever is bound to that action.
	Instructions []string
	// ByEar says how to play without the screen, in the same form.
	ByEar []string
	// Controls lists the actions the game uses. Each gets a touch button.
	Controls []Control
	// TapAction, if set, is pressed by a click or tap on the stage.
	TapAction Action
	// Options are chosen before a run, and read with [Run.Chosen].
	Options []Option

	Stage Size // zero means StageWidth by StageHeight
	Foot  int  // the height, at the bottom of the stage, that the engine's signs keep clear of
	// Closeup, if set, is how many stage pixels across are enough to play by. A
	// phone then crops the sides, for a larger picture: see [Canvas.Follow].
	Closeup int

	HUD     []Field
	Cues    []CueSpec // every cue the game emits
	Basics  []Basic   // the few of them to learn first; a kit adds its own
	Crowd   bool      // whether there is a crowd to be heard
	Records RecordSet
	Medals  Medals

	// ComboWindow is how long a combo lasts without a success. Zero keeps it
	// until the game breaks it.
	ComboWindow Millis

	// Moments are those that the game gives to [Run.Mark], for the inspector to
	// offer. With none listed, it offers [Success] and [Mistake].
	Moments []Moment

	New func(run *Run) Game

	// Versus, if set, is this game for two players on one device, which gets a
	// page of its own. Its Controls include each [Action.Second].
	Versus *Definition

	// Practice, if set, makes a way to rehearse this game, which also gets a
	// page of its own. Its runs go on until they are quit, and the Ready screen
	// then shows their latest [Review].
	Practice func() Definition
}

// Control says what an action does in one game.
type Control struct {
	Action Action
	Label  string // short enough for a touch button
}

// The size of the usual stage.
const (
	StageWidth  = 960
	StageHeight = 540
)

// ForTwo reports whether the game has controls for a second player.
func (d Definition) ForTwo() bool {
	return slices.ContainsFunc(d.Controls, func(c Control) bool { return c.Action != c.Action.First() })
}

// StageSize returns the declared stage, or the usual one.
func (d Definition) StageSize() Size {
	if d.Stage == (Size{}) {
		return Size{StageWidth, StageHeight}
	}
	return d.Stage
}

// Fields returns the game's HUD fields followed by the score and the combo.
func (d Definition) Fields() []Field {
	fields := append([]Field(nil), d.HUD...)
	return append(fields,
		Field{Name: scoreField, Label: "Score", Group: GroupScore},
		Field{Name: comboField, Label: "Combo", Group: GroupScore},
	)
}

// AllCues returns the game's cues followed by those that every game has.
func (d Definition) AllCues() []CueSpec {
	return append(append([]CueSpec(nil), d.Cues...), sessionCues()...)
}
