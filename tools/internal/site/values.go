package site

import (
	"context"
	"io/fs"
	"path"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/layouts"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	"github.com/boxingarcade/boxingarcade/tools/internal/shrink"
)

// valuesName is the asset that shows Go's values in the console.
const valuesName = "go-values.js"

// forDevtools reports whether a file of the site is one that the program names,
// but that no player fetches.
func forDevtools(name string) bool {
	return path.Ext(name) == ".map" || strings.HasPrefix(name, assetFolder+strings.TrimSuffix(valuesName, "js"))
}

// addValues gives the program the script that reads its memory.
func (c *compiler) addValues(
	ctx context.Context, arcade fs.FS, p program, linked []byte, served *shrink.Program,
) error {
	script, err := fs.ReadFile(arcade, layouts.ScriptSource)
	if err != nil {
		return err
	}
	texts := map[string]string{}
	for _, source := range p.sources {
		texts[source.Name] = source.Text
	}
	in := layouts.Input{Sources: map[string]string{}, Linked: linked, Served: served}
	var outside []string
	for _, pkg := range c.packages {
		for _, base := range pkg.GoFiles {
			file := pkg.ImportPath + "/" + base
			text, shown := texts[strings.TrimPrefix(file, module.Arcade+"/")]
			if !shown {
				outside = append(outside, pkg.ImportPath)
				break
			}
			in.Sources[file] = text
		}
	}
	if in.Exports, err = c.exportFiles(ctx, outside); err != nil {
		return err
	}
	if script, err = layouts.Script(script, in); err != nil {
		return err
	}
	p.assets[valuesName] = script
	p.assets[wasmName] = layouts.NameScript(p.assets[wasmName], hashedName(valuesName, script))
	return nil
}

// exportFiles returns where the compiler has put the types of some packages, by
// their import paths.
func (c *compiler) exportFiles(ctx context.Context, packages []string) (map[string]string, error) {
	args := []string{"-trimpath", "-export", "-f={{.ImportPath}} {{.Export}}"}
	out, err := c.run(ctx, "list", append(args, packages...)...)
	files := map[string]string{}
	for line := range strings.Lines(string(out)) {
		importPath, file, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		files[importPath] = file
	}
	return files, err
}
