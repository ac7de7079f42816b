package stages

import "slices"

// packageSets is every package of both modules, in two parts.
type packageSets struct {
	plain []string
	// driving packages, or their tests, use chromedp. They need Chromium, and
	// cannot be compiled for js/wasm.
	driving []string
}

func (j *job) packages() (packageSets, error) {
	const (
		importsDriver = `{{range .Deps}}{{if eq . "github.com/chromedp/chromedp"}}{{$.ImportPath}}{{end}}{{end}}`
		testSuffix    = ".test"
	)
	list := []string{"list", "-e", "-tags", fullTag}
	checks := []string{"./tools/check/..."}
	names, err := j.lines("go", slices.Concat(list, checks)...)
	if err != nil {
		return packageSets{}, err
	}
	drivers, err := j.lines("go", slices.Concat(list, []string{"-test", "-f", importsDriver}, checks)...)
	// The product is named by pattern, to take in packages that exist on one target only.
	found := packageSets{plain: []string{"./..."}}
	for _, name := range names {
		if slices.Contains(drivers, name) || slices.Contains(drivers, name+testSuffix) {
			found.driving = append(found.driving, name)
		} else {
			found.plain = append(found.plain, name)
		}
	}
	return found, err
}
