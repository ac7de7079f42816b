package address

import (
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Choices takes a game's own options from a query's parameters. The note tells
// the player what was ignored, if anything was.
func Choices(options []engine.Option, parameter func(name string) (string, bool)) (_ []engine.Choice, note string) {
	var choices []engine.Choice
	r := reader{parameter: parameter}
	for _, option := range options {
		names := make([]string, len(option.Values))
		for i, value := range option.Values {
			names[i] = value.Name
		}
		wanted := text.Fill("one of {$values}", text.Verbatim(strings.Join(names, ", ")))
		r.read(option.Name, wanted, func(value string) bool {
			valid := option.Index(value) >= 0
			if valid {
				choices = append(choices, engine.Choice{Option: option.Name, Value: value})
			}
			return valid
		})
	}
	return choices, text.Join(r.notes...)
}
