package browser

import "github.com/boxingarcade/boxingarcade/engine/store"

// AllRecords reads afresh the records of every game that has any, by name.
func (p *Page) AllRecords() map[string]store.Records {
	all, _ := p.store.AllRecords() // the notice has the cause already
	return all
}

// ExportRecords is [store.Store.Export].
func (p *Page) ExportRecords() (string, error) { return p.store.Export() }

// ImportRecords is [store.Store.Import]. It calls the OnChange listeners.
func (p *Page) ImportRecords(text string) (store.Imported, error) {
	defer p.reread()
	return p.store.Import(text)
}

// ClearRecords is [store.Store.Clear]. It calls the OnChange listeners.
func (p *Page) ClearRecords() (backup string, err error) {
	defer p.reread()
	return p.store.Clear()
}
