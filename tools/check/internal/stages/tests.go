package stages

import (
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

// These packages have stages of their own.
const (
	orcaPackage     = setup.Module + "/tools/check/orca"
	browsersPackage = setup.Module + "/tools/check/browsers"
)

// portableTests returns the sets of tests to repeat on another target, each as
// arguments to go test. The games' own tests are slow there, and wait for -full.
func (j *job) portableTests() [][]string {
	if j.full {
		return [][]string{{"./engine/...", "./overlay/...", "./combat/...", "./ai/...", "./kits/...", "./games/..."}}
	}
	return [][]string{
		{"./engine/...", "./overlay/...", "./combat/..."},
		{"-run", "(OneRun|Allocate)/neon-boxer", "./games"},
	}
}

// goTest never uses cached results: several tests read files, or run programs,
// that the cache cannot see.
func (j *job) goTest(env []string, flagsAndPackages ...string) *exec.Cmd {
	args := []string{"test", "-count=1", "-timeout", "1h"} // which suits a slow computer
	if j.full {
		args = append(args, "-tags", fullTag)
	}
	return j.command(env, "go", append(args, flagsAndPackages...)...)
}

func unitTests(j *job) error {
	found, err := j.packages()
	if err != nil {
		return err
	}
	return run(j.goTest(nil,
		slices.DeleteFunc(found.plain, func(name string) bool { return name == browsersPackage })...))
}

func wasmTests(j *job) error {
	node, err := setup.Node()
	if err != nil {
		return err
	}
	goroot, err := j.line("go", "env", "GOROOT")
	if err != nil {
		return err
	}
	// Go's loader has room for only 8 KB of environment, so it is given none.
	loader := filepath.Join(goroot, "lib", "wasm", "wasm_exec_node.js")
	runner := fmt.Sprintf(`env -i "%s" --stack-size=8192 "%s"`, node, loader)
	// As the program is built, since code that is not inlined may allocate more.
	flags := []string{"-exec", runner, "-gcflags=" + setup.Module + "/...=-l"}
	for _, tests := range j.portableTests() {
		err = errors.Join(err, run(j.goTest(forWasm(), slices.Concat(flags, tests)...)))
	}
	return err
}

// fusedTests runs where Go may fuse floating-point operations, which would
// change a run's result if any rule depended on them.
func fusedTests(j *job) error {
	if runtime.GOARCH != "amd64" {
		return fmt.Errorf("%w: its processor is %s, and GOAMD64=v3 needs amd64", errImpossible, runtime.GOARCH)
	}
	var printed strings.Builder
	var err error
	for _, tests := range j.portableTests() {
		command := j.goTest([]string{"GOAMD64=v3"}, tests...)
		command.Stdout = io.MultiWriter(j.out, &printed)
		command.Stderr = command.Stdout
		err = errors.Join(err, run(command))
	}
	if err != nil && strings.Contains(printed.String(), "processors with v3 microarchitecture support") {
		return fmt.Errorf("%w: its processor cannot run GOAMD64=v3 programs", errImpossible)
	}
	return err
}

func browserTests(j *job) error {
	_, noBrowser := setup.Chromium()
	_, noAxe := setup.NodeModules()
	if err := errors.Join(noBrowser, noAxe); err != nil {
		return err
	}
	found, err := j.packages()
	if err != nil {
		return err
	}
	packages := slices.DeleteFunc(found.driving, func(name string) bool { return name == orcaPackage })
	// Each package has a Chromium of its own.
	return run(j.goTest(nil, append([]string{"-p", "2"}, packages...)...))
}

// otherBrowser runs the test of that name, which installs its browser. -v shows the version.
func otherBrowser(name string) func(*job) error {
	return func(j *job) error { return run(j.goTest(nil, "-tags", fullTag, "-v", "-run", name, browsersPackage)) }
}

func orcaTests(j *job) error {
	if _, err := setup.Chromium(); err != nil {
		return err
	}
	if err := setup.ScreenReader(); err != nil {
		return err
	}
	return run(j.goTest(nil, "-tags", fullTag, orcaPackage))
}
