package career

import (
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/campaign"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// shelf keeps a career as JSON.
type shelf struct{ text []byte }

func (s *shelf) Read() campaign.Document {
	document := campaign.Document{}
	_ = json.Unmarshal(s.text, &document) // no text is a new career
	return document
}

func (s *shelf) Change(edit func(campaign.Document)) {
	document := s.Read()
	edit(document)
	s.text, _ = json.Marshal(document)
}

func english(message string) string { return new(text.Door).Say(message) }

// settle deals a step's run, and ends it without playing.
func settle(c campaign.Campaign, s *shelf, game string, outcome engine.Outcome) string {
	step := c.Step(s, game)
	headless.New(step.Game(), headless.Options{})
	news, _ := step.Settle(engine.Result{Outcome: outcome})
	return english(news)
}

func expect(t *testing.T, message, want string) {
	t.Helper()
	if got := english(message); !strings.Contains(got, want) {
		t.Errorf("got %q, want %q in it", got, want)
	}
}

func TestAnUnbeatenClimbMeetsEveryoneAndEveryGame(t *testing.T) {
	c, s := New(games.All()), &shelf{}
	var fought, belts []string
	met, kits := map[string]bool{}, map[string]bool{}
	for range boutsToTheTitle {
		poster := c.Poster(s)
		if sets := len(poster.Camp); sets < 2 || sets > 3 {
			t.Errorf("the camp for %s has %d sets", poster.Contender, sets)
		}
		for _, set := range poster.Camp {
			met[set.Game], kits[c.Step(s, set.Game).Game().Kit] = true, true
		}
		if !slices.Contains(fought, poster.Contender) {
			fought = append(fought, poster.Contender)
		}
		if settle(c, s, campaign.Name, engine.Won); c.Poster(s).Belts > poster.Belts {
			belts = append(belts, english(poster.Billing))
		}
	}
	if !slices.EqualFunc(fought, art.Roster(), func(name string, p art.Person) bool { return name == p.Name() }) {
		t.Errorf("fought %v", fought)
	}
	want := "Duke Dapper, for the gym belt. Bruno Brick, for the city belt. Queen Zola, for the world title."
	expect(t, strings.Join(belts, " "), want)
	if len(met) != len(games.All()) || len(kits) != 6 {
		t.Errorf("met %d games, on %d kits", len(met), len(kits))
	}
	expect(t, c.Poster(s).Standing, "You are the champion of the world: won 15, lost 0.")

	expect(t, c.Poster(s).Billing, "in a title defence")
	settle(c, s, campaign.Name, engine.Lost)
	poster := c.Poster(s)
	expect(t, poster.Billing, "to win back the world title")
	ranks := map[string]bool{poster.Tape[0].Yours: true}
	for _, card := range poster.Cards {
		ranks[card.Rank] = true
	}
	if len(ranks) != 13 || new(text.Door).Say(poster.Tape[0].Theirs) != "Champion" {
		t.Errorf("with the title lost, the ranks are %v", ranks)
	}
	expect(t, settle(c, s, campaign.Name, engine.Won), "That is 1 title defence.")
}

func TestALossBooksARematchAndMakesTheRival(t *testing.T) {
	c, s := New(games.All()), &shelf{}
	expect(t, settle(c, s, campaign.Name, engine.Won), "You win their trophy card, and new gear: star paint.")
	expect(t, settle(c, s, campaign.Name, engine.Lost), "The rematch is booked. You are ranked number 12")
	expect(t, c.Poster(s).Quote, "Vince Volt says: “Back for an encore?")
	settle(c, s, campaign.Name, engine.Won)
	settle(c, s, campaign.Name, engine.Won)
	expect(t, c.Poster(s).Billing, "Vince Volt, in a return bout.")
	expect(t, c.Poster(s).Quote, "That was a power cut.")
}

func TestACampAnswersWhatWentWrong(t *testing.T) {
	for fault, want := range map[review.Fault]string{review.LateSlip: "slip-city", review.HitGuard: "haymaker"} {
		c, s := New(games.All()), &shelf{}
		b := c.Step(s, campaign.Name).(*bout)
		headless.New(b.Game(), headless.Options{})
		b.notes.noteFault(fault)
		b.Settle(engine.Result{Outcome: engine.Won})
		if set := c.Poster(s).Camp[1]; set.Game != want {
			t.Errorf("after a %s, the camp has %s", fault.Name, set.Game)
		}
	}
}

func TestABeatingIsRememberedAsAFaultOfTheGuard(t *testing.T) {
	c, s := New(games.All()), &shelf{}
	step := c.Step(s, campaign.Name)
	player := headless.Play(step.Game(), headless.Options{Level: engine.Expert})
	for !player.State().Over() {
		player.Step()
	}
	step.Settle(player.Result())
	expect(t, c.Poster(s).Camp[1].Reason, "work on your guard")
}

func TestABoutIsSavedAtItsVerdictOnceAndNeverUnderTheInspector(t *testing.T) {
	c, s := New(games.All()), &shelf{}
	step := c.Step(s, campaign.Name)
	player := headless.Play(step.Game(), headless.Options{Level: engine.Expert})
	for s.text == nil && !player.State().Over() {
		player.Step()
	}
	if player.State().Over() {
		t.Error("nothing was saved before the result")
	}
	player.Wait(10 * engine.Second)
	news, _ := step.Settle(player.Result())
	expect(t, news, "won 0, lost 1")

	s.text = nil
	player = headless.Play(step.Game(), headless.Options{Level: engine.Expert})
	for player.Inspector.Switch(true); !player.State().Over(); {
		player.Step()
	}
	if s.text != nil {
		t.Errorf("an inspected bout saved %s", s.text)
	}
}

func TestAnEdgeCountsOnceAndForOneBout(t *testing.T) {
	c, s := New(games.All()), &shelf{}
	health := func() string {
		return headless.Play(c.Step(s, campaign.Name).Game(), headless.Options{}).HUD["player-health"].Text
	}
	drill := c.Poster(s).Camp[1].Game
	expect(t, settle(c, s, drill, engine.Lost), "No edge")
	expect(t, health(), "100")
	for _, outcome := range []engine.Outcome{engine.Won, engine.Won, engine.Lost} {
		expect(t, settle(c, s, drill, outcome), "You take 5 more health into the bout.")
		expect(t, health(), "105")
	}
	settle(c, s, campaign.Name, engine.Won)
	expect(t, health(), "100")
}

func TestAStepFromBeforeTheLastBoutCountsForNothing(t *testing.T) {
	c, s := New(games.All()), &shelf{}
	stale := []campaign.Step{c.Step(s, campaign.Name), c.Step(s, lesson)}
	headless.New(stale[0].Game(), headless.Options{})
	settle(c, s, campaign.Name, engine.Won)
	before := string(s.text)
	for _, step := range stale {
		step.Settle(engine.Result{Outcome: engine.Won})
	}
	if string(s.text) != before || c.Step(s, lesson) != nil {
		t.Errorf("the career went from %s to %s", before, s.text)
	}
}

func TestARivalBeginsTheRematchWithTheReadTheyHad(t *testing.T) {
	c, s := New(games.All()), &shelf{}
	read := func() string {
		return headless.Play(c.Step(s, campaign.Name).Game(), headless.Options{}).HUD["opponent-read"].Text
	}
	expect(t, read(), "Nothing")
	step := c.Step(s, campaign.Name)
	player := headless.Play(step.Game(), headless.Options{Level: engine.Expert})
	for player.Press(engine.GuardHigh, player.Now); !player.State().Over(); {
		player.Step()
	}
	step.Settle(player.Result())
	expect(t, c.Poster(s).Quote, "They remember that you keep your guard up")
	expect(t, read(), "Wearing down your guard")
}

func TestThePosterLeadsToSparringWithWhoeverIsNext(t *testing.T) {
	poster := New(games.All()).Poster(&shelf{[]byte(`{"wins":9}`)})
	expect(t, poster.Spar.Path(), "career/sparring.html?contender=bruno-brick")
}

func TestASiteGetsACareerThatFitsItsGamesOrNone(t *testing.T) {
	if New(games.All()[:fewestGames-1]) != nil {
		t.Error("too few games made a career")
	}
	for from := 0; from < len(games.All()); from += fewestGames {
		some, s := games.All()[from:from+fewestGames], &shelf{}
		c := New(some)
		for range boutsToTheTitle {
			seen := map[string]bool{}
			for _, set := range c.Poster(s).Camp {
				onSite := slices.ContainsFunc(some, func(g engine.Definition) bool { return g.Name == set.Game })
				if seen[set.Game] || !onSite {
					t.Fatalf("from game %d, a camp has %q", from, set.Game)
				}
				seen[set.Game] = true
			}
			settle(c, s, campaign.Name, engine.Won)
		}
	}
}

// Every release must go on opening this file.
func TestTheStoredFormatOpensAndKeepsWhatItDoesNotKnow(t *testing.T) {
	stored, err := os.ReadFile("testdata/career-1.json")
	if err != nil {
		t.Fatal(err)
	}
	c, s := New(games.All()), &shelf{stored}
	poster := c.Poster(s)
	expect(t, poster.Billing, "Bruno Brick, for the city belt.")
	expect(t, poster.Standing, "You are ranked number 6: won 9, lost 1.")
	expect(t, poster.Quote, "They remember your hook")
	expect(t, poster.Edge, "stamina that returns 15% faster")

	settle(c, s, campaign.Name, engine.Won)
	after := s.Read()
	if after["sponsor"] != "unknown" || members(members(after["rivals"])["brick"])["mood"] != "unknown" {
		t.Errorf("unknown members were lost from %s", s.text)
	}
	if want := (campaign.Document{"contender": "jester", "stake": "world"}); !reflect.DeepEqual(after["next"], want) {
		t.Errorf("the lobby is told %v", after["next"])
	}
}

func FuzzAnyDocumentMakesAPosterAndABout(f *testing.F) {
	for _, seed := range []string{
		`{"wins":-3,"losses":"x","rivals":[],"camp":7,"met":null,"last":"nobody","fault":{}}`,
		`{"wins":1e300,"last":"queen","rivals":{"queen":5,"comet":{"read":"minds","wins":0.5}}}`,
		`{"wins":5,"last":"duke","fault":"juggling","met":{"haymaker":1e9},"next":"soon"}`,
	} {
		f.Add([]byte(seed))
	}
	c := New(games.All())
	f.Fuzz(func(t *testing.T, stored []byte) {
		s := &shelf{stored}
		if s.Read() == nil {
			return // the store gives only objects
		}
		poster := c.Poster(s)
		headless.New(campaign.Still(poster.Stage, poster.Draw), headless.Options{})
		if settle(c, s, campaign.Name, engine.Won); c.Poster(s).News == "" {
			t.Errorf("a win left %s", s.text)
		}
	})
}

func TestEveryPrizeChangesTheBoxer(t *testing.T) {
	looks := map[art.Look]bool{}
	for _, card := range New(games.All()).Poster(&shelf{}).Cards {
		viewer := &engine.Viewer{Avatar: engine.Avatar{}.With(card.Trait, card.Gear)}
		looks[art.Player(&engine.Canvas{Viewer: viewer})] = true
	}
	if plain := art.Player(&engine.Canvas{Viewer: &engine.Viewer{}}); len(looks) != 12 || looks[plain] {
		t.Errorf("twelve prizes give %d looks", len(looks))
	}
}
