package overlay

// toggleReplay leaves the focus where Enter plays again, as the screen says.
func (g *gamePage) toggleReplay() {
	g.session.ToggleReplay()
	find("#result [data-do=start]").Call("focus", map[string]any{"preventScroll": true})
}

// showReplaying words the result's replay button for what it would do now.
func (g *gamePage) showReplaying(playing bool) {
	words := "Watch replay"
	if playing {
		words = "Skip replay"
	}
	find("#replay-words").SetTextContent(words)
}
