package browser

import "syscall/js"

// media returns a media query's list, or undefined where there is no asking.
func (p *Page) media(query string) js.Value {
	list, _ := optional(p.window, "matchMedia", query)
	return list
}

func (p *Page) matches(query string) bool {
	list := p.media(query)
	return list.Truthy() && list.Get("matches").Truthy()
}
