package site

import (
	"fmt"
	"io/fs"
)

const licencesName = "licences.txt"

// component is one body of code that the site hands to a browser.
type component struct {
	title   string
	licence string // a copy in the sources: some installations of Go have none
}

func components() []component {
	return []component{
		{title: "Boxing Arcade", licence: "static/licences/boxingarcade.txt"},
		{title: "Go: its runtime, its standard library and wasm_exec.js", licence: "static/licences/go.txt"},
		{title: "honnef.co/go/js/dom/v2", licence: "static/licences/dom.txt"},
	}
}

// licences returns the notices that must go wherever the program does.
func licences(sources fs.FS) ([]byte, error) {
	text := []byte("This site is made of the software below, each part under its own licence.\n")
	for _, c := range components() {
		licence, err := fs.ReadFile(sources, c.licence)
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n\n===== %s =====\n\n%s", c.title, licence)
	}
	return text, nil
}
