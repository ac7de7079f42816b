// Package cli gives the tools one way to read a command line, to offer help
// and to fail.
package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
)

// Command is one thing that a tool does.
type Command struct {
	Name    string // empty for what the tool does when given no command
	Summary string
	// Operand names the one argument that is not a flag, if the command has
	// one. It may come before the flags or after, and is read as flags.Arg(0).
	Operand string
	// Setup declares the command's flags, and returns its work.
	Setup func(flags *flag.FlagSet) Work
}

// Work runs once the flags are parsed. Its context ends on an interrupt.
type Work func(ctx context.Context, out io.Writer) error

// Tool is a program made of commands.
type Tool struct {
	Name     string
	Commands []Command
}

// Exit statuses.
const (
	succeeded = 0
	failed    = 1
	misused   = 2
)

// Main runs the tool on the process's arguments, and exits.
func (t Tool) Main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second interrupt ends it at once
	os.Exit(t.Run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// Run runs one command line and returns the exit status.
func (t Tool) Run(ctx context.Context, args []string, out, errs io.Writer) int {
	name := ""
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		name, args = args[0], args[1:]
	}
	for _, command := range t.Commands {
		if command.Name == name {
			return t.runCommand(ctx, command, args, out, errs)
		}
	}
	switch {
	case name == "help", name == "" && errors.Is(quietFlags().Parse(args), flag.ErrHelp):
		t.listCommands(out)
		return succeeded
	case name == "":
		fmt.Fprintf(errs, "%s: name a command first\n\n", t.Name)
	default:
		fmt.Fprintf(errs, "%s: there is no command %q\n\n", t.Name, name)
	}
	t.listCommands(errs)
	return misused
}

func (t Tool) runCommand(ctx context.Context, command Command, args []string, out, errs io.Writer) int {
	title := t.title(command)
	flags := quietFlags()
	work := command.Setup(flags)
	err := command.parse(flags, args)
	if errors.Is(err, flag.ErrHelp) {
		t.describe(out, command, flags)
		return succeeded
	}
	if err != nil {
		fmt.Fprintf(errs, "%s: %v\n\n", title, err)
		t.describe(errs, command, flags)
		return misused
	}
	if err := work(ctx, out); err != nil {
		fmt.Fprintf(errs, "%s: %v\n", title, err)
		return failed
	}
	return succeeded
}

func (c Command) parse(flags *flag.FlagSet, args []string) error {
	operands := 0
	if c.Operand != "" {
		operands = 1
		if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
			args = slices.Concat(args[1:], args[:1]) // package flag stops at an operand
		}
	}
	switch err := flags.Parse(args); {
	case err != nil:
		return err
	case flags.NArg() > operands:
		return fmt.Errorf("unexpected argument %q", flags.Arg(operands))
	case flags.NArg() < operands:
		return fmt.Errorf("%s is missing", c.Operand)
	default:
		return nil
	}
}

func quietFlags() *flag.FlagSet {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags
}

func (t Tool) title(command Command) string { return strings.TrimSpace(t.Name + " " + command.Name) }

func (t Tool) describe(w io.Writer, command Command, flags *flag.FlagSet) {
	usage := strings.TrimSpace(t.title(command) + " " + command.Operand)
	fmt.Fprintf(w, "Usage: %s [flags]\n\n%s\n\n", usage, command.Summary)
	flags.SetOutput(w)
	flags.PrintDefaults()
	if command.Name == "" {
		fmt.Fprintln(w)
		t.listCommands(w)
	}
}

func (t Tool) listCommands(w io.Writer) {
	fmt.Fprintf(w, "Usage: %s COMMAND [flags]\n\n", t.Name)
	for _, command := range t.Commands {
		if command.Name != "" {
			fmt.Fprintf(w, "  %-10s %s\n", command.Name, command.Summary)
		}
	}
	fmt.Fprintf(w, "\nFor a command's flags: %s COMMAND -h\n", t.Name)
}
