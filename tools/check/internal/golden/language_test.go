package golden

import (
	"fmt"
	"hash/fnv"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/pseudo"
	"github.com/boxingarcade/boxingarcade/tools/internal/catalogue"
)

var keySlots = regexp.MustCompile(`\{[a-z-]+\}`)

func TestEveryWordOfEveryGamePassesThroughTheDoor(t *testing.T) {
	runs, err := Runs()
	if err != nil {
		t.Fatal(err)
	}
	known, err := pseudo.New(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	const you = "☺" // to tell the name from the same word in a sentence
	known["You"] = you
	for _, action := range engine.Actions() {
		for _, name := range []string{action.String(), action.Second().String()} { // which stand for keys' names
			known[name] = pseudo.Disguise(name)
		}
	}
	for _, run := range runs {
		t.Run(run.Name(), func(t *testing.T) {
			t.Parallel()
			met := wordsMet(run, known.Translate)
			if len(met) < 20 {
				t.Errorf("only %d different things were said", len(met))
			}
			for _, words := range met {
				if strings.Contains(words, you) && words != you {
					t.Errorf(`"You" fills a slot, and other languages would change the verb for it: %s`, words)
				}
			}
			if escaped := slices.DeleteFunc(met, func(words string) bool { return !pseudo.Escaped(words) }); len(escaped) > 0 {
				t.Errorf("these were joined in code, or went round the door:\n%s", strings.Join(escaped, "\n"))
			}
		})
	}
}

func TestARunGivesTheSameResultInEveryLanguage(t *testing.T) {
	runs, err := Runs()
	if err != nil {
		t.Fatal(err)
	}
	codes, err := catalogue.Codes(boxingarcade.Sources())
	if err != nil || len(codes) < 3 {
		t.Fatalf("the languages are %q: %v", codes, err)
	}
	var languages []*catalogue.Language
	for _, code := range codes {
		language, err := catalogue.Load(code, boxingarcade.Sources())
		if err != nil {
			t.Fatal(err)
		}
		languages = append(languages, language)
	}
	for _, run := range runs {
		t.Run(run.Name(), func(t *testing.T) {
			t.Parallel()
			english, inEnglish := withoutWords(run, nil)
			for _, language := range languages[1:] {
				facts, said := withoutWords(run, language.Translate)
				if facts != english || said == inEnglish {
					t.Errorf("in %s it gave %s and said %.80q; in English it gave %s", language.Code, facts, said, english)
				}
			}
		})
	}
}

// withoutWords returns a run's result and a hash of its cues, and apart from them its captions.
func withoutWords(run Run, language text.Language) (facts, said string) {
	var captions strings.Builder
	cues := fnv.New64a()
	result := run.Play(engine.Platform{
		Language: language,
		Log:      func(_ *engine.CueSpec, caption string) { captions.WriteString(caption) },
		Play:     func(p engine.Playback) { fmt.Fprintln(cues, p.Spec.Cue, p.Pan, p.Pitch, p.Delay) },
	}, func(*headless.Player, bool) {}).Result()
	result.Summary, result.Headline, result.TakeOver, result.Review = "", "", "", engine.Review{}
	return fmt.Sprintf("%+v, cues %x", result, cues.Sum64()), captions.String()
}

// wordsMet returns all that a run says, letters and reports, and all that its
// game's pages show.
func wordsMet(run Run, language text.Language) []string {
	met := map[string]bool{}
	meet := func(words string) { met[words] = true }
	picture := &proofreader{meet: meet}
	result := run.Play(engine.Platform{
		Language:     language,
		Surface:      picture,
		Say:          meet,
		Log:          func(_ *engine.CueSpec, caption string) { meet(caption) },
		WriteCaption: func(_ int, shown engine.Caption) { meet(shown.Text) },
		WriteHUD:     func(_ string, reading engine.Reading) { meet(reading.Text) },
	}, func(player *headless.Player, pictured bool) {
		for key := engine.StatusYou; key <= engine.StatusClock && pictured; key++ {
			player.Hit(key)
		}
	}).Result()

	// The pages fill in the keys of these.
	door := text.NewDoor(language, nil)
	for _, message := range described(run.Definition()) {
		meet(keySlots.ReplaceAllString(door.Say(message), ""))
	}
	meet(result.Summary)
	meet(keySlots.ReplaceAllString(result.Review.Tip, ""))
	for _, figure := range result.Review.Figures {
		meet(figure.Label + figure.Value)
	}
	return slices.Sorted(maps.Keys(met))
}

func described(game engine.Definition) []string {
	messages := slices.Concat([]string{game.Title, game.Pitch, game.Trains}, game.Instructions, game.ByEar)
	for _, control := range game.Controls {
		messages = append(messages, control.Label)
	}
	for _, field := range game.Fields() {
		messages = append(messages, field.Label)
	}
	for _, spec := range game.AllCues() {
		messages = append(messages, spec.Caption, spec.Callout, spec.Meaning)
	}
	return messages
}

// proofreader is a Recorder that reports its lettering, that of the scenery included.
type proofreader struct {
	headless.Recorder
	meet    func(words string)
	painted []engine.Layer
}

func (p *proofreader) Text(words string, _, _ float64, _ engine.TextStyle) { p.meet(words) }

func (p *proofreader) Layer(layer engine.Layer, paint func(engine.Surface)) {
	if !slices.Contains(p.painted, layer) {
		p.painted = append(p.painted, layer)
		paint(p)
	}
}
