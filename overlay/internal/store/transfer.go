package store

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Imported says what an import changed.
type Imported struct {
	Changes []Change // in order of name
	Logs    bool     // runs or daily challenges were added
	Extras  bool     // members that this release does not know were added
}

// Change is one game's records on either side of a write.
type Change struct {
	Game          string
	Before, After Records
}

// AllRecords is Records for every game that has any, by name.
func (s *Store) AllRecords() (map[string]Records, error) {
	document, err := s.readRecords()
	all := map[string]Records{}
	for game := range gamesIn(document) {
		if records := recordsIn(document, game); records != (Records{}) {
			all[game] = records
		}
	}
	return all, err
}

// LargestFile is the most bytes that a file of records may have. It is more
// than a browser's storage holds.
const LargestFile = 16_000_000

var errLaterExport = errors.New("a later version of the arcade stored them, and only that version can export them")

// Export returns the records, the history and the daily challenges as a file that
// Import accepts, including any records that could not be saved. Otherwise its
// error says, in plain words, why it cannot.
func (s *Store) Export() (string, error) {
	export, err := s.readExport()
	if errors.Is(err, errLaterVersion) {
		return "", errLaterExport
	}
	return fileOf(s.codec, export)
}

func (s *Store) readExport() (object, error) {
	export, err := s.readRecords()
	export["version"] = float64(formatVersion)
	child(export, "games")
	return export, cmp.Or(err, s.attachLogs(export))
}

// fileOf lays a document out for reading, unless it is large.
func fileOf(codec Codec, document object) (string, error) {
	// Indenting can make a text a hundred times as long.
	const largestIndented = LargestFile / (2*(deepestNesting+playerNesting) + 2)
	text := codec.Encode(document)
	if len(text) < largestIndented {
		text = codec.Indent(document)
	}
	if text += "\n"; len(text) > LargestFile {
		return "", errors.New("they come to more than 16 MB, which is too much to import")
	}
	return text, nil
}

// Import takes from an export the records that beat the stored ones, the runs
// and daily challenges that are new, and any unknown members that are not stored
// yet. After an error, which names its cause in plain words, nothing has changed.
func (s *Store) Import(content string) (Imported, error) {
	file, err := parseFile(s.codec, content)
	switch {
	case err != nil:
		return Imported{}, err
	case file["games"] == nil:
		return Imported{}, errors.New("it holds whole players. Import it on the Players page")
	}
	if err := s.checkExport(file); err != nil {
		return Imported{}, err
	}
	pending := &draft{under: s.storage}
	s.storage = pending
	imported, err := s.importExport(file)
	s.storage = pending.under
	if err == nil {
		err = pending.commit()
	}
	if err != nil {
		return Imported{}, err
	}
	return imported, nil
}

// importExport takes apart an export that has been checked.
func (s *Store) importExport(file object) (imported Imported, err error) {
	document, err := s.readRecords()
	if err != nil {
		return Imported{}, err
	}
	if imported.Logs, err = s.importLogs(file); err != nil {
		return Imported{}, err
	}
	games := file["games"].(object)
	for _, game := range slices.Sorted(maps.Keys(games)) {
		before := recordsIn(document, game)
		after := recordsIn(file, game)
		after.improveAll(before)
		if after != before {
			after.writeTo(document, game)
			imported.Changes = append(imported.Changes, Change{Game: game, Before: before, After: after})
		}
		forgetRecords(games, game)
	}
	delete(file, "version")
	if len(games) == 0 {
		delete(file, "games")
	}
	imported.Extras = adopt(document, file)

	if len(imported.Changes) > 0 || imported.Extras {
		if err := s.write(ScoresKey, document); err != nil {
			return Imported{}, err
		}
	}
	return imported, nil
}

// Clear removes every game's records, the history and the daily challenges.
// Importing what it returns brings them back, and keeps any better ones set in
// the meantime.
func (s *Store) Clear() (backup string, err error) {
	document, err := s.readExport()
	if err != nil {
		return "", err
	}
	backup = s.codec.Encode(document)
	document["games"] = object{}
	for _, log := range logs() {
		delete(document, log.member)
	}
	s.countClearing()
	if err := s.write(ScoresKey, document); err != nil {
		return "", err
	}
	for _, log := range logs() {
		_ = s.storage.Remove(log.key) // storage that has just taken a write allows this
	}
	clear(s.unsavedRecords)
	s.unsavedRuns = nil
	delete(s.lastWrites, ScoresKey) // what a clearing overwrote stays cleared
	return backup, nil
}

var (
	errNotRecords = errors.New("it is not a file of records or of players. Choose one that the arcade exported")
	errTooDeep    = errors.New("it is nested far more deeply than a file of records")
)

// parseFile returns a file of this version that has "games" or "players".
func parseFile(codec Codec, content string) (object, error) {
	mentions := func(member string) bool { return strings.Contains(content, `"`+member+`"`) }
	promising := mentions("games") || mentions("players")
	switch content = strings.Trim(content, " \t\r\n\ufeff"); {
	case content == "":
		return nil, errors.New("it is empty")
	case content[0] != '{' && promising && mentions("version"):
		return nil, errors.New(text.Fill(
			"it has other text before the records, which begin with “{$brace}”", text.Verbatim("{")))
	case content[0] != '{' || !promising && !mentions("version"):
		return nil, errNotRecords
	case nesting(content) > deepestNesting+playerNesting:
		return nil, errTooDeep
	}
	value, err := codec.Decode(content)
	if err != nil {
		return nil, errors.New(
			"it has been cut short or damaged, perhaps by a stray comma or comment from editing. " +
				"Export it again, if you can")
	}
	file, _ := value.(object)
	version, _ := file["version"].(float64)
	switch {
	case version > formatVersion:
		return nil, errors.New(text.Fill(
			"a later version of the arcade wrote it, in format {$version}", text.Verbatim(codec.Encode(version))))
	case file["games"] == nil && file["players"] == nil:
		return nil, errNotRecords
	case version != formatVersion:
		return nil, errors.New(`its "version" must be the number 1`)
	}
	return file, nil
}

// checkExport says what is wrong with the records and logs in a file.
func (s *Store) checkExport(file object) error {
	if flaws := dropFlaws(file); len(flaws) > 0 {
		first := slices.MinFunc(flaws, func(a, b flaw) int { return strings.Compare(a.path, b.path) })
		return errors.New(text.Fill(
			"{$member} must be {$wanted}, not {$found}",
			excerpt(first.path), first.want, excerpt(s.codec.Encode(first.value))))
	}
	return s.checkLogs(file)
}

// deepestNesting is the limit for what is stored as well as for what is
// imported, so that every export can be imported.
const deepestNesting = 64

// nesting returns the most brackets that are open at once in a JSON text.
func nesting(text string) (deepest int) {
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '{':
			depth++
			deepest = max(deepest, depth)
		case c == ']' || c == '}':
			depth--
		}
	}
	return deepest
}

// excerpt quotes a piece of a file, at a length that fits in a message.
func excerpt(piece string) string {
	const longest = 60
	if letters := []rune(piece); len(letters) > longest {
		piece = string(letters[:longest]) + "…"
	}
	return text.Verbatim(piece)
}

// forgetRecords leaves only the unknown members of a game's entry, and no
// entry if it has none.
func forgetRecords(games object, game string) {
	entry := games[game].(object)
	assisted, _ := entry["assisted"].(object)
	for _, rule := range recordRules() {
		delete(entry, rule.name)
		delete(assisted, rule.name)
	}
	if len(assisted) == 0 {
		delete(entry, "assisted")
	}
	if len(entry) == 0 {
		delete(games, game)
	}
}

// adopt copies the members that ours lacks, at any depth, and reports whether
// there were any.
func adopt(ours, theirs object) (added bool) {
	for name, value := range theirs {
		own, present := ours[name]
		switch {
		case !present:
			ours[name], added = value, true
		case isObject(own) && isObject(value):
			added = adopt(own.(object), value.(object)) || added
		}
	}
	return added
}
