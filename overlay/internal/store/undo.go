package store

import (
	"errors"
	"maps"
	"strings"
)

// ErrPlayedSince means that a change can never be undone.
var ErrPlayedSince = errors.New("something has been saved for that player since, and it would be lost")

// Undo is what [Players.Undo] needs to take a change back.
type Undo struct {
	edits         []edit
	before, after object // the roster
}

// change lets edit work on a draft of the players and their roster, and then
// makes its changes, unless it fails.
func (p *Players) change(edit func(p *Players, roster object) error) (Undo, error) {
	pending := &draft{under: p.storage}
	whole := New(pending, p.codec, p.split)
	before, err := whole.read(RosterKey, repairRoster)
	if err != nil {
		return Undo{}, err
	}
	entriesIn(before)
	after := whole.copyOf(before)
	if err := edit(NewPlayers(pending, p.codec, p.split, p.newID), after); err != nil {
		return Undo{}, err
	}
	if p.codec.Encode(after) != p.codec.Encode(before) {
		if err := whole.write(RosterKey, after); err != nil {
			return Undo{}, err
		}
	}
	return Undo{edits: pending.edits, before: before, after: after}, pending.commit()
}

// Undo takes back a change, and keeps whatever else has happened to the roster.
// It refuses if that would lose something that has been saved since.
func (p *Players) Undo(undo Undo) error {
	_, err := p.change(func(p *Players, roster object) error {
		for _, e := range undo.edits {
			if strings.HasPrefix(e.key, RosterKey) {
				continue
			}
			text, found, err := p.storage.Get(e.key)
			switch {
			case err != nil:
			case content{text, found} != e.after:
				err = ErrPlayedSince
			case e.before.found:
				err = p.storage.Set(e.key, e.before.text)
			default:
				err = p.storage.Remove(e.key)
			}
			if err != nil {
				return err
			}
		}
		p.revert(entriesIn(roster), entriesIn(undo.before), entriesIn(undo.after))
		if was := rosterIn(undo.before).Current.Number; was != rosterIn(undo.after).Current.Number {
			roster["current"] = float64(was)
		}
		return nil
	})
	return err
}

// revert puts back, at any depth, the members that differ between before and after.
func (p *Players) revert(now, before, after object) {
	names := maps.Clone(before)
	maps.Copy(names, after)
	for name := range names {
		was, present := before[name]
		switch {
		case !present:
			delete(now, name)
		case isObject(now[name]) && isObject(was) && isObject(after[name]):
			p.revert(child(now, name), child(before, name), child(after, name))
		case p.codec.Encode(was) != p.codec.Encode(after[name]):
			now[name] = was
		}
	}
}
