package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/tools/internal/catalogue"
	"github.com/boxingarcade/boxingarcade/tools/internal/cli"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

// translation is what the translate command is asked for, and where.
type translation struct {
	start        string
	prune, check bool

	folder string  // the site's own
	under  []fs.FS // the arcade's sources, unless that folder is them
}

func translate(flags *flag.FlagSet) cli.Work {
	var t translation
	flags.StringVar(&t.start, "new", "", "start a catalogue for the language with this `code`, such as fr or pt-pt")
	flags.BoolVar(&t.prune, "prune", false, "delete the translations that are no longer used")
	flags.BoolVar(&t.check, "check", false, "write nothing, and fail if an entry is missing or stale")
	return func(ctx context.Context, out io.Writer) error {
		if t.check && (t.prune || t.start != "") {
			return errors.New("-check writes nothing, so it cannot have -new or -prune")
		}
		here, _ := module.Find()
		if t.folder = cmp.Or(here.Root, "."); here.Path != module.Arcade {
			t.under = []fs.FS{boxingarcade.Sources()}
		}
		// Every file is read before any is written, and before the slow part.
		files, err := t.open()
		if err != nil {
			return err
		}
		sentences, err := withGames(ctx, site.Options{Module: here}, site.Sentences, "Extract")
		if err != nil {
			return err
		}
		var faults []error
		for _, code := range slices.Sorted(maps.Keys(files)) {
			faults = append(faults, t.update(code, files[code], sentences, out))
		}
		return errors.Join(faults...)
	}
}

// open returns the site's own catalogue for each language, which is new if it has none.
func (t *translation) open() (map[string]*catalogue.File, error) {
	own := os.DirFS(t.folder)
	codes, err := catalogue.Codes(append(t.under, own)...)
	if err != nil {
		return nil, err
	}
	codes = codes[1:] // English is the source
	if t.start != "" {
		if t.start, err = catalogue.CodeOf(t.start); err != nil {
			return nil, fmt.Errorf("-new: %w", err)
		} else if t.start == catalogue.English {
			return nil, errors.New("-new: the games are written in English, so it needs no catalogue")
		}
		codes = append(codes, t.start)
	}
	files := map[string]*catalogue.File{}
	for _, code := range codes {
		if files[code], err = catalogue.Open(own, code); errors.Is(err, fs.ErrNotExist) {
			files[code] = catalogue.New(code)
		} else if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (t *translation) update(code string, file *catalogue.File, sentences []catalogue.Sentence, out io.Writer) error {
	under, err := catalogue.Load(code, t.under...)
	if err != nil {
		return err
	}
	hadEntries := !file.Empty()
	standing := file.Update(sentences, under, t.prune)
	if file.Empty() && !hadEntries && code != t.start {
		fmt.Fprintf(out, "%s: the arcade's own catalogue has every sentence.\n", code)
		return nil
	}
	fmt.Fprintf(out, "%s: %d translated, %d missing, %d no longer used.\n",
		file.Name(), standing.Translated, len(standing.Missing), len(standing.Stale))
	if t.check {
		return errors.Join(listing(file.Name()+" lacks", standing.Missing), listing(file.Name()+" no longer needs", standing.Stale))
	}
	text, err := file.Text()
	if err != nil {
		return err
	}
	return site.Replace(t.folder, file.Name(), text)
}

// listing returns an error that quotes the first few of some sentences, or nil if there are none.
func listing(what string, sentences []string) error {
	const most = 20
	if len(sentences) == 0 {
		return nil
	}
	for _, sentence := range sentences[:min(len(sentences), most)] {
		what += fmt.Sprintf("\n\t%q", sentence)
	}
	if len(sentences) > most {
		what += fmt.Sprintf("\n\tand %d more", len(sentences)-most)
	}
	return errors.New(what)
}
