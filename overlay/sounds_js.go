package overlay

import (
	"strconv"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
)

// startSounds makes each button of a lesson play its sound.
func startSounds(o *overlay, games []engine.Definition) {
	chime := &engine.CueSpec{
		Role:  engine.Signal,
		Sound: engine.Sound{{Wave: engine.Triangle, Hz: 660, Gain: 0.45, Hold: 250, Decay: 300}},
	}
	for _, button := range findAll("[data-pan]") {
		pan, _ := strconv.Atoi(button.GetAttribute("data-pan"))
		playOnClick(o, button, engine.Playback{Spec: chime, Pan: engine.Percent(pan)})
	}
	for _, button := range findAll("[data-cue]") {
		def := gameNamed(games, button.GetAttribute("data-from"))
		playOnClick(o, button, playbackOf(def, engine.Basic{Cue: engine.Cue(button.GetAttribute("data-cue"))}))
	}
	for _, basics := range findAll("#basics") {
		def := gameNamed(games, basics.GetAttribute("data-from"))
		for i, basic := range def.Taught() {
			playOnClick(o, find(`[data-basic="`+strconv.Itoa(i)+`"]`), playbackOf(def, basic))
		}
		if len(findAll("#quiz")) > 0 {
			startQuiz(o, def)
		}
	}
}

func playbackOf(def engine.Definition, sound engine.Basic) engine.Playback {
	spec, _ := def.Spec(sound.Cue)
	return engine.Playback{Spec: &spec, Pan: sound.Pan, Pitch: sound.Pitch}
}

func playOnClick(o *overlay, button element, playback engine.Playback) {
	button.flag("disabled", false)
	o.on(button, "click", func(js.Value) {
		o.announcer.hush()
		o.page.Sound.Play(playback)
	})
}
