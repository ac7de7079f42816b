package stages

import (
	"context"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
)

// fullTag is the build tag of tests that run only under -full.
const fullTag = "full"

// job is one run of the checks.
type job struct {
	ctx  context.Context
	out  io.Writer
	root string
	full bool
}

func forWasm() []string { return []string{"GOOS=js", "GOARCH=wasm"} }

// command prepares a program to run at the top of the checkout, with env added
// to its environment and its output shown as it comes.
func (j *job) command(env []string, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(j.ctx, program, args...)
	command.Dir, command.Stdout, command.Stderr = j.root, j.out, j.out
	command.Env = append(command.Environ(), env...)
	return command
}

// run runs a command, and names it in any error.
func run(command *exec.Cmd) error {
	if err := command.Run(); err != nil {
		return fmt.Errorf("%s: %w", filepath.Base(command.Args[0]), err)
	}
	return nil
}

// lines runs a program and returns the lines that it printed.
func (j *job) lines(program string, args ...string) ([]string, error) {
	var printed strings.Builder
	command := j.command(nil, program, args...)
	command.Stdout = &printed
	err := run(command)
	return strings.FieldsFunc(printed.String(), func(r rune) bool { return r == '\n' || r == '\r' }), err
}

// line is lines for a program that prints exactly one.
func (j *job) line(program string, args ...string) (string, error) {
	lines, err := j.lines(program, args...)
	return strings.Join(lines, ""), err
}
