package overlay

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// showReview fills in the corner's figures and tip. The tip's keys are marked
// like any other hint's, so they follow the bindings and the device.
func (g *gamePage) showReview(review engine.Review) {
	find("#review").show(review.Tip != "" || len(review.Figures) > 0)
	showFigures(find("#review-figures"), wording.Reviewed(review))

	tip := find("#tip")
	tip.SetTextContent("")
	tip.show(review.Tip != "")
	for _, piece := range wording.Pieces(review.Tip) {
		tip.add("span", piece.Words)
		if piece.Key != engine.NoAction {
			key := tip.add("kbd", g.label(piece.Key))
			key.SetAttribute("data-key", piece.Key.String())
			key.SetAttribute("translate", "no")
		}
	}
}
