package overlay

import (
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

func (r *recordsPage) export() {
	name := fileName("records.json")
	content, err := r.page.Storage.Export()
	if err != nil {
		r.report(false, text.Fill("The records were not exported: {$cause}.", err.Error()))
		return
	}
	download(name, "application/json", content)
	r.report(true, text.Fill("Your records are being downloaded as {$file}.", text.Verbatim(name)))
}

func (r *recordsPage) importFile(name, content string) error {
	imported, err := r.page.Storage.Import(content)
	if err == nil {
		summary, lines := wording.Import(r.games, name, imported)
		r.report(true, summary, lines...)
	}
	return err
}
