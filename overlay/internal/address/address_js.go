package address

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// OfPage reads the options in this page's address.
func OfPage() Options { return parse(web.Characters, Parameter) }

// Parameter returns one parameter of this page's address.
func Parameter(name string) (value string, present bool) {
	found := js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search")).Call("get", name)
	return found.String(), !found.IsNull()
}

// With returns an address that also has a choice in it.
func With(address string, choice engine.Choice) string {
	link := js.Global().Get("URL").New(address)
	link.Get("searchParams").Call("set", choice.Option, choice.Value)
	return link.Get("href").String()
}

// Keep puts a choice in this page's address, where the browser allows that.
func Keep(choice engine.Choice) {
	here := js.Global().Get("location").Get("href").String()
	web.Optional(web.Feature(js.Global(), "history"), "replaceState", nil, "", With(here, choice))
}

// Link returns the whole address of this page with the Challenge in it.
func (c Challenge) Link() string {
	link := js.Global().Get("URL").New(js.Global().Get("location").Get("href"))
	for _, part := range []string{"search", "hash", "username", "password"} {
		link.Set(part, "")
	}
	c.write(func(name, value string) { link.Get("searchParams").Call("append", name, value) })
	return link.Get("href").String()
}
