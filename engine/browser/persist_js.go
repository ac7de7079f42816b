package browser

import "syscall/js"

// AskToKeep asks the browser not to evict this site's storage, and tells how
// safe the records then are. Firefox puts the question to the player, so call
// it only outside play and when there is something to keep. The browser is
// asked once a visit. Until it agrees, the records are Evictable.
func (p *Page) AskToKeep(tell func(Keeping)) {
	if p.hosted != nil {
		tell(Kept)
		return
	}
	if p.persisted.IsUndefined() {
		p.persisted, _ = optional(p.offered("storage"), "persist")
	}
	if p.inForeignFrame() {
		tell(Framed)
		return
	}
	tell(Evictable)
	p.await(p.persisted, func(answer js.Value, _ bool) {
		if answer.Equal(js.ValueOf(true)) {
			tell(Kept)
		}
	})
}

// inForeignFrame reports whether the top page is of another origin, whose
// address may not be read.
func (p *Page) inForeignFrame() bool {
	return attempt(func() { member(member(p.window.Get("top"), "location"), "href") }) != nil
}
