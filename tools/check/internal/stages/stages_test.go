package stages

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

func TestChoose(t *testing.T) {
	names := func(only string, full bool) []string {
		chosen, err := choose(all(), only, full)
		if err != nil {
			t.Fatal(err)
		}
		var names []string
		for _, s := range chosen {
			names = append(names, s.name)
		}
		return names
	}
	usual := names("", false)
	if got := names("", true); !slices.Equal(got, append(usual, "fuzz", "firefox", "webkit", "orca")) {
		t.Errorf("-full runs %q, and the usual run %q", got, usual)
	}
	if got := names("orca, vet", false); !slices.Equal(got, []string{"orca", "vet"}) {
		t.Errorf("-only chose %q", got)
	}
	if _, err := choose(all(), "vet,spelling", false); err == nil || !strings.Contains(err.Error(), "spelling") {
		t.Errorf("an unknown stage gave %v", err)
	}
}

func TestEveryVerdictIsReported(t *testing.T) {
	giving := func(err error) func(*job) error { return func(*job) error { return err } }
	var out strings.Builder
	err := runAll(&job{ctx: t.Context(), out: &out}, []stage{
		{name: "bad", run: giving(errors.New("install a ring"))},
		{name: "alien", run: giving(fmt.Errorf("%w: no hands", errImpossible))},
		{name: "good", run: giving(nil)},
	})
	if err == nil || !strings.HasSuffix(err.Error(), "-only bad") {
		t.Errorf("error = %v", err)
	}
	for _, want := range []string{"FAILED: install a ring", "NOT RUN, impossible on this computer: no hands", "passed"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("the report lacks %q:\n%s", want, &out)
		}
	}
}

func TestPackagesAreSortedByWhetherTheyDriveABrowser(t *testing.T) {
	root, err := setup.Root()
	if err != nil {
		t.Fatal(err)
	}
	found, err := (&job{ctx: t.Context(), out: t.Output(), root: root}).packages()
	if err != nil {
		t.Fatal(err)
	}
	for folder, drives := range map[string]bool{"/tools/check/layout": false, "/tools/check/internal/chrome": true, "/tools/check/e2e": true} {
		name := setup.Module + folder
		if slices.Contains(found.driving, name) != drives || slices.Contains(found.plain, name) == drives {
			t.Errorf("%s is misplaced in %+v", name, found)
		}
	}
}

func TestEveryFuzzTestIsFound(t *testing.T) {
	checkout := fstest.MapFS{"a/b/c.go": {Data: []byte("func FuzzyDice() {}")}}
	if _, err := fuzzTargets(checkout); err == nil {
		t.Error("finding none is no error")
	}
	checkout["a/b/c_test.go"] = &fstest.MapFile{Data: []byte("func FuzzOne(f *testing.F) {}\n// func FuzzNot(\nfunc FuzzTwo(f *testing.F) {}")}
	if got, err := fuzzTargets(checkout); !slices.Equal(got, []fuzzTarget{{"./a/b", "FuzzOne"}, {"./a/b", "FuzzTwo"}}) {
		t.Errorf("found %v, with the error %v", got, err)
	}
}

// gofmt -l succeeds even when it lists files, so the stage has to read the list.
func TestFormatFailsOnAnUntidyFile(t *testing.T) {
	j := &job{ctx: t.Context(), out: t.Output(), root: t.TempDir()}
	for source, wantFailure := range map[string]bool{"package a\n": false, "package   a": true} {
		if err := os.WriteFile(filepath.Join(j.root, "a.go"), []byte(source), 0o644); err != nil {
			t.Fatal(err)
		}
		if err := format(j); (err != nil) != wantFailure {
			t.Errorf("format of %q gave %v", source, err)
		}
	}
}
