package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine/browser"
	"github.com/boxingarcade/boxingarcade/overlay/internal/feed"
)

// announcer owns all speech. It writes to the live region or, with
// self-voicing on, speaks through the browser if that can.
type announcer struct {
	page   *browser.Page
	region liveText
	synth  js.Value
	speech feed.Speech
	flush  js.Func
	// onUnspoken hears that the browser could not say something.
	onUnspoken js.Func
}

func newAnnouncer(page *browser.Page) *announcer {
	a := &announcer{
		page:   page,
		region: newLiveText(find("#announcer")),
		synth:  feature(js.Global(), "speechSynthesis"),
	}
	a.flush = callback(page, a.deliver)
	a.onUnspoken = js.FuncOf(func(_ js.Value, args []js.Value) any {
		page.Guard(func() { a.unspoken(args[0]) })
		return nil
	})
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
		works(func() { a.synth.Call("cancel") })
	}
}

func (a *announcer) deliver() {
	text := a.speech.Take()
	if !a.selfVoicing() || !works(func() { a.speak(text) }) {
		a.region.set(a.speech.Distinct(text))
	}
}

func (a *announcer) speak(text string) {
	a.hush()
	utterance := js.Global().Get("SpeechSynthesisUtterance").New(text)
	utterance.Set("lang", find("html").GetAttribute("lang"))
	utterance.Set("onerror", a.onUnspoken)
	a.synth.Call("speak", utterance)
}

// unspoken gives the live region what failed, but not what was hushed.
func (a *announcer) unspoken(event js.Value) {
	if cause := event.Get("error").String(); cause != "canceled" && cause != "interrupted" {
		a.region.set(a.speech.Distinct(event.Get("utterance").Get("text").String()))
	}
}
