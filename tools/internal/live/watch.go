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

	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

const pollInterval = 400 * time.Millisecond

// Watch builds the module at root, and returns once that first build has
// succeeded or failed. It then rebuilds on every change until ctx ends,
// reporting each build to out.
func Watch(ctx context.Context, root string, build func() (site.Files, error), out io.Writer) *Site {
	s := &Site{}
	rebuild := func() {
		files, err := build()
		if s.publish(files, err); err != nil && ctx.Err() == nil {
			fmt.Fprintln(out, err)
		}
	}
	built := fingerprint(root)
	rebuild()
	go func() {
		for range time.Tick(pollInterval) {
			if ctx.Err() != nil {
				return
			}
			if now := fingerprint(root); now != built {
				built = now
				fmt.Fprintln(out, "Rebuilding...")
				rebuild()
			}
		}
	}()
	return s
}

// fingerprint changes when a source of the site is edited, added or removed.
func fingerprint(root string) uint64 {
	sum := fnv.New64a()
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
