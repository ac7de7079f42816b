package wording

import (
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Piece is some words of a tip, and then the action, if any, whose key follows.
type Piece struct {
	Words string
	Key   engine.Action
}

// Pieces splits a tip at each {jab} and the like. Other braces stay as words.
func Pieces(tip string) []Piece {
	var pieces []Piece
	for tip != "" {
		words, rest, _ := strings.Cut(tip, "{")
		name, after, closed := strings.Cut(rest, "}")
		action, known := engine.ParseAction(name)
		if !closed || !known {
			words = tip[:min(len(words)+1, len(tip))]
			action, after = engine.NoAction, rest
		}
		pieces, tip = append(pieces, Piece{Words: words, Key: action}), after
	}
	return pieces
}

// Reviewed lists a review's figures, which have been through the door.
func Reviewed(review engine.Review) []Figure {
	var list []Figure
	for _, figure := range review.Figures {
		list = append(list, Figure{Label: text.Verbatim(figure.Label), Value: text.Verbatim(figure.Value)})
	}
	return list
}
