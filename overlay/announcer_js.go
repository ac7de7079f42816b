package overlay

import (
	"cmp"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/overlay/internal/browser"
	"github.com/boxingarcade/boxingarcade/overlay/internal/feed"
	"github.com/boxingarcade/boxingarcade/overlay/internal/language"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// announcer owns all speech. It writes to the live region or, with
// self-voicing on, speaks through the browser if that can.
type announcer struct {
	page   *browser.Page
	region liveText
	synth  js.Value
	speech feed.Speech
	// byGestures reports whether the screen reader has been suspended for gestures.
	byGestures func() bool
	inFull     string // the last message, if that was a control, with all that terse speech leaves out
	refused    string // what the browser would not say without a gesture
	flush      js.Func
	// onUnspoken hears that the browser could not say something.
	onUnspoken js.Func
}

func newAnnouncer(page *browser.Page) *announcer {
	a := &announcer{
		page:       page,
		region:     newLiveText(find("#announcer")),
		byGestures: func() bool { return false },
		synth:      web.Feature(js.Global(), "speechSynthesis"),
	}
	a.flush = page.Events.Callback(func(js.Value) { a.deliver() })
	a.onUnspoken = page.Events.Callback(a.unspoken)
	page.Events.Listen(js.Global(), "pagehide", func(js.Value) { a.hush() })
	for _, gesture := range []string{"keydown", "touchend", "click"} {
		page.Events.ListenFirst(gesture, func(js.Value) { a.retry() })
	}
	return a
}

func (a *announcer) selfVoicing() bool {
	return (a.page.Settings().SelfVoicing || a.byGestures()) && a.synth.Truthy()
}

// say replaces whatever was said before this frame or event.
func (a *announcer) say(message string) { a.relay(a.page.Words.Say(message)) }

// relay is say for finished words: the Session's, or those read from the page.
func (a *announcer) relay(words string) {
	if words != "" {
		a.inFull = ""
	}
	if a.speech.Add(words) {
		js.Global().Call("queueMicrotask", a.flush)
	}
}

func (a *announcer) repeat() { a.relay(cmp.Or(a.inFull, a.speech.Last())) }

// hush drops what is being said, which is now stale.
func (a *announcer) hush() {
	a.region.set("")
	if a.selfVoicing() {
		web.Optional(a.synth, "cancel")
	}
}

func (a *announcer) deliver() {
	if text := a.speech.Take(); text != "" {
		a.utter(text)
	}
}

func (a *announcer) utter(text string) {
	a.refused = ""
	if !a.selfVoicing() || web.Attempt(func() { a.speak(text) }) != nil || a.refused != "" {
		a.region.set(a.speech.Distinct(text))
	}
}

// retry runs inside a gesture. One utterance there lets all the later ones through.
func (a *announcer) retry() {
	if a.refused != "" && a.selfVoicing() {
		a.utter(a.refused)
	}
}

func (a *announcer) speak(text string) {
	a.hush()
	utterance := js.Global().Get("SpeechSynthesisUtterance").New(text)
	utterance.Set("lang", language.Tag())
	a.tune(utterance)
	utterance.Set("onerror", a.onUnspoken)
	a.synth.Call("speak", utterance)
	// iOS refuses with no event: it just queues nothing.
	if no := js.ValueOf(false); a.synth.Get("speaking").Equal(no) && a.synth.Get("pending").Equal(no) {
		a.refused = text
	}
}

// unspoken gives the live region what failed, but not what was hushed.
func (a *announcer) unspoken(event js.Value) {
	if cause := event.Get("error").String(); cause != "canceled" && cause != "interrupted" {
		a.region.set(a.speech.Distinct(event.Get("utterance").Get("text").String()))
	}
}
