package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

const exportName = "boxing-arcade-records.json"

// startTransfer wires the export of records to a file, and their import.
func (r *recordsPage) startTransfer() {
	r.onClick("[data-do=export]", r.export)

	// FileReader, unlike Blob.text, honours a UTF-16 byte order mark.
	var reader js.Value
	chooser := find("#import")
	if !works(func() { reader = feature(js.Global(), "FileReader").New() }) {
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
		name = file.Get("name").String()
		if file.Get("size").Int() > store.LargestFile {
			r.refuse(name, "it is over 16 MB, and a file of records is far smaller")
			return
		}
		reader.Call("readAsText", file)
	})
	r.page.Listen(reader, "load", func(js.Value) { r.importText(name, reader.Get("result").String()) })
	r.page.Listen(reader, "error", func(js.Value) { r.refuse(name, "the browser could not read it") })
}

func (r *recordsPage) importText(name, text string) {
	imported, err := r.page.ImportRecords(text)
	if err != nil {
		r.refuse(name, err.Error())
		return
	}
	summary, lines := wording.Import(r.games, name, imported)
	r.report(true, summary, lines...)
}

func (r *recordsPage) refuse(name, cause string) {
	r.report(false, name+" was not imported: "+cause+". Your records are unchanged.")
}

func (r *recordsPage) export() {
	text, err := r.page.ExportRecords()
	if err != nil {
		r.report(false, "The records were not exported: "+err.Error()+".")
		return
	}
	file := js.Global().Get("Blob").New([]any{text}, map[string]any{"type": "application/json"})

	// The address is never revoked: a browser may first ask where to save.
	link := create("a")
	link.SetAttribute("href", js.Global().Get("URL").Call("createObjectURL", file).String())
	link.SetAttribute("download", exportName)
	link.click()
	r.report(true, "Your records are being downloaded as "+exportName+".")
}
