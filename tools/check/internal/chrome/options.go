package chrome

import (
	_ "embed"
	"encoding/json"
	"fmt"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
)

// Option sets something about a tab: before it loads, when given to Open, or
// later, through [Page.Apply].
type Option func(*Page)

// Apply changes an open tab. A script takes effect at the next load.
func (p *Page) Apply(options ...Option) {
	p.t.Helper()
	for _, option := range options {
		option(p)
	}
}

// Viewport sets a desktop window's size in CSS pixels. The default is 1280 by 720.
func Viewport(width, height int) Option { return Screen(width, height, 1) }

// Screen is [Viewport] with a device pixel ratio.
func Screen(width, height int, pixelRatio float64) Option {
	return func(p *Page) { p.setMetrics(width, height, pixelRatio, false) }
}

// Phone makes the tab a touch screen, with two device pixels to a CSS pixel.
func Phone(width, height int) Option {
	return func(p *Page) {
		p.setMetrics(width, height, 2, true)
		Call(p, emulation.SetTouchEmulationEnabled,
			emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
	}
}

func (p *Page) setMetrics(width, height int, pixelRatio float64, mobile bool) {
	Call(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width:             int64(width),
		Height:            int64(height),
		DeviceScaleFactor: pixelRatio,
		Mobile:            mobile,
	})
}

// Media sets a media feature, such as "prefers-reduced-motion" to "reduce" or
// "forced-colors" to "active".
func Media(feature, value string) Option {
	return func(p *Page) {
		p.media = append(p.media, &emulation.MediaFeature{Name: feature, Value: value})
		Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: p.media})
	}
}

// NoScripts stops the page's own scripts from running.
func NoScripts() Option {
	return func(p *Page) {
		Call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	}
}

// Script runs JavaScript in every document and frame of the tab, ahead of
// their own. Scripts run in the order given.
func Script(source string) Option {
	return func(p *Page) {
		Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
	}
}

// Stored puts a value in localStorage unless the key already has one, so that
// what the page writes survives a reload.
func Stored(key, value string) Option {
	return Script(fmt.Sprintf("localStorage.getItem(%[1]s) ?? localStorage.setItem(%[1]s, %[2]s);",
		Quote(key), Quote(value)))
}

//go:embed clock.js
var clockScript string

// FastClock makes every real frame report that 50 ms have passed, the most
// that the engine accepts, so a bout takes a third of the time.
func FastClock() Option { return Script(clockScript + "virtualClock.followRealFrames(50);") }

// ManualClock holds back every frame until [Page.Advance] asks for it. Input
// is stamped from the same clock, so a run repeats exactly under any load.
func ManualClock() Option { return Script(clockScript) }

// Advance runs frames under [ManualClock] until this many milliseconds have
// passed, each frame being at most frameMillis long.
func (p *Page) Advance(millis, frameMillis int) {
	p.t.Helper()
	p.Run(fmt.Sprintf("virtualClock.advance(%d, %d)", millis, frameMillis))
}

// Quote returns text as a JavaScript string literal.
func Quote(text string) string {
	literal, _ := json.Marshal(text) // any string can be marshalled
	return string(literal)
}
