// Package browser puts together the engine's platform in a web page: frames,
// keys, pads, sound, storage and the embedding host.
//
// Every page calls Open. A game's page then calls Page.Mount, builds its
// screens round the Session that it gets, and calls Page.Begin.
package browser

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/address"
	"github.com/boxingarcade/boxingarcade/overlay/internal/controls"
	"github.com/boxingarcade/boxingarcade/overlay/internal/host"
	"github.com/boxingarcade/boxingarcade/overlay/internal/sound"
	"github.com/boxingarcade/boxingarcade/overlay/internal/storage"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// Page holds the parts of the platform, and keeps them in step with the settings.
type Page struct {
	Events  *web.Events
	Host    *host.Host
	Address address.Options
	Storage *storage.Storage
	Sound   *sound.Speakers
	Devices *controls.Devices
	Notices Notices
	// Words is the door for all that the page itself writes or says.
	Words *text.Door

	language text.Language
	frames   *web.Frames
	settings store.Settings
	game     *mounted // nil without one
	onChange []func()
}

// Open sets the page up, in English if language is nil. Call it once, from main
// and not from a callback: it waits a little for a host's stored data.
func Open(language text.Language) *Page {
	p := &Page{Events: &web.Events{}, Address: address.OfPage(), Words: text.NewDoor(language, nil), language: language}
	p.Notices.about(NoticeAddress)(p.Address.Note)
	p.frames = web.NewFrames(p.Events, p.frame)
	p.Host = host.Find(p.Events)
	p.Sound = sound.New(p.Events, p.Notices.about(NoticeAudio))
	p.Devices = controls.NewDevices(p.Events, p.frames, p.changed, p.Notices.about(NoticePad))
	p.Storage = storage.Open(p.Events, p.Host, p.apply, p.Notices.about(NoticeStorage))
	p.Storage.Switched = p.followPlayer
	p.Devices.Keys.Printed = p.Storage.Document(keyboardDocument)
	p.Host.FollowMute(p.obeyMute)
	p.Host.FollowPause(p.obeyPause)
	p.Devices.Keys.OnLearned = p.learnKey
	p.Devices.Listen()
	return p
}

// Settings returns the settings in force.
func (p *Page) Settings() store.Settings { return p.settings }

// SetSettings saves settings, applies them to the sound, the controls and the
// Session, and calls the OnChange listeners.
func (p *Page) SetSettings(settings store.Settings) {
	p.Storage.SaveSettings(settings)
	p.apply(settings)
}

// Level returns the difficulty of the next run: the address's until the
// player chooses, and otherwise the one last chosen.
func (p *Page) Level() engine.Level {
	if p.Address.HasLevel {
		return p.Address.Level
	}
	return p.settings.Level
}

// SetLevel chooses the difficulty of the next run, and remembers it.
func (p *Page) SetLevel(level engine.Level) {
	p.Address.HasLevel = false
	settings := p.settings
	settings.Level = level
	p.SetSettings(settings)
}

// Choices returns those of a game's options that the address sets, and adds any
// that it sets wrongly to the notice about the address.
func (p *Page) Choices(options []engine.Option) []engine.Choice {
	choices, note := address.Choices(options, address.Parameter)
	p.Notices.about(NoticeAddress)(text.Join(p.Address.Note, note))
	return choices
}

// OnChange adds a listener for any change in the settings, the records, the
// labels, the device or the host's word, including those made in another tab.
func (p *Page) OnChange(listener func()) { p.onChange = append(p.onChange, listener) }

func (p *Page) apply(settings store.Settings) {
	p.settings = settings
	p.Sound.Configure(settings)
	p.Devices.Bind(settings)
	if p.game != nil {
		p.game.configure()
	}
	p.changed()
}

func (p *Page) changed() {
	if p.game != nil {
		p.game.rest.stir(afterChange)
	}
	for _, listener := range p.onChange {
		listener()
	}
}

// keyboardDocument has what each key types, by its code, where that is not as on a US keyboard.
const keyboardDocument = "keyboard"

func (p *Page) learnKey(code, printed string) {
	p.Storage.SaveDocument(keyboardDocument, map[string]any{code: printed})
	p.Devices.Keys.Printed = p.Storage.Document(keyboardDocument)
	p.changed()
}

func (p *Page) obeyMute() {
	p.Sound.Mute(p.Host.Muted || p.Host.Paused)
	p.changed()
}

func (p *Page) obeyPause() {
	if p.Host.OwnsPause {
		p.frames.Halt(p.Host.Paused)
	}
	p.obeyMute()
	if p.game != nil {
		p.game.session.SetHostPause(p.Host.Paused)
		p.game.pauseIfHidden()
	}
}

// frame runs while there is a game to draw or a pad to poll.
func (p *Page) frame() {
	switch {
	case p.game != nil && p.game.running && !p.game.rest.skipsFrame():
		p.game.session.Frame(p.frames.Now) // which calls beginFrame first
	case p.Devices.Pads.Present():
		p.frames.Request()
		p.pollPads()
	}
}

func (p *Page) pollPads() {
	if p.Devices.Pads.Poll() {
		p.Sound.Wake()
		if p.game != nil {
			p.game.rest.stir(afterTouch)
		}
	}
}
