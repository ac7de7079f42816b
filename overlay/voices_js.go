package overlay

import (
	"slices"
	"strings"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// voices returns those that speak the page's language on this device. The rest
// would send what is said to a server.
func (a *announcer) voices() (usable []js.Value) {
	all, _ := web.Optional(a.synth, "getVoices")
	if !all.Truthy() {
		return nil
	}
	language, _, _ := strings.Cut(find("html").GetAttribute("lang"), "-")
	for i := range all.Length() {
		voice := all.Index(i)
		if voice.Get("localService").Truthy() && strings.HasPrefix(voice.Get("lang").String(), language) {
			usable = append(usable, voice)
		}
	}
	return usable
}

// tune gives an utterance the player's rate, and their voice if this device has it.
func (a *announcer) tune(utterance js.Value) {
	settings := a.page.Settings()
	utterance.Set("rate", float64(settings.SpeechRate)/100)
	if settings.Voice == "" {
		return
	}
	voices := a.voices()
	if i := slices.IndexFunc(voices, func(v js.Value) bool { return v.Get("name").String() == settings.Voice }); i >= 0 {
		utterance.Set("voice", voices[i])
	}
}

// startVoiceChoice fills the settings' list of voices, which a browser may supply late.
func startVoiceChoice(o *overlay) {
	list := find("#set-voice")
	showChosen := func() {
		list.Set("value", o.page.Settings().Voice)
		list.Set("selectedIndex", max(list.Get("selectedIndex").Int(), 0))
	}
	offer := func(name, label string) { o.add(list, "option", label).Set("value", name) }
	fill := func(js.Value) {
		list.empty()
		offer("", "The browser's usual voice")
		for _, voice := range o.announcer.voices() {
			name := voice.Get("name").String()
			offer(name, text.Verbatim(name))
		}
		showChosen()
	}
	fill(js.Undefined())
	web.Optional(o.announcer.synth, "addEventListener", "voiceschanged", o.page.Events.Callback(fill))
	o.page.OnChange(showChosen)
}
