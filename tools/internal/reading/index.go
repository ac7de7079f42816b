package reading

import (
	"slices"
	"strings"
)

const indexPath = "src/index.html"

// Entry is the page to begin reading a package at: the file with its doc comment.
func (pkg *folder) Entry() string {
	documented := slices.IndexFunc(pkg.Files, func(f *file) bool { return f.syntax.Doc != nil })
	return pkg.Files[max(documented, 0)].Page()
}

// Under lists the packages in or below some top folders, for the index. Those
// of other modules, whose paths begin with a host's name, count as games.
func (p page) Under(folders ...string) (packages []*folder) {
	all := p.lib.sortedPackages()
	for _, wanted := range folders {
		for _, pkg := range all {
			top, _, _ := strings.Cut(pkg.Path, "/")
			if top == wanted || wanted == "games" && strings.Contains(top, ".") {
				packages = append(packages, pkg)
			}
		}
	}
	return packages
}

// section is some packages, and the page that lists them.
type section struct {
	page
	Packages []*folder
}

// Section is Under, in the form that the "packages" template takes.
func (p page) Section(folders ...string) section { return section{p, p.Under(folders...)} }
