package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/address"
	"github.com/boxingarcade/boxingarcade/overlay/internal/challenge"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// resultScreen is what follows a run that was won or lost.
type resultScreen struct {
	*overlay
	def     engine.Definition
	shownAt float64
	sharing *sharing // nil on a page for two players, or one built for a platform
	next    *nextButton
	// stepAfter chooses what a result offers next. It is the coach's, unless the page has its own.
	stepAfter func(engine.Result) nextStep
}

func newResultScreen(o *overlay, def engine.Definition) *resultScreen {
	r := &resultScreen{overlay: o, def: def}
	if o.step != nil {
		r.stepAfter = r.settleCareerStep
	}
	r.next = newNextButton(o, r.locked)
	if len(findAll("#share")) > 0 {
		r.sharing = newSharing(o, r.locked)
	}
	for _, link := range findAll("#result [data-home], [data-practise]") {
		r.on(link, "click", func(event js.Value) {
			if r.locked() {
				event.Call("preventDefault")
			}
		})
	}
	return r
}

// locked reports whether a press may be a last punch. The Session ignores
// one that lands on its own buttons, and the result's others must too.
func (r *resultScreen) locked() bool {
	const resultLock = 700 // milliseconds
	return now()-r.shownAt < resultLock
}

func (r *resultScreen) show(result engine.Result, saved store.Saved) {
	report := wording.Result(r.def, result, saved, r.page.Settings().Avatar.Name)
	r.write(find("#result-title"), report.Title)
	r.write(find("#summary"), text.Verbatim(result.Summary))
	r.write(find("#figures-title"), report.Conditions)
	r.writeOrHide(find("#aids"), report.Aids)
	r.write(find("#tally"), report.Tally)
	r.showFigures(find("#figures"), report.Figures)
	r.showReview(result.Review)
	r.showChallenge(result)
	if r.sharing != nil {
		r.sharing.offer(r.def, result)
	}
	find("#replay").show(result.HasReplay)
	r.next.offer(r.stepAfter(result))
	r.showTakeOver(result.TakeOver)
	r.showPractice(result.Practise)

	verdict := find("#verdict")
	r.write(verdict, report.Verdict)
	verdict.RemoveAttribute("data-medal")
	if report.Medal != "" {
		verdict.SetAttribute("data-medal", report.Medal)
	}
}

// showTakeOver shows the offer, if there is one, and tells a listener where to find it.
func (r *resultScreen) showTakeOver(label string) {
	if r.step != nil {
		label = "" // a career has moved on by now
	}
	button, hint := find("#take-over"), ""
	r.write(button, text.Verbatim(label))
	if button.show(label != ""); label != "" {
		hint = text.Fill("You can also choose “{$label}”.", text.Verbatim(label))
	}
	r.write(find("#take-over-hint"), hint)
}

func (r *resultScreen) showChallenge(result engine.Result) {
	if c, set := scoreToBeat(r.page, r.def); set {
		words, beaten := challenge.Verdict(c, result)
		verdict := find("#challenge-result")
		r.writeOrHide(verdict, words)
		verdict.flag("data-beaten", beaten)
	}
}

func (r *resultScreen) showReview(review engine.Review) {
	find("#review").show(review.Tip != "" || len(review.Figures) > 0)
	r.showFigures(find("#review-figures"), wording.Reviewed(review))
	r.showTip(find("#tip"), review.Tip)
}

// showPractice points the way to the game's practice at what the run suggests.
func (r *resultScreen) showPractice(choice engine.Choice) {
	for _, link := range findAll("[data-practise]") {
		if choice != (engine.Choice{}) {
			link.Set("href", address.With(link.Get("href").String(), choice))
		}
	}
}

// showReplaying words the result's replay button for what it would do now.
func (r *resultScreen) showReplaying(playing bool) {
	words := "Watch replay"
	if playing {
		words = "Skip replay"
	}
	r.write(find("#replay-words"), words)
}
