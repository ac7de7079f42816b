package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/controls"
	"github.com/boxingarcade/boxingarcade/overlay/internal/quiz"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// The milliseconds before a sound, which leave time for what has just been said.
const (
	afterRight = 1500
	afterWrong = 3200
)

// quizPanel runs the quiz. While its surface has focus it takes the game's keys
// or pad buttons; its own buttons answer for anyone else.
type quizPanel struct {
	*overlay
	def     engine.Definition
	surface element

	quiz          *quiz.Quiz // nil unless one is running
	turn          int        // counts what makes a waiting sound stale
	heard         bool       // the question has been played
	stopListening func()
}

func startQuiz(o *overlay, def engine.Definition) {
	q := &quizPanel{overlay: o, def: def, surface: find("#quiz-surface"), stopListening: func() {}}
	find("#quiz-start").flag("disabled", false)
	o.onClick("#quiz-start", q.begin)
	o.onClick("#quiz-repeat", q.play)
	o.onClick("#quiz-stop", func() { q.end("") })
	for _, button := range findAll("[data-answer]") {
		o.on(button, "click", func(js.Value) { q.answer(button.action("data-answer")) })
	}
	o.on(q.surface, "focus", func(js.Value) { q.listen() })
	o.on(q.surface, "blur", func(js.Value) { q.stopListening() })
	o.page.OnChange(q.listen) // the device may have changed
}

func (q *quizPanel) begin() {
	q.quiz = quiz.New(q.def, engine.NewRand(uint64(now()*1000)))
	q.heard = false
	q.showVerdict("", true)
	find("#quiz-play").show(true)
	q.ask(afterWrong)
	q.surface.focus()
	find("#quiz-start").show(false)
}

func (q *quizPanel) end(verdict string) {
	q.quiz = nil
	q.showVerdict(verdict, true)
	find("#quiz-start").show(true)
	find("#quiz-start").focus() // which the verdict describes
	find("#quiz-play").show(false)
}

func (q *quizPanel) ask(wait int) {
	q.write(find("#quiz-progress"), q.quiz.Progress())
	q.turn++
	turn := q.turn
	q.page.Events.After(wait, func() {
		if turn == q.turn {
			q.play()
		}
	})
}

func (q *quizPanel) play() {
	if q.quiz != nil {
		q.turn++
		q.heard = true
		q.announcer.hush()
		q.page.Sound.Play(playbackOf(q.def, q.quiz.Question()))
	}
}

func (q *quizPanel) answer(pressed engine.Action) {
	if q.quiz == nil || !q.heard {
		return
	}
	right, verdict := q.quiz.Answer(pressed, q.answerLabel)
	if q.heard = !right; q.quiz.Over() {
		q.end(verdict)
		return
	}
	q.showVerdict(verdict, right)
	q.announcer.say(verdict)
	if right {
		q.ask(afterRight)
	} else {
		q.ask(afterWrong)
	}
}

func (q *quizPanel) showVerdict(verdict string, right bool) {
	q.write(find("#quiz-verdict"), verdict)
	find("#quiz-verdict").flag("data-wrong", !right)
}

// answerLabel names an action's key or, on a touch screen, its button.
func (q *quizPanel) answerLabel(action engine.Action) string {
	for _, control := range q.def.Controls {
		if control.Action == action && q.page.Devices.Last() == controls.Touch {
			return control.Label
		}
	}
	return q.label(action)
}

// listen waits for one press on the device in use.
func (q *quizPanel) listen() {
	if q.quiz == nil || !focused().is(q.surface) {
		return
	}
	bindings, onPad := q.page.Settings().Keys, q.page.Devices.Last() == controls.Pad
	if onPad {
		bindings = q.page.Settings().Pad
		if other := q.page.Devices.Pads.Other(); other != "" {
			bindings = q.page.Settings().OtherPads.For(other)
		}
	}
	q.stopListening = q.page.Devices.Router.Capture(onPad, func(input keymap.Input) {
		switch action := bindings.Action(input); {
		case action == engine.Pause:
			q.end("")
		case action == engine.Repeat || action == engine.Start:
			q.play()
		case action >= engine.Left && action <= engine.Special:
			q.answer(action)
		}
		q.listen()
	})
}
