package overlay

import (
	"slices"
	"strings"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/language"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// voices returns those that speak the page's language on this device. The rest
// would send what is said to a server.
func (a *announcer) voices() (usable []js.Value) {
	all, _ := web.Optional(a.synth, "getVoices")
	if !all.Truthy() {
		return nil
	}
	wanted, _, _ := strings.Cut(language.Tag(), "-")
	for i := range all.Length() {
		voice := all.Index(i)
		if spoken, _, _ := strings.Cut(tagOf(voice), "-"); spoken == wanted && voice.Get("localService").Truthy() {
			usable = append(usable, voice)
		}
	}
	return usable
}

// tagOf allows for Android, which writes pt_BR.
func tagOf(voice js.Value) string { return strings.ReplaceAll(voice.Get("lang").String(), "_", "-") }

// tune gives an utterance the player's rate, and a voice of the page's language:
// the player's choice, the device's usual one, one of the same country, or any.
// Some browsers take no notice of an utterance's language.
func (a *announcer) tune(utterance js.Value) {
	settings, voices := a.page.Settings(), a.voices()
	utterance.Set("rate", float64(settings.SpeechRate)/100)
	for _, suits := range []func(js.Value) bool{
		func(voice js.Value) bool { return voice.Get("name").String() == settings.Voice },
		func(voice js.Value) bool { return voice.Get("default").Truthy() },
		func(voice js.Value) bool { return tagOf(voice) == language.Tag() },
		func(js.Value) bool { return true },
	} {
		if i := slices.IndexFunc(voices, suits); i >= 0 {
			utterance.Set("voice", voices[i])
			return
		}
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
