package browser

import "github.com/boxingarcade/boxingarcade/engine"

// SaveDaily is [store.Store.SaveDaily].
func (p *Page) SaveDaily(date, game string, result engine.Result) {
	_ = p.store.SaveDaily(date, game, result) // the records' notice tells of storage that is blocked or full
}
