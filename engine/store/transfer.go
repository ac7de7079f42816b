package store

import (
	"errors"
	"maps"
	"slices"
	"strings"
)

// Imported says what an import changed.
type Imported struct {
	Changes []Change // in order of name
	Extras  bool     // members that this release does not know were added
}

// Change is one game's records on either side of an import.
type Change struct {
	Game          string
	Before, After Records
}

// AllRecords is Records for every game that has any, by name.
func (s *Store) AllRecords() (map[string]Records, error) {
	document, err := s.readWithUnsaved()
	all := map[string]Records{}
	games, _ := document["games"].(object)
	for game := range games {
		if records := s.recordsIn(document, game); records != (Records{}) {
			all[game] = records
		}
	}
	return all, err
}

// Export returns the records as text for Import, including any that could not
// be saved. What a later release stored is returned just as it is.
func (s *Store) Export() string {
	document, err := s.readWithUnsaved()
	if errors.Is(err, ErrLaterVersion) {
		text, _, _ := s.storage.Get(ScoresKey) // it has just been read
		return text
	}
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
	document, err := s.readWithUnsaved()
	if err != nil {
		return Imported{}, err
	}

	var imported Imported
	games := file["games"].(object)
	for _, game := range slices.Sorted(maps.Keys(games)) {
		before := s.recordsIn(document, game)
		after := s.recordsIn(file, game)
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
	document, err := s.read(ScoresKey, repairScores)
	if err != nil {
		return "", err
	}
	backup = s.Export()
	document["games"] = object{}
	if err := s.write(ScoresKey, document); err != nil {
		return "", err
	}
	clear(s.unsavedRecords)
	return backup, nil
}

// parseExport returns a document that is valid throughout and has "games".
func (s *Store) parseExport(text string) (object, error) {
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("it is empty")
	}
	if nesting(text) > deepestNesting {
		return nil, errors.New("it is nested far more deeply than a file of records")
	}
	value, err := s.codec.Decode(text)
	if err != nil {
		// syscall/js puts these words before the browser's own.
		return nil, errors.New("it is not JSON (" + strings.TrimPrefix(err.Error(), "JavaScript error: ") + ")")
	}
	file, _ := value.(object)
	version, _ := file["version"].(float64)
	switch {
	case version > formatVersion:
		return nil, errors.New("a later version of the arcade wrote it, in format " + s.codec.Encode(version))
	case file["games"] == nil:
		return nil, errors.New(`it is not a file of records, which is a JSON object with a "games" member`)
	case version != formatVersion:
		return nil, errors.New(`its "version" must be the number 1`)
	}
	if flaws := dropFlaws(file); len(flaws) > 0 {
		first := slices.MinFunc(flaws, func(a, b flaw) int { return strings.Compare(a.path, b.path) })
		return nil, errors.New(excerpt(first.path) + " must be " + first.want + ", not " + excerpt(s.codec.Encode(first.value)))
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

// excerpt cuts a piece of a file down to a length that fits in a message.
func excerpt(text string) string {
	const longest = 60
	if letters := []rune(text); len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return text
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
