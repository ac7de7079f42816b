package store

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Imported says what an import changed.
type Imported struct {
	Changes []Change // in order of name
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

// Export returns the records as a file that Import accepts, including any that
// could not be saved. Otherwise its error says, in plain words, why it cannot.
func (s *Store) Export() (string, error) {
	// Indenting can make a text a hundred times as long.
	const largestIndented = LargestFile / (2*deepestNesting + 2)
	document, err := s.readRecords()
	if errors.Is(err, errLaterVersion) {
		return "", errors.New("a later version of the arcade stored them, and only that version can export them")
	}
	text := s.backup(document)
	if len(text) < largestIndented {
		text = s.codec.Indent(document)
	}
	if text += "\n"; len(text) > LargestFile {
		return "", errors.New("they come to more than 16 MB, which is too much to import")
	}
	return text, nil
}

// backup completes a document, and returns it as text for Import.
func (s *Store) backup(document object) string {
	document["version"] = float64(formatVersion)
	child(document, "games")
	return s.codec.Encode(document)
}

// Import takes from an export the records that beat the stored ones, and any
// unknown members that are not stored yet. After an error, which names its
// cause in plain words, nothing has changed.
func (s *Store) Import(text string) (Imported, error) {
	file, err := s.parseExport(text)
	if err != nil {
		return Imported{}, err
	}
	document, err := s.readRecords()
	if err != nil {
		return Imported{}, err
	}

	var imported Imported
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

// Clear removes every game's records. Importing what it returns brings them
// back, and keeps any better ones set in the meantime.
func (s *Store) Clear() (backup string, err error) {
	document, err := s.readRecords()
	if err != nil {
		return "", err
	}
	backup = s.backup(document)
	document["games"] = object{}
	s.countClearing()
	if err := s.write(ScoresKey, document); err != nil {
		return "", err
	}
	clear(s.unsavedRecords)
	delete(s.lastWrites, ScoresKey) // what a clearing overwrote stays cleared
	return backup, nil
}

var errNotRecords = errors.New("it is not a file of records. Choose one that was saved by “Export to a file”")

// parseExport returns a document that is valid throughout and has "games".
func (s *Store) parseExport(content string) (object, error) {
	switch content = strings.Trim(content, " \t\r\n\ufeff"); {
	case content == "":
		return nil, errors.New("it is empty")
	case content[0] != '{' && strings.Contains(content, `"games"`) && strings.Contains(content, `"version"`):
		return nil, errors.New(text.Fill(
			"it has other text before the records, which begin with “{$brace}”", text.Verbatim("{")))
	case content[0] != '{' || !strings.Contains(content, `"games"`) && !strings.Contains(content, `"version"`):
		return nil, errNotRecords
	case nesting(content) > deepestNesting:
		return nil, errors.New("it is nested far more deeply than a file of records")
	}
	value, err := s.codec.Decode(content)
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
			"a later version of the arcade wrote it, in format {$version}", text.Verbatim(s.codec.Encode(version))))
	case file["games"] == nil:
		return nil, errNotRecords
	case version != formatVersion:
		return nil, errors.New(`its "version" must be the number 1`)
	}
	if flaws := dropFlaws(file); len(flaws) > 0 {
		first := slices.MinFunc(flaws, func(a, b flaw) int { return strings.Compare(a.path, b.path) })
		return nil, errors.New(text.Fill(
			"{$member} must be {$wanted}, not {$found}",
			excerpt(first.path), first.want, excerpt(s.codec.Encode(first.value))))
	}
	return file, nil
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
