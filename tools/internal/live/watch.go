package live

import (
	"context"
	"fmt"
	"hash/fnv"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/boxingarcade/boxingarcade/tools/internal/catalogue"
	"github.com/boxingarcade/boxingarcade/tools/internal/config"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

const pollInterval = 400 * time.Millisecond

// Watch builds a site, and returns once that first build has succeeded or failed.
// Until ctx ends, it then rebuilds on every change to the site's own files in
// folder, or to the module at root if there is one. It reports each build to out.
func Watch(ctx context.Context, root, folder string, build func() (site.Files, error), out io.Writer) *Site {
	s := &Site{}
	rebuild := func() {
		files, err := build()
		if s.publish(files, err); err != nil && ctx.Err() == nil {
			fmt.Fprintln(out, err)
		}
	}
	built := fingerprint(root, folder)
	rebuild()
	go func() {
		for range time.Tick(pollInterval) {
			if ctx.Err() != nil {
				return
			}
			if now := fingerprint(root, folder); now != built {
				built = now
				fmt.Fprintln(out, "Rebuilding...")
				rebuild()
			}
		}
	}()
	return s
}

// fingerprint changes when a source of the site is edited, added or removed.
func fingerprint(root, folder string) uint64 {
	sum := fnv.New64a()
	catalogues, _ := fs.Glob(os.DirFS(folder), catalogue.Folder+"/*.po") // the pattern is valid
	for i, name := range catalogues {
		catalogues[i] = filepath.Join(folder, name)
	}
	for _, name := range append(config.Files(folder), catalogues...) {
		if info, err := os.Stat(name); err == nil {
			fmt.Fprintln(sum, name, info.Size(), info.ModTime().UnixNano())
		}
	}
	if root == "" {
		return sum.Sum64()
	}
	// A file can vanish while an editor saves it; the next poll will see it.
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
		case entry.IsDir() && (isScratch(entry.Name()) || isModule(filepath.Join(root, name))):
			return fs.SkipDir
		case !entry.IsDir() && !isScratch(entry.Name()) && isSource(name):
			if info, err := entry.Info(); err == nil {
				fmt.Fprintln(sum, name, info.Size(), info.ModTime().UnixNano())
			}
		}
		return nil
	})
	return sum.Sum64()
}

// isModule reports whether a folder is a module of its own, as a built site is.
func isModule(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, "go.mod"))
	return err == nil
}

// isSource leaves out such files as a log, which every build would change.
func isSource(name string) bool {
	top, _, _ := strings.Cut(name, "/")
	return strings.HasSuffix(name, ".go") || slices.Contains([]string{"go.mod", "go.sum", "games", "static"}, top)
}

// isScratch reports whether a file is a test, or an editor's swap or backup.
func isScratch(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || strings.HasSuffix(name, "_test.go")
}
