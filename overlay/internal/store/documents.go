package store

import (
	"cmp"
	"maps"
)

// DocumentsKey holds a player's small named documents, such as their career.
// Each is an object with a version of its own, and a count of its changes, by
// which an import tells which of two copies is further on.
const DocumentsKey = "boxingarcade:documents"

// Document reads afresh the members of a named document, which are plain data
// as a [Codec] has it. The caller checks their values. A document that was never
// saved, or that a later release saved, has none. With an error, which means
// that changes cannot be saved, it still returns all that it knows.
func (s *Store) Document(name string) (map[string]any, error) {
	all, err := s.read(DocumentsKey, repairDocuments)
	members, _ := all[name].(object)
	if isLater(members) {
		members, err = nil, cmp.Or(err, errLaterVersion)
	}
	document := object{}
	maps.Copy(document, members)
	overwrite(document, s.unsavedDocuments[name])
	delete(document, "version")
	delete(document, "revision")
	return document, err
}

// SaveDocument writes members into a named document, and removes those that are
// nil. The members that it does not name stay as they are.
func (s *Store) SaveDocument(name string, members map[string]any) error {
	maps.Copy(child(s.unsavedDocuments, name), s.copyOf(members))
	return s.writeDocuments()
}

func (s *Store) writeDocuments() error {
	if len(s.unsavedDocuments) == 0 {
		return nil
	}
	all, err := s.read(DocumentsKey, repairDocuments)
	if err != nil {
		return err
	}
	refused := object{}
	for name, changes := range s.unsavedDocuments {
		document := child(all, name)
		if isLater(document) {
			refused[name], err = changes, errLaterVersion
			continue
		}
		before := s.codec.Encode(document)
		overwrite(document, changes)
		if document["version"] = float64(formatVersion); s.codec.Encode(document) != before {
			document["revision"] = revisionOf(document) + 1
		}
	}
	if len(refused) < len(s.unsavedDocuments) {
		if err := s.write(DocumentsKey, all); err != nil {
			return err
		}
	}
	s.unsavedDocuments = refused
	return err
}

func overwrite(document object, changes any) {
	members, _ := changes.(object)
	for name, value := range members {
		if document[name] = value; value == nil {
			delete(document, name)
		}
	}
}

func repairDocuments(all object) (damaged bool) {
	for name := range all {
		damaged = name != "version" && dropUnless(all, name, isObject) || damaged
	}
	return damaged
}

// revisionOf is zero for anything but a named document.
func revisionOf(value any) float64 {
	document, _ := value.(object)
	revision, _ := document["revision"].(float64)
	return revision
}

func isLater(document object) bool {
	version, _ := document["version"].(float64)
	return version > formatVersion
}
