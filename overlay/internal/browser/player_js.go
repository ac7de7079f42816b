package browser

import "syscall/js"

// followPlayer starts the page afresh if another tab has changed who is playing,
// so that nothing of one player's is left to be saved as another's. A run in
// progress goes on, for the player who began it.
func (p *Page) followPlayer() {
	if (p.game == nil || !p.game.inRun) && p.Storage.Outdated() {
		js.Global().Get("location").Call("reload")
	}
}
