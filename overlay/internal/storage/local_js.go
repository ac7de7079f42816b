package storage

import (
	"errors"
	"strings"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

var (
	errBlocked = errors.New("this browser is blocking storage")
	errFull    = errors.New("this browser's storage is full")
)

// localStorage is a store.Storage. It looks the real one up at every use,
// since even that can throw.
type localStorage struct{}

// keyPrefix keeps apart the keys of a site that has a store of its own.
func keyPrefix() string { return web.Site("store", "") }

func (localStorage) call(method, key string, text ...any) (result js.Value, err error) {
	args := append([]any{keyPrefix() + key}, text...)
	err = web.Attempt(func() { result = web.Member(js.Global(), "localStorage").Call(method, args...) })
	switch {
	case err == nil:
		return result, nil
	case strings.Contains(strings.ToLower(web.Describe(err)), "quota"):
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

func (l localStorage) Remove(key string) error {
	_, err := l.call("removeItem", key)
	return err
}

// probe tries for the room that a record needs, so that the player is warned
// before a run and not after it.
func (l localStorage) probe() error {
	const key, recordSize = "boxingarcade:probe", 200
	if err := l.Set(key, strings.Repeat(" ", recordSize)); err != nil {
		return err
	}
	return l.Remove(key)
}
