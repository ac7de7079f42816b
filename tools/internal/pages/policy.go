package pages

import (
	"html/template"
	"strings"
)

// Policy is the Content Security Policy of every page. It is sent in a meta
// tag, so that no host needs a special header.
const Policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; " +
	"img-src 'self' data:; connect-src 'self'; manifest-src 'self'; worker-src 'self'; " +
	"base-uri 'none'; form-action 'none'"

// playablesScripts is where the YouTube Playables SDK is loaded from.
const playablesScripts = "https://www.youtube.com/game_api/"

// PolicyTag states the page's policy: [Policy], and its host's own scripts.
func (p page) PolicyTag() template.HTML {
	policy := Policy
	if p.Host == Playables {
		policy = strings.Replace(policy, "script-src 'self'", "script-src 'self' "+playablesScripts, 1)
	}
	return template.HTML(`<meta http-equiv="Content-Security-Policy" content="` + policy + `">`)
}
