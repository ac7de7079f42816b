package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"

	"github.com/boxingarcade/boxingarcade/tools/internal/cli"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

func build(flags *flag.FlagSet) cli.Work {
	dir := flags.String("o", "dist", "the output `folder`: new, empty or an earlier build")
	return func(ctx context.Context, out io.Writer) error {
		if *dir == "" {
			return errors.New("-o needs the name of a folder")
		}
		files, err := buildSite(ctx)
		if err != nil {
			return err
		}
		kept, err := files.Write(*dir)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "Wrote %d files to %s.\n", len(files), *dir)
		if len(kept) > 0 {
			fmt.Fprintf(out, "Left alone, as no build wrote them: %s.\n", site.Summarise(kept))
		}
		return nil
	}
}
