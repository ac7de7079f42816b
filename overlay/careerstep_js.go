package overlay

import (
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/campaign"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/address"
	"github.com/boxingarcade/boxingarcade/overlay/internal/browser"
	"github.com/boxingarcade/boxingarcade/overlay/internal/coach"
)

// careerShelf keeps the career among the player's documents.
type careerShelf struct{ page *browser.Page }

func (o *overlay) shelf() campaign.Shelf { return careerShelf{o.page} }

func (s careerShelf) Read() campaign.Document { return s.page.Storage.Document(campaign.Name) }

func (s careerShelf) Change(edit func(campaign.Document)) {
	document, changes := s.Read(), campaign.Document{}
	for name := range document {
		changes[name] = nil // which removes it, unless the edit leaves it in
	}
	edit(document)
	for name, value := range document {
		changes[name] = value
	}
	s.page.Storage.SaveDocument(campaign.Name, changes)
}

// withBout returns a site's games and, if it has a career, that career's bout.
func (o *overlay) withBout(games []engine.Definition) []engine.Definition {
	if o.career == nil {
		return games
	}
	return append(slices.Clip(games), o.career.Step(o.shelf(), campaign.Name).Game())
}

// startCareerStep starts a game's page as a step of the career, and reports whether it is one.
func startCareerStep(o *overlay) bool {
	game := o.arcade.GetAttribute("data-game")
	_, asked := address.Parameter(campaign.Name)
	ways := findAll("[data-career]") // only on the pages that can be steps
	if o.career == nil || len(ways) == 0 || !asked && game != campaign.Name {
		return false
	}
	step := o.career.Step(o.shelf(), game)
	for _, way := range ways {
		way.show(true)
	}
	if step == nil {
		o.writeOrHide(find("#challenge"), "This game is not in your present camp, so this is an ordinary run.")
		return false
	}
	o.page.Address.HasChallenge = false
	o.step = step
	o.arcade.flag("data-in-career", true)
	o.arcade.flag("data-bout", game == campaign.Name)
	startGame(o, step.Game())
	return true
}

// briefCareerStep says on the Ready screen what is at stake.
func (o *overlay) briefCareerStep() {
	if o.step != nil {
		o.writeOrHide(find("#challenge"), o.step.Brief(o.page.Level()))
	}
}

// settleCareerStep saves what a run has earned, and makes the career's next step the result's.
func (r *resultScreen) settleCareerStep(result engine.Result) nextStep {
	news, next := "The inspector was on, so this run does not count for your career.", campaign.Link{}
	if next.Label = "Back to your career"; !result.Inspected {
		news, next = r.step.Settle(result)
	}
	r.writeOrHide(find("#challenge-result"), news)
	root := find("[data-career]").GetAttribute("data-career")
	return nextStep{label: next.Label, address: root + pathTo(next, r.isNewcomer() && r.page.Address.HasLevel), onStart: true}
}

// isNewcomer reports whether the player has never won a bout, and has the usual
// difficulty. The career's first steps are then offered on Easy.
func (o *overlay) isNewcomer() bool {
	return o.page.Settings().Level == engine.Medium && !coach.Read(o.page.Storage.Document(coach.Document)).BoutWon &&
		!o.career.Poster(o.shelf()).Cards[0].Beaten
}

// pathTo is where a link leads. Easy holds for that page alone, and changes no setting.
func pathTo(link campaign.Link, onEasy bool) string {
	switch path := link.Path(); {
	case !onEasy || link.Game == "":
		return path
	case strings.Contains(path, "?"):
		return path + "&difficulty=easy"
	default:
		return path + "?difficulty=easy"
	}
}

// careerAfterLesson is where the lesson leads: to one easy bout, or else to the poster.
func (o *overlay) careerAfterLesson() coach.Step {
	poster := o.career.Poster(o.shelf())
	if poster.News != "" {
		return coach.Step{Label: "Back to your career", Path: campaign.Link{}.Path()}
	}
	return coach.Step{
		Label: text.Fill("First bout: {$name}, on Easy", poster.Contender),
		Path:  pathTo(poster.Fight, true),
	}
}

// countLesson spares a player who took the lesson from the lobby from meeting it again in their first camp.
func (o *overlay) countLesson(def engine.Definition, result engine.Result) {
	if step := o.career.Step(o.shelf(), def.Name); step != nil {
		step.Settle(result)
	}
}
