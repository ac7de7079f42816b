// Package art is the artwork that the games share: people, fighters, venues
// and lettering. It keeps no state, so a picture depends only on what it is
// given and on the canvas's time. Start reading at [Fighter.Draw].
//
// A game brings its own boxer with [NewPerson] and its own venue with
// [NewVenue]. Package paint has the pieces that scenery is made of.
package art

// Heights on the usual stage.
const (
	Floor = 478 // of the boxers' feet
	HeadY = 230 // where a high punch lands on a standing fighter
	BodyY = 324 // where a low punch lands
	TopY  = 134 // just above the tallest fighter's hair
)
