package store

import (
	"errors"
	"testing"
)

func TestADocumentKeepsTheMembersThatASaveDoesNotName(t *testing.T) {
	s, storage := holding(DocumentsKey, `{"version":1,"diary":{"version":1,"mood":"fine","day":1,"old":0},"other":{}}`)
	if err := s.SaveDocument("diary", object{"day": 2, "old": nil}); err != nil {
		t.Fatal(err)
	}
	expectJSON(t, storage.values[DocumentsKey],
		`{"version":1,"diary":{"version":1,"revision":1,"mood":"fine","day":2},"other":{}}`)
	document, _ := newStore(storage).Document("diary")
	expectJSON(t, goJSON{}.Encode(document), `{"mood":"fine","day":2}`)
}

func TestALaterDocumentIsLeftAloneAndTheOthersAreSaved(t *testing.T) {
	s, storage := holding(DocumentsKey, `{"version":1,"diary":{"version":2,"day":9}}`)
	if document, err := s.Document("diary"); len(document) > 0 || !errors.Is(err, errLaterVersion) {
		t.Errorf("read %v, %v", document, err)
	}
	if err := s.SaveDocument("diary", object{"day": 1}); !errors.Is(err, errLaterVersion) {
		t.Errorf("saving gave %v", err)
	}
	_ = s.SaveDocument("notes", object{"a": true}) // the diary is still unsaved
	expectJSON(t, storage.values[DocumentsKey],
		`{"version":1,"diary":{"version":2,"day":9},"notes":{"version":1,"revision":1,"a":true}}`)
}

func TestADocumentThatCouldNotBeSavedIsRememberedAndRetried(t *testing.T) {
	s, storage := holding("", "")
	storage.setErr = errRefused
	if err := s.SaveDocument("diary", object{"day": 3}); !errors.Is(err, errRefused) {
		t.Fatalf("saving gave %v", err)
	}
	if document, _ := s.Document("diary"); document["day"] != 3.0 {
		t.Errorf("read %v", document)
	}
	storage.setErr = nil
	if err := s.Retry(); err != nil {
		t.Fatal(err)
	}
	expectJSON(t, storage.values[DocumentsKey], `{"version":1,"diary":{"version":1,"revision":1,"day":3}}`)
}
