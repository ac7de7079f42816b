package store

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/history"
)

// browser is one browser's storage and its players.
type browser struct {
	*Players
	*memory
	t *testing.T
}

func newBrowser(t *testing.T) browser {
	storage, made := &memory{values: map[string]string{}}, 0
	newID := func() string {
		made++
		return "id" + strconv.Itoa(made)
	}
	return browser{NewPlayers(storage, goJSON{}, newStore(nil).split, newID), storage, t}
}

// released returns a browser that holds the samples of what one player stored.
func released(t *testing.T) browser {
	b := newBrowser(t)
	b.values[ScoresKey], b.values[SettingsKey] = sample(t, "scores-v1.json"), sample(t, "settings-v1.json")
	b.values[dailyKey] = `{"version":1,"beaten":{"2027-01-31 haymaker medium":{"score":5200}}}`
	return b
}

// tab opens a page for whoever is playing.
func (b browser) tab() *Store {
	seat := b.Seat()
	seat.Player()
	return newStore(seat)
}

func (b browser) must(undo Undo, err error) Undo {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
	return undo
}

// join adds a player and switches to them.
func (b browser) join(name string) Player {
	b.t.Helper()
	player, undo, err := b.Add(name)
	b.must(undo, err)
	b.must(b.Switch(player.Number))
	return player
}

func (b browser) all() []Player {
	roster, _ := b.Roster()
	return roster.Players
}

func (b browser) expectNames(want ...string) {
	b.t.Helper()
	var names []string
	for _, player := range b.all() {
		names = append(names, player.Name)
	}
	if !slices.Equal(names, want) {
		b.t.Errorf("the players are %q, want %q", names, want)
	}
}

// expectKept checks the players' own keys.
func (b browser) expectKept(want map[string]string) {
	b.t.Helper()
	got, want := maps.Clone(b.values), maps.Clone(want)
	delete(got, RosterKey)
	delete(want, RosterKey)
	if !maps.Equal(got, want) {
		b.t.Errorf("storage holds %q\nwant %q", got, want)
	}
}

func TestWhatOnePlayerStoredIsTheFirstPlayersUnderTheSameKeys(t *testing.T) {
	b := released(t)
	before := maps.Clone(b.values)
	alone := mustExport(t, newStore(b.memory))
	if got := mustExport(t, b.tab()); got != alone || !maps.Equal(b.values, before) {
		t.Errorf("the first player has %s, and storage holds %q", got, b.values)
	}

	b.join("Ana")
	ana := b.tab()
	expectJSON(t, mustExport(t, ana), `{"version":1,"games":{}}`)
	save(t, ana, engine.Result{Score: 9})
	ana.SaveRun(played(engine.Result{Score: 9}), "2027-01-31T10:00:00")
	ana.SaveDaily("2027-02-01", "g", engine.Result{Score: 9})
	ana.SaveDocument("diary", object{"day": 1})
	ana.SaveSettings(Settings{})
	ana.Clear()
	for key, text := range b.values {
		if text != before[key] && key != RosterKey && !strings.HasPrefix(key, "boxingarcade:player:2:") {
			t.Errorf("Ana wrote %s", key)
		}
	}
	b.must(b.Switch(firstPlayer))
	expectJSON(t, mustExport(t, b.tab()), alone)
}

func TestStoredPlayersOfVersionOneStillOpen(t *testing.T) {
	b := newBrowser(t)
	stored, _ := goJSON{}.Decode(sample(t, "storage-v1.json"))
	for key, document := range stored.(object) {
		b.values[key] = goJSON{}.Encode(document)
	}
	b.expectNames("", "Zoë")
	s := b.tab()
	records, _ := s.Records("haymaker")
	settings, _ := s.Settings(Preferences{})
	diary, _ := s.Document("diary")
	runs, _ := s.History()
	want := []history.Run{{
		Ended: "2027-01-31T18:04:09", Game: "haymaker", Level: engine.Medium, Aids: engine.Aids{TapToStep: true},
		Outcome: engine.Won, Score: 5200, LongestCombo: 4, FurthestRound: 2, Accuracy: 82, FastestReaction: 240,
	}}
	if records.Score != 5200 || !settings.Captions || diary["day"] != 2.0 || !reflect.DeepEqual(runs, want) {
		t.Errorf("Zoë has %+v, captions %v, %v and %+v", records, settings.Captions, diary, runs)
	}
	if added := b.join(""); added.Number != 5 {
		t.Errorf("the next player is number %d", added.Number)
	}
}

func TestARunBelongsToThePlayerWhoBeganIt(t *testing.T) {
	b := newBrowser(t)
	ana := b.join("Ana")
	anasTab := b.tab()
	b.join("Ben")
	save(t, anasTab, engine.Result{Score: 9})
	expectJSON(t, mustExport(t, b.tab()), `{"version":1,"games":{}}`)

	deletion := b.must(b.Delete(ana.Number))
	if _, err := anasTab.SaveResult(game, engine.Result{Score: 20}); !errors.Is(err, errDeleted) {
		t.Errorf("saving for a deleted player gave %v", err)
	}
	b.expectKept(map[string]string{})
	b.must(Undo{}, b.Undo(deletion))
	b.must(Undo{}, anasTab.Retry())
	expectJSON(t, b.values["boxingarcade:player:2:scores"], `{"version":1,"games":{"g":{"bestScore":20}}}`)
}

func TestEveryChangeCanBeUndone(t *testing.T) {
	b := released(t)
	b.values[asideKey(ScoresKey, 1)] = "{"
	before := maps.Clone(b.values)
	ana, adding, err := b.Add("Ana")
	undos := []Undo{b.must(adding, err), b.must(b.Rename(firstPlayer, "Cy")), b.must(b.Switch(ana.Number))}
	undos = append(undos, b.must(b.Delete(firstPlayer)))
	b.expectNames("Ana")
	for key := range before {
		if _, found := b.values[key]; found {
			t.Errorf("%s outlived its player", key)
		}
	}
	_, importing, err := b.Import(sample(t, "players-v1.json"))
	undos = append(undos, b.must(importing, err))

	for _, undo := range slices.Backward(undos) {
		b.must(Undo{}, b.Undo(undo))
	}
	b.expectNames("")
	b.expectKept(before)
}

func TestAnUndoKeepsWhatAnotherTabDidMeanwhile(t *testing.T) {
	b := released(t)
	ana, adding, _ := b.Add("Ana")
	deletion := b.must(b.Delete(firstPlayer))
	b.join("Ben")
	b.must(Undo{}, b.Undo(deletion))
	b.expectNames("", "Ana", "Ben")

	b.must(b.Switch(ana.Number))
	save(t, b.tab(), engine.Result{Score: 9})
	if err := b.Undo(adding); !errors.Is(err, ErrPlayedSince) {
		t.Errorf("undoing Ana's adding gave %v", err)
	}
	b.expectNames("", "Ana", "Ben")
}

func TestWhatCannotBeDoneChangesNothing(t *testing.T) {
	b := newBrowser(t)
	if _, err := b.Delete(firstPlayer); !errors.Is(err, errOnlyPlayer) {
		t.Errorf("deleting the only player gave %v", err)
	}
	b.join("Zoë")
	for _, name := range []string{"ZOË", "\u200b", strings.Repeat("w", engine.LongestName+1)} {
		if _, _, err := b.Add(name); err == nil {
			t.Errorf("%q was added", name)
		}
	}
	for range MostPlayers - 2 {
		b.join("")
	}
	if _, _, err := b.Add("Late"); err == nil || len(b.all()) != MostPlayers {
		t.Errorf("there are %d players, and the error is %v", len(b.all()), err)
	}
}

func TestANewPlayerCanHearThePageButHasNoOneElsesAssists(t *testing.T) {
	b := newBrowser(t)
	b.values[SettingsKey] = `{"version":1,"selfVoicing":true,"speed":50}`
	b.join("Ana")
	expectJSON(t, b.values["boxingarcade:player:2:settings"], `{"version":1,"selfVoicing":true}`)
}

func TestADamagedRosterIsSetAsideAndNoOneInheritsAnothersRecords(t *testing.T) {
	b := newBrowser(t)
	b.values[RosterKey] = `{"version":1,"current":"x","players":{"2":7,"3":{"name":"Cy"},"03":{}}}`
	b.expectNames("", "Cy")

	b.values[RosterKey], b.values[keyOf(2, ScoresKey)] = "{", kept
	if ana := b.join("Ana"); ana.Number != 3 || b.values[asideKey(RosterKey, 1)] != "{" {
		t.Errorf("Ana is number %d, and storage holds %q", ana.Number, b.values)
	}
}

func TestUnderALaterRosterNothingIsWritten(t *testing.T) {
	b := newBrowser(t)
	b.values[RosterKey] = `{"version":2}`
	_, _, addErr := b.Add("Ana")
	_, saveErr := b.tab().SaveResult(game, engine.Result{Score: 9})
	if !errors.Is(addErr, errLaterVersion) || !errors.Is(saveErr, errLaterVersion) || len(b.values) != 1 {
		t.Errorf("the errors are %v and %v, and storage holds %q", addErr, saveErr, b.values)
	}
}
