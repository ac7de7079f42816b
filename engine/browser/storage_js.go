package browser

import (
	"cmp"
	"errors"
	"strings"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine/browser/internal/hosted"
	"github.com/boxingarcade/boxingarcade/engine/store"
)

const (
	reducedMotionQuery = "(prefers-reduced-motion: reduce)"
	moreContrastQuery  = "(prefers-contrast: more)"
	// hostPatience is how many milliseconds Open waits for a host's load. One
	// that comes later is still used.
	hostPatience = 2000
)

var (
	errBlocked = errors.New("this browser is blocking storage")
	errFull    = errors.New("this browser's storage is full")
)

// localStorage is a store.Storage. It looks the real one up at every use,
// since even that can throw.
type localStorage struct{}

func (localStorage) call(method string, args ...any) (result js.Value, err error) {
	err = attempt(func() { result = member(js.Global(), "localStorage").Call(method, args...) })
	switch {
	case err == nil:
		return result, nil
	case strings.Contains(strings.ToLower(describe(err)), "quota"):
		return result, errFull
	}
	return result, errBlocked
}

func (l localStorage) Get(key string) (string, bool, error) {
	value, err := l.call("getItem", key)
	if value.Type() != js.TypeString {
		return "", false, err
	}
	// Go drops a leading byte order mark from each text that it hands to the
	// browser, so a copy set aside would never be found equal to one that had any.
	return strings.TrimLeft(value.String(), "\ufeff"), true, nil
}

func (l localStorage) Set(key, text string) error {
	_, err := l.call("setItem", key, text)
	return err
}

// probe tries for the room that a record needs, so that the player is warned
// before a run and not after it.
func (l localStorage) probe() error {
	const key, recordSize = "boxingarcade:probe", 200
	if err := l.Set(key, strings.Repeat(" ", recordSize)); err != nil {
		return err
	}
	_, err := l.call("removeItem", key)
	return err
}

// storageTrouble is why each document is not being saved.
type storageTrouble struct{ records, settings error }

func (p *Page) openStore() {
	if p.host.stores() {
		p.openHostStore()
	} else {
		p.store = store.New(localStorage{}, browserJSON{}, Characters)
		p.Listen(p.window, "storage", p.hearOtherTab)
	}
	p.reread()

	for _, query := range []string{reducedMotionQuery, moreContrastQuery} {
		optional(p.media(query), "addEventListener", "change", p.callback(func(js.Value) { p.reread() }))
	}
	p.Listen(p.window, "pageshow", func(event js.Value) {
		if event.Get("persisted").Truthy() {
			p.refreshHosted()
			p.reread()
		}
	})
}

func (p *Page) hearOtherTab(event js.Value) {
	text := func(name string) string {
		if value := event.Get(name); value.Type() == js.TypeString {
			return value.String()
		}
		return ""
	}
	switch key := text("key"); key {
	case store.ScoresKey, store.SettingsKey:
		_ = p.store.Reconcile(key, text("oldValue"), text("newValue")) // reread finds what is wrong with storage
		p.reread()
	case "": // all of it was cleared
		p.reread()
	}
}

func (p *Page) openHostStore() {
	answered := make(chan struct{}, 1)
	stopWaiting := func() {
		select {
		case answered <- struct{}{}:
		default:
		}
	}
	p.hosted = hosted.New(p.host, browserJSON{}, func() {
		defer stopWaiting()
		p.reread()
	})
	p.store = store.New(p.hosted, browserJSON{}, Characters)
	p.hosted.Refresh()
	p.after(hostPatience, stopWaiting)
	<-answered
}

// refreshHosted asks a host for its text again, in case another tab has saved
// or an earlier call failed.
func (p *Page) refreshHosted() {
	if p.hosted != nil {
		p.hosted.Refresh()
	}
}

// reread takes up whatever has changed in storage behind the page's back.
func (p *Page) reread() {
	_, recordsErr := p.store.Records("")
	settings, settingsErr := p.store.Settings(p.preferences())
	p.trouble = storageTrouble{records: recordsErr, settings: cmp.Or(settingsErr, p.store.Retry())}
	if p.hosted == nil {
		p.trouble.records = cmp.Or(recordsErr, localStorage{}.probe())
	}
	p.showStorageTrouble()
	p.apply(settings)
}

func (p *Page) preferences() store.Preferences {
	return store.Preferences{ReducedMotion: p.matches(reducedMotionQuery), MoreContrast: p.matches(moreContrastQuery)}
}

func (p *Page) showStorageTrouble() {
	records := p.trouble.records
	if p.hosted != nil {
		records = cmp.Or(p.hosted.Err(), records)
	}
	switch {
	case records != nil:
		p.notify(NoticeStorage, "Records are not being saved: "+records.Error()+".")
	case p.trouble.settings != nil:
		p.notify(NoticeStorage, "Settings are not being saved: "+p.trouble.settings.Error()+".")
	default:
		p.notify(NoticeStorage, "")
	}
}
