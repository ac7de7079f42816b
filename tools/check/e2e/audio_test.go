package e2e

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/kits/duel"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

//go:embed testdata/offline-audio.js
var offlineAudio string

const (
	quietestPeak = 0.02 // 34 dB under full scale
	// mostAlike bounds the cosine between two cues' spectrograms, which takes
	// no account of loudness.
	mostAlike = 0.96
)

// rendering is what a cue sounded like in mono, at the default volumes.
type rendering struct {
	Peak, OnsetMillis float64
	Spectrogram       []float64
}

func (r rendering) likeness(other rendering) float64 {
	dot := func(a, b []float64) (sum float64) {
		for i := range min(len(a), len(b)) {
			sum += a[i] * b[i]
		}
		return sum
	}
	a, b := r.Spectrogram, other.Spectrogram
	return dot(a, b) / math.Sqrt(dot(a, a)*dot(b, b))
}

// soundKey is the same for cues that must render alike.
func soundKey(spec engine.CueSpec) string { return fmt.Sprint(spec.Role, spec.Sound) }

func openStudio(t *testing.T, game string, options ...chrome.Option) *chrome.Page {
	t.Helper()
	page := open(t, "games/"+game+"/sounds.html", append(options, chrome.Script(offlineAudio))...)
	page.WaitFor(`document.querySelector("[data-cue]:enabled")`)
	return page
}

func clickAt(seconds float64, selector string) string {
	return fmt.Sprintf("studio.at(%v, () => document.querySelectorAll(%s).forEach((button) => button.click()));", seconds, chrome.Quote(selector))
}

// renderCues presses each cue's button in turn, with silence between them.
func renderCues(t *testing.T, game string, cues []engine.CueSpec, into map[string]rendering) {
	const gap = 0.8 // seconds, and a whole number of the renderer's blocks
	// The first press builds the mixer, so that none of the others is special.
	script, measures, slots := clickAt(0, `[data-pan="0"]`), "", 3.0
	for _, spec := range cues {
		var length engine.Millis
		for _, voice := range spec.Sound {
			length = max(length, voice.Start+voice.Attack+voice.Hold+voice.Decay)
		}
		start := slots * gap
		script += clickAt(start, "[data-cue="+chrome.Quote(string(spec.Cue))+"]")
		measures += fmt.Sprintf("studio.measure(%v, %v),", start, start+length.Seconds()+0.05)
		slots += math.Ceil(length.Seconds()/gap) + 1
	}
	page := openStudio(t, game)
	page.Run(fmt.Sprintf("studio.open(%v); %s studio.render()", slots*gap, script))
	for i, heard := range chrome.Eval[[]rendering](page, "["+measures+"]") {
		into[soundKey(cues[i])] = heard
	}
	expectNoErrors(t, page)
}

func TestEveryCueIsAudiblePromptAndDistinctInMono(t *testing.T) {
	t.Parallel()
	rendered := map[string]rendering{}
	for _, game := range games.All() {
		t.Run(game.Name, func(t *testing.T) {
			cues := game.AllCues()
			fresh := slices.DeleteFunc(slices.Clone(cues), func(spec engine.CueSpec) bool {
				_, done := rendered[soundKey(spec)]
				return done
			})
			if len(fresh) > 0 {
				renderCues(t, game.Name, fresh, rendered)
			}
			for _, spec := range fresh {
				latest := 50.0
				if spec.Role == engine.Threat {
					latest = 10
				} else if slices.Contains([]engine.Cue{duel.Early, duel.Late, duel.Wrong}, spec.Cue) {
					latest = 200 // the coach waits for the blow to be heard
				}
				if heard := rendered[soundKey(spec)]; heard.Peak < quietestPeak || heard.OnsetMillis > latest {
					t.Errorf("%s peaks at %.3f and starts after %.0f ms", spec.Cue, heard.Peak, heard.OnsetMillis)
				}
			}
			cues = slices.DeleteFunc(cues, func(spec engine.CueSpec) bool { return spec.Role == engine.Music })
			for i, spec := range cues {
				for _, other := range cues[:i] {
					if likeness := rendered[soundKey(spec)].likeness(rendered[soundKey(other)]); !(likeness < mostAlike) {
						t.Errorf("%s and %s are %.3f alike", spec.Cue, other.Cue, likeness)
					}
				}
			}
		})
	}
}

func TestEveryCueAtOnceDoesNotClip(t *testing.T) {
	t.Parallel()
	page := openStudio(t, "neon-boxer", chrome.Stored(settingsKey, `{"version":1,"effectsVolume":100}`))
	page.Run("studio.open(2);" + clickAt(0.1, "[data-cue]") + clickAt(0.15, "[data-cue]") + "studio.render()")
	if peak := chrome.Eval[float64](page, "studio.peak(0, 2)"); peak < 0.8 || peak >= 1 {
		t.Errorf("the peak is %v, want it near full scale and under it", peak)
	}
}

func TestPanMonoAndVolume(t *testing.T) {
	t.Parallel()
	sides := func(settings string) (left, right float64) {
		page := openStudio(t, "neon-boxer", chrome.Stored(settingsKey, `{"version":1`+settings+`}`))
		page.Run("studio.open(1);" + clickAt(0.1, `[data-pan="-100"]`) + "studio.render()")
		return chrome.Eval[float64](page, "studio.peak(0, 1, [0])"), chrome.Eval[float64](page, "studio.peak(0, 1, [1])")
	}
	if left, right := sides(""); left < quietestPeak || right > left/100 {
		t.Errorf("a sound on the left peaks at %v there and %v on the right", left, right)
	}
	if left, right := sides(`,"mono":true`); left < quietestPeak || left != right {
		t.Errorf("in mono the sides peak at %v and %v", left, right)
	}
	if left, _ := sides(`,"cueVolume":0`); left != 0 {
		t.Errorf("with cues turned down it peaks at %v", left)
	}
}

func TestAThreatTurnsEffectsDown(t *testing.T) {
	t.Parallel()
	cues := games.All()[0].AllCues()
	button := func(role engine.Role) string {
		index := slices.IndexFunc(cues, func(spec engine.CueSpec) bool { return spec.Role == role })
		return "[data-cue=" + chrome.Quote(string(cues[index].Cue)) + "]"
	}
	// With cues at no volume, all that is heard of the threat is its effect on the rest.
	page := openStudio(t, games.All()[0].Name, chrome.Stored(settingsKey, `{"version":1,"cueVolume":0}`))
	page.Run("studio.open(6);" + clickAt(0, button(engine.Signal)) + clickAt(1, button(engine.Threat)) +
		clickAt(1.04, button(engine.Effect)) + clickAt(4, button(engine.Effect)) + "studio.render()")
	under, after := chrome.Eval[float64](page, "studio.peak(1.04, 1.1)"), chrome.Eval[float64](page, "studio.peak(4, 4.06)")
	if under == 0 || under > after/2 {
		t.Errorf("an effect peaks at %v under a threat and %v later", under, after)
	}
}

func TestSuspendedAudioIsNotedAndResumedByAGesture(t *testing.T) {
	t.Parallel()
	page := openStepped(t, chrome.Script(`window.AudioContext = class extends AudioContext {
		constructor() { super(); window.audio = this; this.suspend(); }
		resume() { return window.allowed ? super.resume() : new Promise(() => {}); }
	}`))
	page.Press("KeyZ")
	page.Run("audio.suspend()")
	stepIntoPlay(t, page)
	waitForNotice(page, "audio", "suspended")
	page.Run("window.allowed = true")
	page.Press("KeyZ")
	page.WaitFor(`audio.state == "running" && document.querySelector("#audio-notice").hidden`)

	page.Run("audio.suspend()") // as when a call interrupts play
	page.ClickAt(chrome.Point{X: 300, Y: 300})
	page.WaitFor(`audio.state == "running"`)
}
