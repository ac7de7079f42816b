// Package shot takes pictures of the site, for looking at a game while working
// on it. Time is virtual, so the same flags give the same run under any load.
package shot

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/internal/cli"
	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

// request is the command's flags.
type request struct {
	game, page        string
	language          string
	size              string
	phone             bool
	seed              uint64
	difficulty, state string
	settings          string
	play, every       time.Duration
	idle              bool
	frames, columns   int
	output            string

	// Worked out by resolve.
	games         []engine.Definition
	width, height int
}

func states() []string { return []string{"ready", "countdown", "playing", "paused", "result"} }

// Command is `check shot`.
func Command(flags *flag.FlagSet) cli.Work {
	return declare(flags, request{
		game: games.All()[0].Name, size: "1280x720", play: 5 * time.Second, columns: 3, output: "shots/shot.png",
	})
}

// Sheet is `check sheet`: the same command, set for one small frame of every game.
func Sheet(flags *flag.FlagSet) cli.Work {
	return declare(flags, request{
		game: gamelist.Every, size: "640x360", play: 9 * time.Second, columns: 5, output: "shots/sheet.png",
	})
}

// declare declares the flags. Some take their defaults from r.
func declare(flags *flag.FlagSet, r request) cli.Work {
	flags.StringVar(&r.game, "game", r.game, "the games' `names`, separated by commas, or \"all\"")
	flags.StringVar(&r.page, "page", "", "instead of a game, the page at this `path`, such as index.html")
	flags.StringVar(&r.language, "language", "en", "the `code` of the language, such as es")
	flags.StringVar(&r.size, "size", r.size, "the viewport's `size` in CSS pixels")
	flags.BoolVar(&r.phone, "phone", false, "emulate a touch screen")
	flags.Uint64Var(&r.seed, "seed", 1, "the `seed` of the game and of the key presses")
	flags.StringVar(&r.difficulty, "difficulty", "medium", "the `level`: easy, medium, hard or expert")
	flags.StringVar(&r.state, "state", "playing", "the `state` to show: "+strings.Join(states(), ", "))
	flags.StringVar(&r.settings, "settings", "", "the player's stored settings, as `JSON`")
	flags.DurationVar(&r.play, "play", r.play, "the `time` to play before the first frame, or before pausing")
	flags.BoolVar(&r.idle, "idle", false, "press no game keys")
	flags.IntVar(&r.frames, "frames", 1, "the `number` of frames to join into one picture")
	flags.DurationVar(&r.every, "every", 100*time.Millisecond, "the `time` between frames")
	flags.IntVar(&r.columns, "columns", r.columns, "the `number` of frames to a row")
	flags.StringVar(&r.output, "o", r.output, "the PNG `file` to write")
	return func(ctx context.Context, out io.Writer) error { return r.run(ctx, out) }
}

func (r *request) resolve() error {
	if _, err := fmt.Sscanf(r.size+"\n", "%dx%d\n", &r.width, &r.height); err != nil || r.width < 1 || r.height < 1 {
		return fmt.Errorf("-size needs a width and a height, such as 360x740, not %q", r.size)
	}
	if _, known := engine.ParseLevel(r.difficulty); !known {
		return fmt.Errorf("-difficulty is easy, medium, hard or expert, not %q", r.difficulty)
	}
	if !slices.Contains(states(), r.state) {
		return fmt.Errorf("-state is one of %s, not %q", strings.Join(states(), ", "), r.state)
	}
	if r.frames < 1 || r.columns < 1 || r.every < time.Millisecond || r.play < 0 {
		return errors.New("-frames, -columns and -every must be positive, and -play not negative")
	}
	if r.phone && r.settings == "" {
		// The presses are keys, which would otherwise put the touch buttons away.
		r.settings = `{"version": 1, "touch": "on"}`
	}
	var err error
	r.games, err = gamelist.Choose(games.All(), r.game)
	return err
}

func (r *request) run(ctx context.Context, out io.Writer) error {
	if err := r.resolve(); err != nil {
		return err
	}
	files, err := site.Build(ctx, site.Options{
		Sources: boxingarcade.Sources(), Games: games.All(), Languages: []string{r.language},
	})
	if err != nil {
		return err
	}
	if name, _, _ := strings.Cut(r.page, "?"); name != "" && files[name] == nil {
		return fmt.Errorf("the site has no file %q", name)
	}
	server := httptest.NewServer(files)
	defer server.Close()
	browser, err := chrome.Launch()
	if err != nil {
		return err
	}
	defer browser.Close()
	context.AfterFunc(ctx, browser.Close)

	var frames [][]byte
	for _, game := range r.games {
		capture := func(t chrome.Reporter) { frames = append(frames, r.capture(t, game, browser, server.URL, out)...) }
		if err := chrome.Try(capture); err != nil {
			return fmt.Errorf("%s: %w", game.Name, err)
		}
	}
	strip, err := join(frames, r.columns)
	if err != nil {
		return err
	}
	noFolder := os.MkdirAll(filepath.Dir(r.output), 0o755)
	if err := errors.Join(noFolder, os.WriteFile(r.output, strip, 0o644)); err != nil {
		return err
	}
	fmt.Fprintf(out, "Wrote %s.\n", r.output)
	return nil
}
