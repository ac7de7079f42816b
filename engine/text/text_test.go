package text_test

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine/text"
)

func Example() {
	message := text.Count(2, "{$name} has {$count} life.", "{$name} has {$count} lives.", "The champion")
	spanish := func(sentence string, count int) string {
		return cmp.Or(map[string]string{
			"The champion":                "la campeona",
			"{$name} has {$count} lives.": "Le quedan {$count} vidas a {$name}.",
		}[sentence], sentence)
	}
	fmt.Println(new(text.Door).Say(message))
	fmt.Println(text.NewDoor(spanish, nil).Say(message))
	// Output:
	// The champion has 2 lives.
	// Le quedan 2 vidas a la campeona.
}

func keys(action string) (string, bool) { return "J", action == "jab" }

func TestALanguageIsGivenWholeSentencesAndNothingElse(t *testing.T) {
	door := text.NewDoor(func(sentence string, count int) string { return fmt.Sprintf("<%s|%d>", sentence, count) }, keys)
	for message, want := range map[string]string{
		"Press {jab}, not {other}.":   "<Press J, not {other}.|-1>",
		"12:30 {jab}":                 "12:30 J",
		"An open { brace":             "<An open { brace|-1>",
		text.Join("One.", "", "Two."): "<One.|-1> <Two.|-1>",
		text.Fill("{$a} to {jab} {$b}", 1, text.Fill("in {$c}", 3)):           "<<1|-1> to J <in <3|-1>|-1>|-1>",
		text.Count(1, "{$who}: {$count} hit", "{$who}: {$count} hits", "Kit"): "<<Kit|-1>: <1|-1> hit|1>",
		text.Count(1, "once", "{$count} times"):                               "<once|1>",
		"{@correct}Right":                                                     "<Right|-1>",
	} {
		if got := door.Say(message); got != want {
			t.Errorf("%q gave %q, want %q", message, got, want)
		}
	}
}

func TestATranslationMayShowACountThatTheEnglishLeavesOut(t *testing.T) {
	door := text.NewDoor(func(sentence string, _ int) string {
		return cmp.Or(map[string]string{"{@hits}once": "{$count} vez"}[sentence], sentence)
	}, nil)
	message := text.Count(1, "{@hits}once", "{@hits}{$count} times")
	if got := door.Say(message) + ", " + new(text.Door).Say(message); got != "1 vez, once" {
		t.Errorf("got %q", got)
	}
}

func FuzzAPlayersOwnTextStaysAsItIs(f *testing.F) {
	for _, raw := range []string{"Kit", "{jab}", "}{", "{$a=b}", "100%(", "%", "a=b", "{'x}"} {
		f.Add(raw)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		door := text.NewDoor(func(string, int) string { return "¡Hola, {$name}!" }, keys)
		if got := door.Say(text.Join(text.Fill("Hello, {$name}!", text.Verbatim(raw)), text.Verbatim(raw))); got != "¡Hola, "+raw+"! "+raw {
			t.Errorf("%q became %q", raw, got)
		}
	})
}

func TestSayingAMessageAgainAllocatesNothing(t *testing.T) {
	door, message := text.NewDoor(nil, keys), text.Fill("Round {$number}: {jab}", 2)
	if allocations := testing.AllocsPerRun(10, func() { door.Say(message) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
