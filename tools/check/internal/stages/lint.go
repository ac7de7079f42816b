package stages

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

func format(j *job) error {
	goroot, err := j.line("go", "env", "GOROOT")
	if err != nil {
		return err
	}
	files, err := setup.SourceFiles(os.DirFS(j.root), ".go")
	if err != nil {
		return err
	}
	untidy, err := j.lines(filepath.Join(goroot, "bin", "gofmt"), append([]string{"-l"}, files...)...)
	if err == nil && len(untidy) > 0 {
		return fmt.Errorf("run gofmt -w %s", strings.Join(untidy, " "))
	}
	return err
}

func vet(j *job) error {
	found, err := j.packages()
	if err != nil {
		return err
	}
	args := []string{"vet", "-tags", fullTag}
	return errors.Join(
		run(j.command(nil, "go", slices.Concat(args, found.plain, found.driving)...)),
		run(j.command(forWasm(), "go", slices.Concat(args, found.plain)...)),
	)
}

// staticcheck looks at both targets in one run, so that code which only one of
// them uses is not called unused.
func staticcheck(j *job) error {
	found, err := j.packages()
	if err != nil {
		return err
	}
	program, err := j.line("go", "tool", "-n", "staticcheck")
	if err != nil {
		return err
	}
	both := j.command(nil, program, append([]string{"-matrix"}, found.plain...)...)
	both.Stdin = strings.NewReader(fmt.Sprintf("host: -tags=%[1]s\nwasm: %[2]s -tags=%[1]s\n",
		fullTag, strings.Join(forWasm(), " ")))
	return errors.Join(run(both), run(j.command(nil, program, append([]string{"-tags", fullTag}, found.driving...)...)))
}

func lintJavaScript(j *job) error {
	modules, err := setup.NodeModules()
	if err != nil {
		return err
	}
	files, err := setup.SourceFiles(os.DirFS(j.root), ".js", ".mjs")
	if err != nil {
		return err
	}
	eslint := append([]string{"--config", "tools/check/eslint.config.js", "--max-warnings", "0"}, files...)
	return errors.Join(
		run(j.command(nil, filepath.Join(modules, ".bin", "eslint"), eslint...)),
		run(j.command(nil, filepath.Join(modules, ".bin", "tsc"), "--project", "tools/check")),
	)
}
