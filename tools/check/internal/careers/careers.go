// Package careers has the bots play whole careers.
package careers

import (
	"encoding/json"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/campaign"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/games/career"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// Shelf keeps a career as JSON, as a browser would between pages.
type Shelf struct{ Text []byte }

// Read returns the stored document.
func (s *Shelf) Read() campaign.Document {
	document := campaign.Document{}
	_ = json.Unmarshal(s.Text, &document) // no text is a new career
	return document
}

// Change edits the document and stores it.
func (s *Shelf) Change(edit func(campaign.Document)) {
	document := s.Read()
	edit(document)
	s.Text, _ = json.Marshal(document) // plain data always encodes
}

// Trial is one bot's career.
type Trial struct {
	Player func(engine.Definition) bots.Player
	Skill  bots.Skill
	Level  engine.Level
	Seed   uint64
	Belts  int // it stops once it has this many
	// MostLosses is how many losses it takes before it gives up.
	MostLosses int
}

// Report is how a career went.
type Report struct {
	Belts, Wins, Losses int
	Sets, Edges         int
	InRing, InCamp      engine.Millis // of play
	Met                 map[string]bool
	Bouts               []string // each contender's first name, in lower case for a loss
}

// Play follows the career's own next step, as the start key does.
func Play(trial Trial) Report {
	c, shelf, report := career.New(games.All()), &Shelf{}, Report{Met: map[string]bool{}}
	seeds := engine.NewRand(trial.Seed)
	for report.Belts < trial.Belts && report.Losses < trial.MostLosses {
		poster := c.Poster(shelf)
		step := c.Step(shelf, poster.Next.Game)
		var took engine.Millis
		game := step.Game()
		result := bots.Play(game, bots.Trial{
			Seed: uint64(seeds.Below(1e9)), Level: trial.Level, Skill: trial.Skill,
			Until: func(engine.Result) bool { took += headless.FrameTime; return false },
		}, trial.Player(game))
		step.Settle(result)
		report.note(poster, result.Outcome == engine.Won, took)
		report.Belts = c.Poster(shelf).Belts
	}
	return report
}

func (r *Report) note(poster campaign.Poster, won bool, took engine.Millis) {
	if game := poster.Next.Game; game != campaign.Name {
		r.Sets, r.InCamp, r.Met[game] = r.Sets+1, r.InCamp+took, true
		if won {
			r.Edges++
		}
		return
	}
	r.InRing += took
	name, _, _ := strings.Cut(poster.Contender, " ")
	if won {
		r.Wins++
	} else {
		r.Losses, name = r.Losses+1, strings.ToLower(name)
	}
	r.Bouts = append(r.Bouts, name)
}
