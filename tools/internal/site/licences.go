package site

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/boxingarcade/boxingarcade/tools/internal/module"
)

const (
	licencesName = "licences.txt"
	domLibrary   = "honnef.co/go/js/dom/v2"
)

// licences returns the notices that must go wherever the program does: the
// arcade's copies, as some installations of Go have none, and then whatever
// the modules of the program's other packages have.
func licences(sources fs.FS, packages []goPackage) ([]byte, error) {
	text := []byte("This site is made of the software below, each part under its own licence.\n")
	add := func(title string, licence []byte) {
		text = fmt.Appendf(text, "\n\n===== %s =====\n\n%s", title, licence)
	}
	for _, part := range []struct{ title, file string }{
		{"Boxing Arcade", "boxingarcade.txt"},
		{"Go: its runtime, its standard library and wasm_exec.js", "go.txt"},
		{domLibrary, "dom.txt"},
	} {
		licence, err := fs.ReadFile(sources, "static/licences/"+part.file)
		if err != nil {
			return nil, err
		}
		add(part.title, licence)
	}

	listed := map[string]bool{module.Arcade: true, domLibrary: true}
	for _, pkg := range packages {
		if listed[pkg.Module.Path] || pkg.Module.Dir == "" {
			continue
		}
		listed[pkg.Module.Path] = true
		names, _ := fs.Glob(os.DirFS(pkg.Module.Dir), "LICEN[CS]E*") // the pattern is valid
		for _, name := range names {
			// What cannot be read is a folder, such as LICENSES.
			if licence, err := os.ReadFile(filepath.Join(pkg.Module.Dir, name)); err == nil {
				add(pkg.Module.Path, licence)
			}
		}
	}
	return text, nil
}
