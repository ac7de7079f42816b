// Package browser is the engine's platform in a web page: canvas, frames,
// keys, pads, sound, storage and the embedding host.
//
// Every page calls Open. A game's page then calls Page.Mount, builds its
// screens round the Session that it gets, and calls Page.Begin. A browser
// feature that is missing or fails costs that feature and nothing else.
package browser

import "github.com/boxingarcade/boxingarcade/engine/browser/internal/address"

// Challenge is a score to beat, as an address gives it.
type Challenge = address.Challenge

// Device is a kind of thing to play with.
type Device int

// The devices. A mouse counts as Keyboard.
const (
	Keyboard Device = iota
	Pad
	Touch
)

// MenuMove is what a pad asks of the screens outside play.
type MenuMove int

// The menu moves. The four directions repeat while held.
const (
	MenuPrevious MenuMove = iota
	MenuNext
	MenuLeft
	MenuRight
	MenuActivate
	MenuBack
)

// Notice is a subject on which the page may have to tell the player something.
type Notice int

// The notices.
const (
	NoticeStorage Notice = iota // records or settings are not being saved
	NoticeAudio                 // there is no sound
	NoticeAddress               // part of the address was ignored
	NoticePad                   // a pad does nothing until its buttons are chosen
	noticeCount
)

// Keeping is how safe the stored records are.
type Keeping int

// The kinds of keeping.
const (
	Kept      Keeping = iota // by a host, or by a browser that has agreed to
	Evictable                // the browser may delete them
	Framed                   // in another site's frame, whose storage is apart and may not last
)
