package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

const (
	exportName    = "boxing-arcade-records.json"
	largestImport = 1_000_000 // bytes
)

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
		if file.Get("size").Int() > largestImport {
			r.refuse(name, "it is over 1 MB, and a file of records is far smaller")
			return
		}
		reader.Call("readAsText", file)
	})
	r.page.Listen(reader, "load", func(js.Value) { r.importText(name, reader.Get("result").String()) })
	r.page.Listen(reader, "error", func(js.Value) {
		r.refuse(name, "it could not be read ("+reader.Get("error").Get("message").String()+")")
	})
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
	const indent = 2
	json, url := js.Global().Get("JSON"), js.Global().Get("URL")
	text := json.Call("stringify", json.Call("parse", r.page.ExportRecords()), nil, indent)
	file := js.Global().Get("Blob").New([]any{text, "\n"}, map[string]any{"type": "application/json"})

	// The address is never revoked: a browser may first ask where to save.
	link := create("a")
	link.SetAttribute("href", url.Call("createObjectURL", file).String())
	link.SetAttribute("download", exportName)
	link.click()
	r.report(true, "Your records are being downloaded as "+exportName+".")
}
