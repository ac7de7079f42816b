package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// onImport gives take the name, as a message, and the text of each file that is
// chosen. If take fails, or the file cannot be read, it reports the cause.
func (o *overlay) onImport(take func(name, content string) error) {
	refuse := func(name, cause string) {
		o.report(false, text.Fill("{$file} was not imported: {$cause}. Nothing has changed.", name, cause))
	}

	// FileReader, unlike Blob.text, honours a UTF-16 byte order mark.
	var reader js.Value
	chooser := find("#import")
	if web.Attempt(func() { reader = web.Member(js.Global(), "FileReader").New() }) != nil {
		o.on(chooser, "change", func(js.Value) { refuse("The file", "this browser will not read files") })
		return
	}
	var name string
	o.on(chooser, "change", func(js.Value) {
		file := chooser.Get("files").Index(0)
		if !file.Truthy() {
			return
		}
		chooser.Set("value", "") // so that the same file can be chosen again
		reader.Call("abort")
		name = text.Verbatim(file.Get("name").String())
		if file.Get("size").Int() > store.LargestFile {
			refuse(name, "it is over 16 MB, and an exported file is far smaller")
			return
		}
		reader.Call("readAsText", file)
	})
	o.page.Events.Listen(reader, "load", func(js.Value) {
		if err := take(name, reader.Get("result").String()); err != nil {
			refuse(name, err.Error())
		}
	})
	o.page.Events.Listen(reader, "error", func(js.Value) { refuse(name, "the browser could not read it") })
}

// fileName begins a download's name with the site's.
func fileName(rest string) string { return web.Site("fileName", "boxing-arcade") + "-" + rest }

// download has the browser save a file made of texts.
func download(name, mediaType string, parts ...any) {
	file := js.Global().Get("Blob").New(parts, map[string]any{"type": mediaType})

	// The address is never revoked: a browser may first ask where to save.
	link := create("a")
	link.SetAttribute("href", js.Global().Get("URL").Call("createObjectURL", file).String())
	link.SetAttribute("download", name)
	link.click()
}
