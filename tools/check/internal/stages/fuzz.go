package stages

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

// fuzzTarget is a fuzz test, and its package as a path from the checkout's top.
type fuzzTarget struct{ folder, name string }

func fuzzTargets(checkout fs.FS) ([]fuzzTarget, error) {
	files, err := setup.SourceFiles(checkout, ".go")
	if err != nil {
		return nil, err
	}
	declaration := regexp.MustCompile(`(?m)^func (Fuzz\w*)\(`)
	var targets []fuzzTarget
	for _, file := range files {
		if !strings.HasSuffix(file, "_test.go") {
			continue
		}
		source, err := fs.ReadFile(checkout, file)
		if err != nil {
			return nil, err
		}
		for _, match := range declaration.FindAllSubmatch(source, -1) {
			targets = append(targets, fuzzTarget{folder: "./" + path.Dir(file), name: string(match[1])})
		}
	}
	if len(targets) == 0 {
		return nil, errors.New("found no fuzz tests")
	}
	return targets, nil
}

// fuzz runs the targets one at a time, as go test must. Left to itself, that
// would spend most of so short a run on minimising inputs that found nothing.
func fuzz(j *job) error {
	targets, err := fuzzTargets(os.DirFS(j.root))
	for _, target := range targets {
		err = errors.Join(err, run(j.command(nil, "go", "test", "-run", "^$", "-fuzz", "^"+target.name+"$",
			"-fuzztime", "20s", "-fuzzminimizetime", "50x", "-parallel", "1", target.folder)))
	}
	return err
}
