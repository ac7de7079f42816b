package duel

import (
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

// The parameters of a sparring page's address.
const contenderParameter, partnerParameter = "contender", "partner"

// partner is what the contender does in sparring.
type partner int

const (
	fights partner = iota
	throwsSignature
	blocks
	stands
)

func partnerOption() engine.Option {
	return engine.Option{Name: partnerParameter, Label: "Your partner", Values: []engine.Value{
		fights:          {Name: "fights", Label: "Fights", About: "Boxes as in a real bout, and reads your habits."},
		throwsSignature: {Name: "signature", Label: "Signature", About: "Throws nothing but their signature attack."},
		blocks:          {Name: "blocks", Label: "Blocks", About: "Guards high and low by turns. Punch round it."},
		stands:          {Name: "stands", Label: "Stands", About: "Stands open, for you to link your punches."},
	}}
}

func (p partner) attacks() bool { return p == fights || p == throwsSignature }

// command returns what the partner does, given what the contender would.
func (p partner) command(m *Match, decided combat.Command) (command combat.Command) {
	const guardTime = 3 * engine.Second
	const mark = (leftRope+rightRope)/2 + 60*engine.One
	if p.attacks() {
		return decided
	}
	if m.Them().X > mark && m.Them().Phase == combat.Idle { // so that they are not driven out of reach
		command.Move = m.Them().Facing
	}
	if p == blocks {
		command.Guard = combat.High + combat.Height(m.Run.Now()/guardTime%2)
	}
	return command
}

// sparringContenders returns those on a ladder, as they fight there, and then the
// rest of the roster.
func sparringContenders(ladder []Contender) (list []Contender) {
	add := func(person art.Person, style ai.Style) {
		if !slices.ContainsFunc(list, func(c Contender) bool { return addressName(c.Person) == addressName(person) }) {
			list = append(list, Contender{Person: person, Style: style, Health: playerHealth, Power: 100})
		}
	}
	for _, contender := range ladder {
		add(contender.Person, contender.Style)
	}
	for _, person := range art.Roster() {
		add(person, ai.Balanced)
	}
	return list
}

func contenderOption(contenders []Contender) engine.Option {
	option := engine.Option{Name: contenderParameter, Label: "Contender"}
	for _, contender := range contenders {
		person, signature := contender.Person, contender.Person.Signature().Hint
		if person.Herald() == "" {
			signature = "They have no signature, and box as usual instead."
		}
		option.Values = append(option.Values, engine.Value{
			Name: addressName(person), Label: person.Name(), About: text.Join(signature, person.Hint()),
		})
	}
	return option
}

// addressName returns a person's name as an address has it, such as "vince-volt".
func addressName(person art.Person) string {
	return strings.ToLower(strings.ReplaceAll(person.Name(), " ", "-"))
}

// suggestSparring has the result lead to sparring with the contender just fought.
func (m *Match) suggestSparring() {
	m.Run.SuggestPractice(engine.Choice{Option: contenderParameter, Value: addressName(m.ladder.contender().Person)})
}
