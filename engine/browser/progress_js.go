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
	page    *Page
	game    Game
	waiting bool // for the next interval to pass
}

func newProgress(p *Page, game Game) *progress {
	saver := &progress{page: p, game: game}
	p.Listen(p.window, "pagehide", func(js.Value) { saver.save() })
	return saver
}

func (s *progress) stateChanged(state engine.State) {
	switch state {
	case engine.Playing:
		s.saveLater()
	case engine.Paused:
		s.save()
	}
}

func (s *progress) saveLater() {
	if s.waiting {
		return
	}
	s.waiting = true
	s.page.after(progressInterval, func() {
		s.waiting = false
		if s.page.session.State() == engine.Playing {
			s.saveLater()
			s.save()
		}
	})
}

func (s *progress) save() {
	p := s.page
	if state := p.session.State(); !state.Live() && state != engine.Paused {
		return
	}
	result := p.session.Result()
	if err := p.store.SaveProgress(s.game.Definition, result); err != nil {
		p.trouble.records = err
		p.showStorageTrouble()
	}
	if s.game.Progressed != nil {
		s.game.Progressed(result)
	}
}
