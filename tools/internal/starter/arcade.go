package starter

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
)

// copyFolder is where a module keeps an arcade that Go could not fetch.
const copyFolder = "boxingarcade"

// dependency is how a new module gets the arcade.
type dependency struct {
	edits       []string // flags for "go mod edit"
	description string
}

// provideArcade has the module use the arcade that is making it: the checkout
// that the tool is run in, the version that Go fetched to install the tool, or
// else a copy of the sources that the tool carries. Writing their checksums
// spares Go from asking a public database about a private repository.
func (s Site) provideArcade() (d dependency, err error) {
	sources := boxingarcade.Sources()
	sums, err := fs.ReadFile(sources, "go.sum")
	if err != nil {
		return d, err
	}
	build, _ := debug.ReadBuildInfo() // every program built from a module has it
	switch here, _ := module.Find(); {
	case here.Path == module.Arcade:
		d, err = s.replacedBy(here.Root)
	case build.Main.Sum != "":
		version := module.Arcade + " " + build.Main.Version
		d = dependency{[]string{"-require=" + module.Arcade + "@" + build.Main.Version}, version}
		var goMod []byte
		goMod, err = fs.ReadFile(sources, "go.mod")
		sums = fmt.Appendf(sums, "%s %s\n%[1]s/go.mod %[3]s\n", version, build.Main.Sum, goModSum(goMod))
	default:
		copied := filepath.Join(s.Dir, copyFolder)
		if err = os.CopyFS(copied, sources); err == nil {
			d, err = s.replacedBy(copied)
		}
	}
	return d, errors.Join(err, os.WriteFile(filepath.Join(s.Dir, "go.sum"), sums, 0o644))
}

// replacedBy names a folder by the way to it, so that the two can move together.
func (s Site) replacedBy(folder string) (dependency, error) {
	from, fromErr := realPath(s.Dir)
	to, toErr := realPath(folder)
	way, err := filepath.Rel(from, to)
	if err != nil {
		way = to // as on another drive
	} else if filepath.IsLocal(way) {
		way = "./" + way
	}
	return dependency{
		edits: []string{
			"-require=" + module.Arcade + "@v0.0.0",
			"-replace=" + module.Arcade + "=" + filepath.ToSlash(way),
		},
		description: "the arcade in " + to,
	}, errors.Join(fromErr, toErr)
}

func realPath(name string) (string, error) {
	whole, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(whole)
}

// goModSum is the checksum of a go.mod file: see https://go.dev/ref/mod#go-sum-files.
func goModSum(goMod []byte) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%x  go.mod\n", sha256.Sum256(goMod)))
	return "h1:" + base64.StdEncoding.EncodeToString(sum[:])
}
