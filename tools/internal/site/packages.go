package site

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	"github.com/boxingarcade/boxingarcade/tools/internal/reading"
)

// compiler runs the go command in a site's module, for the browser.
type compiler struct {
	module  module.Module
	scratch string   // a folder for its own files
	env     []string // beyond the process's
	flags   []string
	// gameList, unless empty, stands in for the module's list of games.
	gameList string

	packages []goPackage // the program's, and those that the guides quote
}

// goPackage is what "go list" says of a package.
type goPackage struct {
	ImportPath, Name, Dir string
	GoFiles, Deps         []string
	Module                struct{ Path, Dir string } // empty in the standard library
	Error                 struct{ Err string }
}

// newCompiler returns one that has listed the program's packages. It must be closed.
func newCompiler(ctx context.Context, options Options) (*compiler, error) {
	scratch, err := os.MkdirTemp("", "arcade-build-")
	if err != nil {
		return nil, err
	}
	c := &compiler{module: options.Module, scratch: scratch}
	if c.module.Root == "" {
		c.module = module.Module{Root: filepath.Join(scratch, "arcade"), Path: module.Arcade}
		c.env = []string{"GOWORK=off"}
		err = os.CopyFS(c.module.Root, options.Sources)
	}
	if err == nil {
		err = c.listPackages(ctx)
	}
	if err != nil {
		c.close()
		return nil, err
	}
	return c, nil
}

func (c *compiler) close() { os.RemoveAll(c.scratch) }

func (c *compiler) run(ctx context.Context, verb string, args ...string) ([]byte, error) {
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, "go", slices.Concat([]string{verb, "-buildvcs=false"}, c.flags, args)...)
	command.Dir, command.Stderr = c.module.Root, &complaints
	command.Env = slices.Concat(command.Environ(), c.env, []string{"GOOS=js", "GOARCH=wasm"})
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("compiling the games with go %s: %w\n%s", verb, err, &complaints)
	}
	return out, nil
}

func (c *compiler) listPackages(ctx context.Context) error {
	args := []string{"-e", "-deps", "-json=ImportPath,Name,Dir,GoFiles,Deps,Module,Error", "./" + module.Program}
	for _, quoted := range []string{"engine", "combat", "ai", "kits"} {
		args = append(args, path.Join(module.Arcade, quoted, "..."))
	}
	out, err := c.run(ctx, "list", args...)
	c.packages = nil
	for list := json.NewDecoder(bytes.NewReader(out)); err == nil && list.More(); {
		var pkg goPackage
		err = list.Decode(&pkg)
		// A vendor folder lacks those of the arcade's packages that nothing imports.
		if pkg.Error.Err == "" {
			c.packages = append(c.packages, pkg)
		} else if !strings.HasPrefix(pkg.ImportPath, module.Arcade+"/") {
			err = fmt.Errorf("compiling the games: %s", pkg.Error.Err)
		}
	}
	return err
}

// packageOf returns the package in a game's folder. The site's own module has
// the first claim, since its game may be built on another of the same name.
func (c *compiler) packageOf(def engine.Definition) (goPackage, error) {
	var found goPackage
	for _, pkg := range c.packages {
		isFolder := pkg.ImportPath == pkg.Module.Path+"/games/"+def.Name && slices.Contains(pkg.GoFiles, "game.go")
		if isFolder && found.Module.Path != c.module.Path {
			found = pkg
		}
	}
	if found.Dir == "" {
		return found, fmt.Errorf("the game named %q must be written in games/%[1]s/game.go", def.Name)
	}
	return found, nil
}

// linkOnly has the program's list hold only these games, so that the linker
// leaves out the others. The module's own files are not touched.
func (c *compiler) linkOnly(ctx context.Context, games []engine.Definition) (err error) {
	var entries []gamelist.Entry
	for _, def := range games {
		pkg, err := c.packageOf(def)
		if err != nil {
			return err
		}
		entries = append(entries, gamelist.Entry{Name: pkg.Name, ImportPath: pkg.ImportPath})
	}
	if c.gameList, err = gamelist.Source(entries); err != nil {
		return err
	}
	list, overlay := filepath.Join(c.scratch, "games.go"), filepath.Join(c.scratch, "overlay.json")
	replacements, err := json.Marshal(map[string]any{"Replace": map[string]string{module.GameList: list}})
	err = errors.Join(err, os.WriteFile(list, []byte(c.gameList), 0o644), os.WriteFile(overlay, replacements, 0o644))
	if err != nil {
		return err
	}
	c.flags = append(c.flags, "-overlay", overlay)
	return c.listPackages(ctx)
}

// shownModules returns the modules whose sources the site shows: the arcade,
// and any that builds on its engine.
func (c *compiler) shownModules() []string {
	var modules []string
	for _, pkg := range c.packages {
		if slices.Contains(pkg.Deps, module.Arcade+"/engine") && !slices.Contains(modules, pkg.Module.Path) {
			modules = append(modules, pkg.Module.Path)
		}
	}
	return modules
}

// sources returns the Go files that the site shows. Each is named by its import
// path, less the arcade's own. A game's lies beside its page, and the rest under src/.
func (c *compiler) sources(games []engine.Definition) ([]reading.Source, error) {
	gameIn := map[string]*engine.Definition{}
	for _, def := range games {
		pkg, err := c.packageOf(def)
		if err != nil {
			return nil, err
		}
		gameIn[pkg.ImportPath+"/game.go"] = &def
	}
	var sources []reading.Source
	shown := c.shownModules()
	for _, pkg := range c.packages {
		if !slices.Contains(shown, pkg.Module.Path) {
			continue
		}
		for _, base := range pkg.GoFiles {
			text, err := os.ReadFile(filepath.Join(pkg.Dir, base))
			if err != nil {
				return nil, err
			}
			file := pkg.ImportPath + "/" + base
			name := strings.TrimPrefix(file, module.Arcade+"/")
			source := reading.Source{Name: name, Address: sourceFolder + name, Text: string(text), Game: gameIn[file]}
			if source.Game != nil {
				source.Address = path.Join("games", source.Game.Name, base)
			}
			if c.gameList != "" && file == path.Join(c.module.Path, module.GameList) {
				source.Text = c.gameList
			}
			sources = append(sources, source)
		}
	}
	return sources, nil
}
