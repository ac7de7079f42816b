package pages

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

// trait is one group of choices on the boxer's page.
type trait struct {
	Trait   engine.Trait
	Title   string
	Choices []art.Choice
	Gear    []art.Choice // shown once it has been won
}

// Label names a choice. The trait is its sense, since brown hair and brown skin may not share a word.
func (t trait) Label(choice art.Choice) string { return "{@" + t.Title + "}" + choice.Name }

func traits() []trait {
	titles := map[engine.Trait]string{engine.TraitHairColor: "Hair colour", engine.TraitTrim: "Trim and boots"}
	var list []trait
	for _, t := range engine.Traits() {
		title, named := titles[t]
		if !named {
			title = t.String()
		}
		list = append(list, trait{Trait: t, Title: title, Choices: art.Choices(t), Gear: art.Gear(t)})
	}
	return list
}
