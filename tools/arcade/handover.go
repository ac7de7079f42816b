package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// compiledFrom is the environment variable that tells a tool which checkout it
// has just been compiled from, so that it does not hand over in its turn.
const compiledFrom = "ARCADE_COMPILED_FROM"

// handOver compiles the tool of the checkout at root, and has it do the build.
// Pages and pictures are made by running the games' own code, so a tool can
// build only the games that it was compiled with.
func handOver(ctx context.Context, root string, flags *flag.FlagSet, out io.Writer) error {
	dir, err := os.MkdirTemp("", "arcade-tool-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	program := filepath.Join(dir, "arcade.exe") // Windows needs the extension
	compile := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-ldflags=-s", "-o", program, "./tools/arcade")
	compile.Dir = root
	if complaints, err := compile.CombinedOutput(); err != nil {
		return fmt.Errorf("compiling the clone in %s: %w\n%s", root, err, complaints)
	}

	args := []string{"build"}
	flags.Visit(func(f *flag.Flag) { args = append(args, "-"+f.Name+"="+f.Value.String()) })
	var complaints strings.Builder
	build := exec.CommandContext(ctx, program, args...)
	build.Env = append(build.Environ(), compiledFrom+"="+root)
	build.Stdout, build.Stderr = out, &complaints
	// An interrupt lets it remove its temporary files.
	build.Cancel = func() error { return build.Process.Signal(os.Interrupt) }
	build.WaitDelay = 5 * time.Second
	if err = build.Run(); err != nil && complaints.Len() > 0 {
		return errors.New(strings.TrimSpace(strings.TrimPrefix(complaints.String(), "arcade build: ")))
	}
	return err
}
