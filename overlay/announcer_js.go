package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine/browser"
	"github.com/boxingarcade/boxingarcade/overlay/internal/feed"
)

// announcer owns all speech. It writes to the live region or, with
// self-voicing on, speaks through the browser.
type announcer struct {
	page   *browser.Page
	region liveText
	synth  js.Value
	speech feed.Speech
	flush  js.Func
}

func newAnnouncer(page *browser.Page) *announcer {
	a := &announcer{
		page:   page,
		region: newLiveText(find("#announcer")),
		synth:  js.Global().Get("speechSynthesis"),
	}
	a.flush = callback(page, a.deliver)
	page.Listen(js.Global(), "pagehide", func(js.Value) { a.hush() })
	return a
}

func (a *announcer) selfVoicing() bool { return a.page.Settings().SelfVoicing && a.synth.Truthy() }

// say replaces whatever was said before this frame or event.
func (a *announcer) say(text string) {
	if a.speech.Add(text) {
		js.Global().Call("queueMicrotask", a.flush)
	}
}

// voice says what a screen reader would find out for itself.
func (a *announcer) voice(text string) {
	if a.selfVoicing() {
		a.say(text)
	}
}

func (a *announcer) repeat() { a.say(a.speech.Last()) }

// hush drops what is being said, which is now stale.
func (a *announcer) hush() {
	a.region.set("")
	if a.selfVoicing() {
		a.synth.Call("cancel")
	}
}

func (a *announcer) deliver() {
	text := a.speech.Take()
	if !a.selfVoicing() {
		a.region.set(a.speech.Distinct(text))
		return
	}
	a.hush()
	utterance := js.Global().Get("SpeechSynthesisUtterance").New(text)
	utterance.Set("lang", find("html").GetAttribute("lang"))
	a.synth.Call("speak", utterance)
}
