package overlay

// showReplaying words the result's replay button for what it would do now.
func (g *gamePage) showReplaying(playing bool) {
	words := "Watch replay"
	if playing {
		words = "Skip replay"
	}
	find("#replay-words").SetTextContent(words)
}
