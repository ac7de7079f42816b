package browser

import "syscall/js"

// Challenge returns the score to beat that the address gives, if it gives one.
func (p *Page) Challenge() (Challenge, bool) { return p.address.Challenge, p.address.HasChallenge }

// Link returns the whole address of this page with a Challenge in it.
func (p *Page) Link(challenge Challenge) string {
	link := p.window.Get("URL").New(p.window.Get("location").Get("href"))
	for _, part := range []string{"search", "hash", "username", "password"} {
		link.Set(part, "")
	}
	challenge.Write(func(name, value string) { link.Get("searchParams").Call("append", name, value) })
	return link.Get("href").String()
}

// Copy selects the text of an input and asks for it to go on the clipboard.
// If that is refused, the player can still copy the selection.
func (p *Page) Copy(input js.Value, done func(copied bool)) {
	// The older way works on plain HTTP, and in a frame with no permission.
	copySelection := func() {
		input.Call("focus")
		input.Call("select")
		copied, _ := optional(p.document, "execCommand", "copy")
		done(copied.Truthy())
	}
	promise, asked := optional(p.offered("clipboard"), "writeText", input.Get("value"))
	if !asked {
		copySelection()
		return
	}
	p.await(promise, func(_ js.Value, fulfilled bool) {
		if fulfilled {
			done(true)
		} else {
			copySelection()
		}
	})
}

// CanShare reports whether the system has a sheet for sharing links.
func (p *Page) CanShare() bool { return p.offered("share").Truthy() }

// Share opens that sheet. It calls refused if the browser will not, but not if
// the player closes it.
func (p *Page) Share(text, link string, refused func()) {
	promise, asked := optional(p.window.Get("navigator"), "share", map[string]any{"text": text, "url": link})
	if !asked {
		refused()
		return
	}
	p.await(promise, func(reason js.Value, fulfilled bool) {
		if !fulfilled && !(reason.Type() == js.TypeObject && reason.Get("name").String() == "AbortError") {
			refused()
		}
	})
}
