package address

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// OfPage reads the options in this page's address.
func OfPage() Options {
	query := js.Global().Get("URLSearchParams").New(js.Global().Get("location").Get("search"))
	return parse(web.Characters, func(name string) (string, bool) {
		value := query.Call("get", name)
		return value.String(), !value.IsNull()
	})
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
