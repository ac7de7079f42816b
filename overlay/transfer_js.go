package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

const exportName = "boxing-arcade-records.json"

// startTransfer wires the export of records to a file, and their import.
func (r *recordsPage) startTransfer() {
	r.onClick("[data-do=export]", r.export)

	// FileReader, unlike Blob.text, honours a UTF-16 byte order mark.
	var reader js.Value
	chooser := find("#import")
	if web.Attempt(func() { reader = web.Member(js.Global(), "FileReader").New() }) != nil {
		r.on(chooser, "change", func(js.Value) { r.refuse("The file", "this browser will not read files") })
		return
	}
	var name string
	r.on(chooser, "change", func(js.Value) {
		file := chooser.Get("files").Index(0)
		if !file.Truthy() {
			return
		}
		chooser.Set("value", "") // so that the same file can be chosen again
		reader.Call("abort")
		name = text.Verbatim(file.Get("name").String())
		if file.Get("size").Int() > store.LargestFile {
			r.refuse(name, "it is over 16 MB, and a file of records is far smaller")
			return
		}
		reader.Call("readAsText", file)
	})
	r.page.Events.Listen(reader, "load", func(js.Value) { r.importText(name, reader.Get("result").String()) })
	r.page.Events.Listen(reader, "error", func(js.Value) { r.refuse(name, "the browser could not read it") })
}

func (r *recordsPage) importText(name, content string) {
	imported, err := r.page.Storage.Import(content)
	if err != nil {
		r.refuse(name, err.Error())
		return
	}
	summary, lines := wording.Import(r.games, name, imported)
	r.report(true, summary, lines...)
}

func (r *recordsPage) refuse(name, cause string) {
	r.report(false, text.Fill("{$file} was not imported: {$cause}. Your records are unchanged.", name, cause))
}

func (r *recordsPage) export() {
	content, err := r.page.Storage.Export()
	if err != nil {
		r.report(false, text.Fill("The records were not exported: {$cause}.", err.Error()))
		return
	}
	file := js.Global().Get("Blob").New([]any{content}, map[string]any{"type": "application/json"})

	// The address is never revoked: a browser may first ask where to save.
	link := create("a")
	link.SetAttribute("href", js.Global().Get("URL").Call("createObjectURL", file).String())
	link.SetAttribute("download", exportName)
	link.click()
	r.report(true, text.Fill("Your records are being downloaded as {$file}.", text.Verbatim(exportName)))
}
