// Package storage keeps a store.Store in localStorage or with the host, and in
// step with other tabs.
package storage

import (
	"cmp"
	"strings"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/host"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

const (
	reducedMotionQuery = "(prefers-reduced-motion: reduce)"
	moreContrastQuery  = "(prefers-contrast: more)"
	// hostPatience is how many milliseconds Open waits for a host's load. One
	// that comes later is still used.
	hostPatience = 2000
)

// Storage is where this page's settings and records are kept.
type Storage struct {
	events *web.Events
	read   func(store.Settings)
	notify func(message string)

	// Players is the roster. After changing it, call [Storage.FollowPlayer].
	Players *store.Players
	// Switched is called when another tab or the host has changed who is playing.
	Switched func()

	seat      *store.Seat
	current   int // who the roster last said was playing
	store     *store.Store
	hosted    *host.Storage // nil unless the host stands in for localStorage
	trouble   trouble
	persisted js.Value // the promise of the browser's answer, once it has been asked
}

// trouble is why each document is not being saved.
type trouble struct{ records, settings, documents, history error }

// Open finds the storage, and waits a little for a host's. It calls read with
// the settings now, and whenever they or the records may have changed. notify
// is given the reason why anything is not being saved, or "".
func Open(events *web.Events, from *host.Host, read func(store.Settings), notify func(message string)) *Storage {
	s := &Storage{events: events, read: read, notify: notify, Switched: func() {}}
	if from.Stores() {
		s.openHostStore(from)
	} else {
		s.open(localStorage{})
		events.Listen(js.Global(), "storage", s.hearOtherTab)
	}
	s.reread()

	for _, query := range []string{reducedMotionQuery, moreContrastQuery} {
		web.Optional(web.Media(query), "addEventListener", "change", events.Callback(func(js.Value) { s.reread() }))
	}
	events.Listen(js.Global(), "pageshow", func(event js.Value) {
		if event.Get("persisted").Truthy() {
			s.Refresh()
			s.reread()
		}
	})
	return s
}

// SaveSettings keeps the player's choices.
func (s *Storage) SaveSettings(settings store.Settings) {
	s.trouble.settings = s.store.SaveSettings(settings)
	s.showTrouble()
}

func (s *Storage) hearOtherTab(event js.Value) {
	text := func(name string) string {
		if value := event.Get(name); value.Type() == js.TypeString {
			return value.String()
		}
		return ""
	}
	cleared := text("key") == ""
	changed, ours := strings.CutPrefix(text("key"), keyPrefix())
	if !ours && !cleared {
		return
	}
	key, own := s.seat.Own(changed)
	if own {
		_ = s.store.Reconcile(key, text("oldValue"), text("newValue")) // reread finds what is wrong with storage
	}
	if own || cleared || changed == store.RosterKey {
		s.reread()
	}
}

func (s *Storage) openHostStore(from *host.Host) {
	answered := make(chan struct{}, 1)
	stopWaiting := func() {
		select {
		case answered <- struct{}{}:
		default:
		}
	}
	s.hosted = host.NewStorage(from, browserJSON{}, func() {
		defer stopWaiting()
		s.reread()
	})
	s.open(s.hosted)
	s.hosted.Refresh()
	s.events.After(hostPatience, stopWaiting)
	<-answered
}

// Refresh asks a host for its text again, in case another tab has saved
// or an earlier call failed.
func (s *Storage) Refresh() {
	if s.hosted != nil {
		s.hosted.Refresh()
	}
}

// reread takes up whatever has changed in storage behind the page's back.
func (s *Storage) reread() {
	_, recordsErr := s.store.Records("")
	settings, settingsErr := s.store.Settings(preferences())
	s.trouble = trouble{records: recordsErr, settings: cmp.Or(settingsErr, s.store.Retry())}
	if s.hosted == nil {
		s.trouble.records = cmp.Or(recordsErr, localStorage{}.probe())
	}
	s.showTrouble()
	s.read(settings)
	s.noticeSwitch()
}

func preferences() store.Preferences {
	starting, _ := browserJSON{}.Decode(web.Site("starting", "{}")) // the build wrote it
	site, _ := starting.(map[string]any)
	return store.Preferences{
		ReducedMotion: web.Matches(reducedMotionQuery), MoreContrast: web.Matches(moreContrastQuery), Site: site,
	}
}

func (s *Storage) showTrouble() {
	records, progress := s.trouble.records, cmp.Or(s.trouble.documents, s.trouble.history)
	if s.hosted != nil {
		records = cmp.Or(s.hosted.Err(), records)
	}
	switch {
	case records != nil:
		s.notify(text.Fill("Records are not being saved: {$cause}.", records.Error()))
	case s.trouble.settings != nil:
		s.notify(text.Fill("Settings are not being saved: {$cause}.", s.trouble.settings.Error()))
	case progress != nil:
		s.notify(text.Fill("Progress is not being saved: {$cause}.", progress.Error()))
	default:
		s.notify("")
	}
}
