package wording

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

func TestATipIsSplitAtItsKeys(t *testing.T) {
	got := Pieces("Hold {guard-low}, {no such} then {jab}{")
	want := []Piece{{"Hold ", engine.GuardLow}, {Words: ", {"}, {"no such} then ", engine.Jab}, {Words: "{"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
