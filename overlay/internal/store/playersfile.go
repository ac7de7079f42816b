package store

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Arrival is what an import did with one player.
type Arrival struct {
	Player
	How     Arriving
	Records Imported // set only with RecordsOnly
}

// Arriving is the way in which a player was imported.
type Arriving int

// A player who is already here gains the file's better records and its other
// runs. Of two copies of a named document, the one that has changed more often
// stands. Otherwise the settings and documents stand that go with the later run.
const (
	Added       Arriving = iota
	Updated              // having been here already
	Ahead                // as Updated, but a document here is further on than the file's
	RecordsOnly          // from a file that has no players
)

// A part is a document that a file of players has beside a player's records.
type part struct {
	key, member string
	repair      func(object) bool
}

func (s *Store) parts() []part {
	return []part{{SettingsKey, "settings", s.repairSettings}, {DocumentsKey, "documents", repairDocuments}}
}

// Export returns a file that holds all that is stored for some players.
func (p *Players) Export(players []Player) (string, error) {
	ids := map[int]string{}
	// With storage full, an export matters more than that its ids are kept.
	_, err := p.change(func(p *Players, roster object) error {
		for _, player := range players {
			if entry := entryOf(roster, player.Number); entry != nil {
				id, _ := entry["id"].(string)
				ids[player.Number] = cmp.Or(id, p.newID())
				entry["id"] = ids[player.Number]
			}
		}
		return nil
	})
	if len(ids) < len(players) {
		return "", cmp.Or(err, errDeleted)
	}
	var entries []any
	scratch := NewPlayers(&draft{under: p.storage}, p.codec, p.split, p.newID) // reading may set things aside
	for _, player := range players {
		entry, err := scratch.storeOf(player.Number).exportPlayer()
		if errors.Is(err, errLaterVersion) {
			err = errLaterExport
		}
		if err != nil {
			return "", err
		}
		entry["id"], entry["name"] = ids[player.Number], player.Name
		entries = append(entries, entry)
	}
	return fileOf(p.codec, object{"version": float64(formatVersion), "players": entries})
}

func (s *Store) exportPlayer() (object, error) {
	records, err := s.readExport()
	entry := object{"records": records}
	for _, part := range s.parts() {
		document, readErr := s.read(part.key, part.repair)
		if err = cmp.Or(err, readErr); len(document) > 0 {
			document["version"] = float64(formatVersion)
			entry[part.member] = document
		}
	}
	return entry, err
}

// Import takes in a file of players. A file of records goes to whoever is playing.
func (p *Players) Import(content string) (arrivals []Arrival, undo Undo, err error) {
	file, err := parseFile(p.codec, content)
	if err != nil {
		return nil, Undo{}, err
	}
	entries, isList := file["players"].([]any)
	switch {
	case file["games"] != nil:
		return p.importRecords(content)
	case !isList || len(entries) == 0:
		return nil, Undo{}, errors.New("it has no list of players")
	}
	undo, err = p.change(func(p *Players, roster object) error {
		for i, value := range entries {
			entry, _ := value.(object)
			if err := p.checkEntry(entry); err != nil {
				return errors.New(text.Fill("in player {$number} of the file, {$cause}", i+1, err.Error()))
			}
			arrival, err := p.admit(roster, entry)
			if err != nil {
				return err
			}
			arrivals = append(arrivals, arrival)
		}
		return nil
	})
	return arrivals, undo, err
}

func (p *Players) importRecords(content string) ([]Arrival, Undo, error) {
	arrival := Arrival{How: RecordsOnly}
	undo, err := p.change(func(p *Players, roster object) (err error) {
		arrival.Player = rosterIn(roster).Current
		arrival.Records, err = p.storeOf(arrival.Number).Import(content)
		return err
	})
	return []Arrival{arrival}, undo, err
}

// playerNesting is how much deeper a document lies in a file of players than in storage.
const playerNesting = 4

func (p *Players) checkEntry(entry object) error {
	name, isText := entry["name"].(string)
	if entry["name"] == nil {
		return errors.New("the name is missing")
	}
	if !isText || engine.CheckName(engine.TidyName(name), p.split) != engine.NameFits {
		return errors.New(text.Fill("the name must be a text of up to {$count} characters, not {$found}",
			engine.LongestName, excerpt(p.codec.Encode(entry["name"]))))
	}
	s := p.storeOf(firstPlayer)
	records, _ := entry["records"].(object)
	if records["games"] == nil || records["version"] != float64(formatVersion) {
		return errors.New("the records are missing, or are not of version 1")
	}
	err := s.checkExport(records)
	for _, part := range s.parts() {
		err = cmp.Or(err, checkPart(entry, part.member, part.repair))
	}
	return err
}

// admit finds or makes the place of a checked entry's player, and imports them.
func (p *Players) admit(roster, entry object) (arrival Arrival, err error) {
	id, _ := entry["id"].(string)
	name := engine.TidyName(entry["name"].(string))
	here := rosterIn(roster)
	for _, player := range here.Players {
		if id != "" && entryOf(roster, player.Number)["id"] == id {
			arrival = Arrival{Player: player, How: Updated}
		}
	}
	if arrival.Number == 0 {
		if p.vacant(roster) {
			arrival.Player = Player{Number: here.Current.Number, Name: name}
			err = p.name(roster, arrival.Number, name)
		} else {
			arrival.Name = p.freeName(here, name)
			arrival.Number, err = p.enrol(roster, arrival.Name)
		}
		if err != nil {
			return Arrival{}, err
		}
		entryOf(roster, arrival.Number)["id"] = cmp.Or(id, p.newID())
	}

	s, records := p.storeOf(arrival.Number), entry["records"].(object)
	ownRuns, _ := s.read(historyKey, repairHistory) // importing meets the same error
	theirRuns, _ := records["history"].(object)
	playedLater := arrival.How == Added || lastPlayed(theirRuns) > lastPlayed(ownRuns)
	if _, err := s.importExport(records); err != nil {
		return Arrival{}, err
	}
	ahead, err := s.importParts(entry, playedLater)
	if ahead {
		arrival.How = Ahead
	}
	return arrival, err
}

// vacant reports whether nobody has played here, so that the first to be
// imported need not sit beside an empty player.
func (p *Players) vacant(roster object) bool {
	here := rosterIn(roster)
	return !here.Shared() && here.Current.Name == "" && entryOf(roster, here.Current.Number)["id"] == nil &&
		!p.holdsAny(here.Current.Number, ScoresKey, DocumentsKey, dailyKey, historyKey)
}

// freeName numbers a name that is taken, shortening it if need be.
func (p *Players) freeName(roster Roster, name string) string {
	free := name
	for n := 2; roster.Taken(free, 0); n++ {
		number, characters := " "+strconv.Itoa(n), p.split(name)
		kept := characters[:min(len(characters), engine.LongestName-len(number))]
		free = engine.TidyName(strings.Join(kept, "") + number)
	}
	return free
}

// importParts takes the settings and named documents that the player lacks or
// that are to stand, but replaces none of a later release. It reports whether
// a document here is further on than the file's.
func (s *Store) importParts(entry object, playedLater bool) (ahead bool, err error) {
	for _, part := range s.parts() {
		ours, err := s.read(part.key, part.repair)
		if err != nil {
			return false, err
		}
		before := s.codec.Encode(ours)
		theirs, _ := entry[part.member].(object)
		for name, value := range theirs {
			own, present := ours[name]
			document, _ := own.(object)
			switch lead := revisionOf(value) - revisionOf(own); {
			case isLater(document) || present && lead < 0:
				ahead = true
			case !present || lead > 0 || playedLater:
				ours[name] = value
			}
		}
		if s.codec.Encode(ours) != before {
			if err := s.write(part.key, ours); err != nil {
				return false, err
			}
		}
	}
	return ahead, nil
}
