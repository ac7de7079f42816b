package address

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

func TestAGamesOwnOptionsAreReadAndABadOneIsNoted(t *testing.T) {
	values := []engine.Value{{Name: "small"}, {Name: "large"}}
	options := []engine.Option{
		{Name: "ring", Values: values}, {Name: "bag", Values: values}, {Name: "mat", Values: values},
	}
	query := map[string]string{"ring": "{jab}", "bag": "large", "rope": "small"}
	choices, note := Choices(options, func(name string) (string, bool) {
		value, present := query[name]
		return value, present
	})
	if !slices.Equal(choices, []engine.Choice{{Option: "bag", Value: "large"}}) {
		t.Errorf("the choices are %v", choices)
	}
	const want = "The “ring” value “{jab}” in the address was ignored: it must be one of small, large."
	if got := new(text.Door).Say(note); got != want {
		t.Errorf("the note is %q", got)
	}
}
