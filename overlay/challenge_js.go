package overlay

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/browser"
	"github.com/boxingarcade/boxingarcade/overlay/internal/challenge"
)

// scoreToBeat returns the address's challenge. Two players have no score.
func (g *gamePage) scoreToBeat() (browser.Challenge, bool) {
	c, set := g.page.Challenge()
	return c, set && !g.def.ForTwo()
}

func (g *gamePage) showChallenge() {
	if c, set := g.scoreToBeat(); set {
		invitation := find("#challenge")
		invitation.SetTextContent(challenge.Invitation(c, g.page.Level()))
		invitation.show(true)
	}
}

func (g *gamePage) showChallengeResult(result engine.Result) {
	if c, set := g.scoreToBeat(); set {
		words, beaten := challenge.Verdict(c, result)
		verdict := find("#challenge-result")
		verdict.SetTextContent(words)
		verdict.flag("data-beaten", beaten)
		verdict.show(true)
	}
}
