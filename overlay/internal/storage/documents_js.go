package storage

// Document is [store.Store.Document], for the page's player. Numbers come back as float64.
func (s *Storage) Document(name string) map[string]any {
	document, _ := s.store.Document(name) // a save meets the same error, and shows it
	return document
}

// SaveDocument is [store.Store.SaveDocument], for the page's player. Values are
// nil, bool, int, float64, string, []any and map[string]any.
func (s *Storage) SaveDocument(name string, members map[string]any) {
	s.trouble.documents = s.store.SaveDocument(name, members)
	s.showTrouble()
}
