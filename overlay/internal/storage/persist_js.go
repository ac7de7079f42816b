package storage

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// Keeping is how safe the stored records are.
type Keeping int

// The kinds of keeping.
const (
	Kept      Keeping = iota // by a host, or by a browser that has agreed to
	Evictable                // the browser may delete them
	Framed                   // in another site's frame, whose storage is apart and may not last
)

// AskToKeep asks the browser not to evict this site's storage, and tells how
// safe the records then are. Firefox puts the question to the player, so call
// it only outside play and when there is something to keep. The browser is
// asked once a visit. Until it agrees, the records are Evictable.
func (s *Storage) AskToKeep(tell func(Keeping)) {
	if s.hosted != nil {
		tell(Kept)
		return
	}
	if s.persisted.IsUndefined() {
		s.persisted, _ = web.Optional(web.Feature(web.Navigator(), "storage"), "persist")
	}
	if inForeignFrame() {
		tell(Framed)
		return
	}
	tell(Evictable)
	s.events.Await(s.persisted, func(answer js.Value, _ bool) {
		if answer.Equal(js.ValueOf(true)) {
			tell(Kept)
		}
	})
}

// inForeignFrame reports whether the top page is of another origin, whose
// address may not be read.
func inForeignFrame() bool {
	return web.Attempt(func() { web.Member(web.Member(js.Global().Get("top"), "location"), "href") }) != nil
}
