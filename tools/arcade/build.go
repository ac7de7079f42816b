package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/internal/checkout"
	"github.com/boxingarcade/boxingarcade/tools/internal/cli"
	"github.com/boxingarcade/boxingarcade/tools/internal/pages"
	"github.com/boxingarcade/boxingarcade/tools/internal/roster"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

// order is what the flags of build ask for.
type order struct {
	dir, zip, baseURL, games, host string
	compress, offline              bool
	given                          map[string]bool // the flags on the command line
}

func build(flags *flag.FlagSet) cli.Work {
	o := order{given: map[string]bool{}}
	flags.StringVar(&o.dir, "o", "dist", "the output `folder`: new, empty or an earlier build")
	flags.StringVar(&o.zip, "zip", "", "write an archive to this `file`, and no folder unless -o is given too")
	flags.StringVar(&o.baseURL, "base-url", "", "the `address` that the site will have, for canonical links and a sitemap")
	flags.StringVar(&o.games, "games", roster.Every, "build only the games with these `names`, separated by commas")
	flags.StringVar(&o.host, "host", "", "build one game for a `platform`: "+pages.Playables)
	flags.BoolVar(&o.compress, "compress", true, "add .br and .gz twins; -compress=false is much quicker")
	flags.BoolVar(&o.offline, "offline", true, "install as an app and play offline; -offline=false leaves out the service worker")
	return func(ctx context.Context, out io.Writer) error {
		flags.Visit(func(f *flag.Flag) { o.given[f.Name] = true })
		// Everything that can be refused is refused before the slow part.
		if err := o.checkOutputs(site.Files{"index.html": nil}); err != nil { // every build has that page
			return err
		}
		if root, found := checkout.Find(); found && os.Getenv(compiledFrom) != root {
			return handOver(ctx, root, flags, out)
		}
		options, err := o.options()
		if err != nil {
			return err
		}
		files, err := site.Build(ctx, options)
		if err == nil {
			err = o.checkOutputs(files)
		}
		if err != nil {
			return err
		}
		if release := files.Unshrunk(); release != "" {
			fmt.Fprintf(out, "This tool cannot shrink programs from %s. The site works, but the first download is about 40%% bigger.\n", release)
		}
		if o.compress && o.host == "" {
			fmt.Fprintln(out, "Compressing, which takes a while (-compress=false skips it)...")
			if err := files.AddTwins(ctx); err != nil {
				return err
			}
		}
		return o.write(files, out)
	}
}

func (o order) wantsFolder() bool { return o.given["o"] || !o.given["zip"] }

// checkOutputs returns an error unless these files can go where they are wanted.
func (o order) checkOutputs(files site.Files) error {
	if o.given["zip"] {
		if err := site.CheckZip(o.zip); err != nil {
			return fmt.Errorf("-zip: %w", err)
		}
	}
	if o.dir == "" {
		return errors.New("-o needs the name of a folder")
	}
	if !o.wantsFolder() {
		return nil
	}
	if err := files.CheckFolder(o.dir); err != nil {
		return fmt.Errorf("-o: %w", err)
	}
	switch {
	case !o.given["zip"]:
	case within(o.zip, o.dir):
		return fmt.Errorf("-o %s needs a folder where -zip %s would put a file", o.dir, o.zip)
	case within(o.dir, o.zip) && !strings.EqualFold(filepath.Ext(o.zip), ".zip"):
		return fmt.Errorf("-zip %s is inside -o %s, so it must end in .zip to keep clear of the site's files", o.zip, o.dir)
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

func (o order) write(files site.Files, out io.Writer) error {
	if o.wantsFolder() {
		kept, err := files.Write(o.dir)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "Wrote %d files to %s.\n", len(files), o.dir)
		if len(kept) > 0 {
			fmt.Fprintf(out, "Left alone, as no build wrote them: %s.\n", site.Summarise(kept))
		}
	}
	if o.given["zip"] {
		if err := files.WriteZip(o.zip); err != nil {
			return err
		}
		fmt.Fprintf(out, "Wrote %d files to %s.\n", len(files), o.zip)
	}
	return nil
}

func (o order) options() (site.Options, error) {
	options := site.Options{Sources: boxingarcade.Sources(), Host: o.host, Offline: o.offline && o.host == ""}
	chosen, err := roster.Choose(o.games)
	if err != nil {
		return options, fmt.Errorf("-games: %w", err)
	}
	// The lobby's order is kept, and a game named twice is built once.
	options.Games = slices.DeleteFunc(games.All(), func(def engine.Definition) bool {
		return !slices.ContainsFunc(chosen, func(c engine.Definition) bool { return c.Name == def.Name })
	})
	if err := o.checkHost(len(options.Games)); err != nil {
		return options, err
	}
	if o.baseURL != "" {
		if options.BaseURL, err = folderAddress(o.baseURL); err != nil {
			return options, err
		}
	}
	if len(options.Games) < len(games.All()) {
		options.Sources, err = site.Subset(options.Sources, options.Games)
	}
	return options, err
}

func (o order) checkHost(gameCount int) error {
	switch {
	case o.host == "":
		return nil
	case o.host != pages.Playables:
		return fmt.Errorf("-host knows only %s, not %q. Any static host takes the plain build", pages.Playables, o.host)
	case gameCount != 1:
		return fmt.Errorf("-host %s takes exactly one game, not %d. Name it, as in -games neon-boxer", o.host, gameCount)
	case o.baseURL != "":
		return fmt.Errorf("-host %s cannot have -base-url: the platform chooses the address", o.host)
	case o.given["offline"] && o.offline:
		return fmt.Errorf("-host %s cannot have -offline: its build has no service worker", o.host)
	case o.given["compress"] && o.compress:
		return fmt.Errorf("-host %s cannot have -compress: its build has no twins", o.host)
	}
	return nil
}

// folderAddress checks -base-url, and returns it ending in one slash.
func folderAddress(text string) (string, error) {
	address, err := url.Parse(text)
	switch {
	case err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Hostname() == "":
		return "", fmt.Errorf("-base-url needs a whole http or https address, such as https://example.com/arcade/, not %q", text)
	case address.User != nil:
		return "", errors.New("-base-url must have no user name or password: every page would publish it")
	case strings.ContainsAny(text, "?#") || path.Ext(address.Path) == ".html":
		return "", fmt.Errorf("-base-url needs the address of a folder, with no page, query or fragment, not %q", text)
	}
	return strings.TrimRight(address.String(), "/") + "/", nil
}
