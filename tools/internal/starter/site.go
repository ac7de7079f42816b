package starter

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/format"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing/fstest"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/internal/config"
	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
)

// A path that begins with a host's name cannot be taken for one of the standard
// library's or, on the source pages, for one of the arcade's.
var hosted = regexp.MustCompile(`^[a-z0-9][a-z0-9-]*(\.[a-z0-9-]+)+(/|$)`)

var errNoFolder = errors.New("DIR needs the name of a folder")

// Site is one to be made: with a Path, as a module for someone's own games.
type Site struct {
	Dir   string // new or empty, but for a git repository
	Path  string
	Games []engine.Definition // those of the arcade's that it starts with
}

// Create makes the module, and says what it has done. On an error it leaves the
// folder as it was.
func (s Site) Create(ctx context.Context, out io.Writer) (err error) {
	if err := s.check(); err != nil {
		return err
	}
	_, absent := os.Stat(s.Dir)
	if err := os.MkdirAll(s.Dir, 0o755); err != nil {
		return err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, s.undo(absent != nil))
		}
	}()
	if err := s.writeSources(); err != nil {
		return err
	}
	if _, err := s.goCommand(ctx, "mod", "init", s.Path); err != nil {
		return err
	}
	arcade, err := s.provideArcade()
	if err != nil {
		return err
	}
	edit := append([]string{"mod", "edit", "-tool=" + module.Tool}, arcade.edits...)
	if _, err := s.goCommand(ctx, edit...); err != nil {
		return err
	}
	if _, err := s.goCommand(ctx, "mod", "tidy"); err != nil {
		return err
	}
	workspace, err := s.goCommand(ctx, "env", "GOWORK")
	if err != nil {
		return err
	}

	fmt.Fprintf(out, "Made %s in %s. It uses %s.\n", s.Path, s.Dir, arcade.description)
	if workspace != "" && workspace != "off" {
		fmt.Fprintf(out, "It lies in the workspace of %s, so first run this in it: go work use .\n", workspace)
	}
	fmt.Fprintln(out, "To start a game, run this in it: go tool arcade new NAME -kit duel")
	return nil
}

func (s Site) check() error {
	switch {
	case s.Dir == "":
		return errNoFolder
	case !hosted.MatchString(s.Path):
		return fmt.Errorf("-module needs a path that begins with a host's name, such as example.com/mine, not %q",
			s.Path)
	case strings.HasPrefix(s.Path+"/", module.Arcade+"/"):
		return fmt.Errorf("-module needs a path of your own, and %s is the arcade's", s.Path)
	}
	names, err := s.contents()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot use %s as the module's folder: %w", s.Dir, err)
	}
	if len(names) > 0 {
		return fmt.Errorf("%s is not empty: it holds %s. Nothing was changed; choose a new or empty folder",
			s.Dir, names[0])
	}
	return nil
}

// contents lists what is in the folder, but for a git repository.
func (s Site) contents() (names []string, err error) {
	entries, err := os.ReadDir(s.Dir)
	for _, entry := range entries {
		if entry.Name() != ".git" {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// undo removes only what Create wrote, since the folder was empty before.
func (s Site) undo(folderToo bool) error {
	names, err := s.contents()
	for _, name := range names {
		err = errors.Join(err, os.RemoveAll(filepath.Join(s.Dir, name)))
	}
	if folderToo {
		err = errors.Join(err, os.Remove(s.Dir))
	}
	return err
}

// writeSources gives the module a list of games, and the arcade's own main.
func (s Site) writeSources() error {
	var entries []gamelist.Entry
	for _, def := range s.Games {
		folder := module.Arcade + "/games/" + def.Name
		entries = append(entries, gamelist.Entry{Name: packageFor(def.Name), ImportPath: folder})
	}
	list, err := gamelist.Source(entries)
	if err != nil {
		return err
	}
	const mainFile = module.Program + "/main.go"
	main, err := fs.ReadFile(boxingarcade.Sources(), mainFile)
	if err != nil {
		return err
	}
	main = bytes.Replace(main, []byte(`"`+module.Arcade+`/games"`), fmt.Appendf(nil, "%q", s.Path+"/games"), 1)
	if main, err = format.Source(main); err != nil {
		return fmt.Errorf("-module %q is not an import path: %w", s.Path, err)
	}
	file, err := config.Starter(nil, nil) // the module's list chooses the games
	if err != nil {
		return err
	}
	return os.CopyFS(s.Dir, fstest.MapFS{
		config.Name:     {Data: file},
		module.GameList: {Data: []byte(list)},
		mainFile:        {Data: main},
		".gitignore":    {Data: []byte("/dist/\n")},
	})
}

func (s Site) goCommand(ctx context.Context, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = s.Dir
	out, err := command.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, bytes.TrimSpace(out))
	}
	return strings.TrimSpace(string(out)), nil
}
