package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/cli"
	"github.com/boxingarcade/boxingarcade/tools/internal/config"
	"github.com/boxingarcade/boxingarcade/tools/internal/functable"
	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	"github.com/boxingarcade/boxingarcade/tools/internal/pages"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

const unshrunkNotice = `The program was not shrunk, as that has not been checked with %s.
The site works, but its first download is about 40%% bigger. To shrink it, set
GOTOOLCHAIN to one of %s, with no GOEXPERIMENT.
`

// buildFlags is what the build command is asked for.
type buildFlags struct {
	dir, zip, baseURL, games, languages, host string
	compress, offline, shrink, sources        bool
	given                                     map[string]bool // the flags on the command line
}

func build(flags *flag.FlagSet) cli.Work {
	f := buildFlags{given: map[string]bool{}}
	flags.StringVar(&f.dir, "o", "dist", "the output `folder`: new, empty or an earlier build")
	flags.StringVar(&f.zip, "zip", "", "write an archive to this `file`, and no folder unless -o is given too")
	flags.StringVar(&f.baseURL, "base-url", "", "the site's `address`, for link previews, canonical links and a sitemap")
	flags.StringVar(&f.games, "games", "", "build only the games with these `names`, separated by commas, or "+gamelist.Every)
	flags.StringVar(&f.languages, "languages", "", "build only the languages with these `codes`; the first is at the root")
	flags.StringVar(&f.host, "host", "", "build one game for a `platform`: "+pages.Playables)
	flags.BoolVar(&f.compress, "compress", true, "add .br and .gz twins; -compress=false is much quicker")
	flags.BoolVar(&f.offline, "offline", true, "play offline, as an app; -offline=false leaves out the service worker")
	flags.BoolVar(&f.sources, "sources", true, "show the Go source; -sources=false leaves out its pages, guides and map")
	flags.BoolVar(&f.shrink, "shrink", true, "rewrite the program to be smaller; -shrink=false ships it as linked")
	return func(ctx context.Context, out io.Writer) error {
		flags.Visit(func(given *flag.Flag) { f.given[given.Name] = true })
		// Everything that can be refused is refused before the slow part.
		if err := f.checkOutputs(site.Files{"index.html": nil}); err != nil { // every build has that page
			return err
		}
		options, err := f.options()
		if err != nil {
			return err
		}
		files, err := buildSite(ctx, options)
		if err == nil {
			err = f.checkOutputs(files)
		}
		if err != nil {
			return err
		}
		if release := files.Unshrinkable(); f.shrink && release != "" {
			fmt.Fprintf(out, unshrunkNotice, release, strings.Join(functable.CheckedReleases(), ", "))
		}
		return f.write(ctx, files, out)
	}
}

func (f buildFlags) wantsFolder() bool { return f.given["o"] || !f.given["zip"] }

// checkOutputs returns an error unless these files can go where they are wanted.
func (f buildFlags) checkOutputs(files site.Files) error {
	if f.given["zip"] {
		if err := site.CheckZip(f.zip); err != nil {
			return fmt.Errorf("-zip: %w", err)
		}
	}
	if f.dir == "" {
		return errors.New("-o needs the name of a folder")
	}
	if !f.wantsFolder() {
		return nil
	}
	if err := files.CheckFolder(f.dir); err != nil {
		return fmt.Errorf("-o: %w", err)
	}
	switch {
	case !f.given["zip"]:
	case within(f.zip, f.dir):
		return fmt.Errorf("-o %s needs a folder where -zip %s would put a file", f.dir, f.zip)
	case within(f.dir, f.zip) && !strings.EqualFold(filepath.Ext(f.zip), ".zip"):
		return fmt.Errorf("-zip %s is inside -o %s, so it must end in .zip to keep clear of the site", f.zip, f.dir)
	}
	return nil
}

// within reports whether the path inner is outer, or lies under it.
func within(outer, inner string) bool {
	outer, outerErr := filepath.Abs(outer)
	inner, innerErr := filepath.Abs(inner)
	way, err := filepath.Rel(outer, inner)
	return errors.Join(outerErr, innerErr, err) == nil && filepath.IsLocal(way)
}

func (f buildFlags) options() (options site.Options, err error) {
	if f.given["games"] && f.games == "" {
		return options, errors.New("-games needs the names of games, separated by commas")
	}
	options = site.Options{Only: f.games, Host: f.host, Offline: f.offline && f.host == "", Shrink: f.shrink}
	options.Module, _ = module.Find()
	options.Folder = config.Find(options.Module.Root)
	options.Languages = strings.Fields(strings.ReplaceAll(f.languages, ",", " "))
	if f.given["sources"] {
		options.WithSources = &f.sources
	}
	if f.given["base-url"] {
		options.BaseURL = new("")
	}
	if f.baseURL != "" {
		if *options.BaseURL, err = config.FolderAddress(f.baseURL); err != nil {
			err = fmt.Errorf("-base-url %w", err)
		}
	}
	return options, errors.Join(err, f.checkHost())
}

func (f buildFlags) checkHost() error {
	switch {
	case f.host == "":
		return nil
	case f.host != pages.Playables:
		return fmt.Errorf("-host knows only %s, not %q. Any static host takes the plain build", pages.Playables, f.host)
	case f.baseURL != "":
		return fmt.Errorf("-host %s cannot have -base-url: the platform chooses the address", f.host)
	case f.given["offline"] && f.offline:
		return fmt.Errorf("-host %s cannot have -offline: its build has no service worker", f.host)
	case f.given["sources"] && f.sources:
		return fmt.Errorf("-host %s cannot have -sources: its build has one page", f.host)
	case f.given["compress"] && f.compress:
		return fmt.Errorf("-host %s cannot have -compress: its build has no twins", f.host)
	}
	return nil
}
