package chrome

import (
	"os"
	"path/filepath"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

const runAxe = `axe.run(document, {
	runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
	rules: {"target-size": {enabled: true}},
	resultTypes: ["violations"],
}).then((report) => report.violations.flatMap((rule) =>
	rule.nodes.map((node) => rule.id + " at " + node.target + ": " + node.failureSummary)))`

// Violations runs axe-core on the page as it stands, and describes each
// element that breaks a rule of WCAG 2.2 AA.
func (p *Page) Violations() []string {
	p.t.Helper()
	if !Eval[bool](p, `"axe" in window`) {
		modules, err := setup.NodeModules()
		if err != nil {
			p.fail("%v", err)
		}
		source, err := os.ReadFile(filepath.Join(modules, "axe-core", "axe.min.js"))
		if err != nil {
			p.fail("%v", err)
		}
		p.Run(string(source))
	}
	return Eval[[]string](p, runAxe)
}
