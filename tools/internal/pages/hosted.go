package pages

import "regexp"

// Playables is the [Input.Host] of a build for YouTube Playables.
const Playables = "playables"

// hostedPages is the plan for a platform that takes one game on one page.
func hostedPages(in Input) []page {
	def := in.Games[0]
	return []page{{
		Input: in, path: "index.html", template: "game.html", Game: &game{Definition: def},
		Title: def.Title, Description: def.Pitch,
	}}
}

// withoutLinks removes every link to another page, as a hosted build has none.
func withoutLinks(html []byte) []byte {
	link := regexp.MustCompile(`(?s)<a\s[^>]*href="[^#"][^>]*>.*?</a>`)
	return link.ReplaceAll(html, nil)
}
