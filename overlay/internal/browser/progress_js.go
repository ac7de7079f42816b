package browser

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
)

// progressInterval is the most play, in milliseconds, that is lost with a page
// that is killed without warning.
const progressInterval = 1000

// progress saves the records of the run in progress: now and then in play, at
// each pause, and as the page goes. None of that is a frame's work.
type progress struct {
	game    *mounted
	waiting bool // for the next interval to pass
}

func (p *progress) start(game *mounted) {
	p.game = game
	game.page.Events.Listen(js.Global(), "pagehide", func(js.Value) { p.saveAll() })
}

func (p *progress) stateChanged(state engine.State) {
	switch state {
	case engine.Playing:
		p.saveLater()
	case engine.Paused:
		p.saveAll()
	}
}

func (p *progress) saveLater() {
	if p.waiting {
		return
	}
	p.waiting = true
	p.game.page.Events.After(progressInterval, func() {
		p.waiting = false
		if p.game.session.State() == engine.Playing {
			p.saveLater()
			p.save()
		}
	})
}

func (p *progress) underWay() bool {
	state := p.game.session.State()
	return state.Live() || state == engine.Paused
}

// saveAll writes the history too, which is too long to rewrite during play.
func (p *progress) saveAll() {
	if p.underWay() {
		p.save()
		p.game.page.Storage.SaveRunSoFar(p.game.played(p.game.session.Result()))
	}
}

func (p *progress) save() {
	result := p.game.session.Result()
	p.game.page.Storage.SaveProgress(p.game.Definition, result)
	if p.game.Progressed != nil {
		p.game.Progressed(result)
	}
}
