package main

import (
	"context"
	"fmt"
	"io"
	"maps"

	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

// write puts a site in the folder and the archive that were asked for.
func (f buildFlags) write(ctx context.Context, files site.Files, out io.Writer) error {
	twins := f.compress && f.host == ""
	twinsInArchive := twins && (f.given["compress"] || files.CountWithTwins() < site.ArchiveLimit)
	whole := maps.Clone(files)
	if twinsInArchive || twins && f.wantsFolder() {
		fmt.Fprintln(out, "Compressing, which takes a while (-compress=false skips it)...")
		if err := whole.AddTwins(ctx); err != nil {
			return err
		}
	}
	if f.wantsFolder() {
		if err := f.writeFolder(whole, out); err != nil {
			return err
		}
	}
	switch {
	case !f.given["zip"]:
		return nil
	case twinsInArchive:
		files = whole
	case twins:
		fmt.Fprintf(out, "To stay under %d files, the archive has no .br or .gz twins.\n", site.ArchiveLimit)
	}
	return f.writeArchive(files, out)
}

func (f buildFlags) writeFolder(files site.Files, out io.Writer) error {
	kept, err := files.Write(f.dir)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Wrote %d files to %s.\n", len(files), f.dir)
	if len(kept) > 0 {
		fmt.Fprintf(out, "Left alone, as no build wrote them: %s.\n", site.Summarise(kept))
	}
	return nil
}

// writeArchive leaves out the plain sources only if that brings the archive under the limit.
func (f buildFlags) writeArchive(files site.Files, out io.Writer) error {
	switch fewer := files.WithoutPlainSources(); {
	case len(files) < site.ArchiveLimit:
	case len(fewer) < site.ArchiveLimit:
		fmt.Fprintf(out, "To stay under %d files, the archive shows the Go under src/ only as pages, not as plain text.\n",
			site.ArchiveLimit)
		files = fewer
	default:
		fmt.Fprintf(out, "Some hosts, itch.io among them, refuse an archive of %d files. For fewer, "+
			"try -compress=false, -sources=false or fewer -languages.\n", site.ArchiveLimit)
	}
	if err := files.WriteZip(f.zip); err != nil {
		return err
	}
	fmt.Fprintf(out, "Wrote %d files to %s.\n", len(files), f.zip)
	return nil
}
