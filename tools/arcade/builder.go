package main

import (
	"bytes"
	"context"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/games"
	_ "github.com/boxingarcade/boxingarcade/tools/builder" // so that "go mod vendor" keeps it
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

const builderSource = `package main

import (
	"os"

	"%s/games"
	"` + module.Arcade + `/tools/builder"
)

func main() {
	if err := builder.%s(games.All(), os.Args[1], os.Args[2]); err != nil {
		println(err.Error())
		os.Exit(1)
	}
}
`

func buildSite(ctx context.Context, options site.Options) (site.Files, error) {
	return withGames(ctx, options, site.Build, "Run")
}

// withGames does a job with the games of options.Module as its files stand, by
// compiling a program that hands them to the builder's function for that job.
// With no module, it uses the games that the tool itself was compiled with.
func withGames[T any](
	ctx context.Context, options site.Options, job func(context.Context, site.Options) (T, error), function string,
) (made T, err error) {
	if options.Module.Root == "" {
		options.Sources, options.Games = boxingarcade.Sources(), games.All()
		return job(ctx, options)
	}
	dir, err := os.MkdirTemp("", "arcade-builder-")
	if err != nil {
		return made, err
	}
	defer os.RemoveAll(dir)
	program, err := compileBuilder(ctx, options.Module, function, dir)
	if err != nil {
		return made, err
	}
	request, err := json.Marshal(options)
	if err != nil {
		return made, err
	}

	replyFile := filepath.Join(dir, "reply.gob")
	build := exec.CommandContext(ctx, program, string(request), replyFile)
	// An interrupt lets it remove its temporary files.
	build.Cancel = func() error { return build.Process.Signal(os.Interrupt) }
	build.WaitDelay = 5 * time.Second
	if complaints, err := build.CombinedOutput(); err != nil && len(complaints) > 0 {
		return made, errors.New(strings.TrimSpace(string(complaints)))
	} else if err != nil {
		return made, err
	}
	reply, err := os.ReadFile(replyFile)
	if err != nil {
		return made, err
	}
	err = gob.NewDecoder(bytes.NewReader(reply)).Decode(&made)
	return made, err
}

func compileBuilder(ctx context.Context, m module.Module, function, dir string) (program string, err error) {
	source := filepath.Join(dir, "main.go")
	if err := os.WriteFile(source, fmt.Appendf(nil, builderSource, m.Path, function), 0o644); err != nil {
		return "", err
	}
	program = filepath.Join(dir, "builder.exe") // Windows needs the extension
	compile := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-ldflags=-s", "-o", program, source)
	compile.Dir = m.Root
	if complaints, err := compile.CombinedOutput(); err != nil {
		return "", fmt.Errorf("compiling the games in %s: %w\n%s", m.Root, err, bytes.TrimSpace(complaints))
	}
	return program, nil
}
