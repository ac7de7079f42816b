package live

import (
	"bytes"
	"context"
	"encoding/gob"
	"fmt"
	"hash/fnv"
	"io"
	"io/fs"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

const pollInterval = 400 * time.Millisecond

// Watch builds the checkout at root, and returns once that first build has
// succeeded or failed. It then rebuilds on every change until ctx ends,
// reporting each build to out.
func Watch(ctx context.Context, root string, out io.Writer) *Site {
	s := &Site{}
	rebuild := func() {
		files, err := build(ctx, root)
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

func build(ctx context.Context, root string) (site.Files, error) {
	var output, complaints bytes.Buffer
	snapshot := exec.CommandContext(ctx, "go", "run", "./tools/internal/snapshot")
	snapshot.Dir, snapshot.Stdout, snapshot.Stderr = root, &output, &complaints
	if err := snapshot.Run(); err != nil {
		return nil, fmt.Errorf("%s\nThe build failed: %w", bytes.TrimSpace(complaints.Bytes()), err)
	}
	var files site.Files
	err := gob.NewDecoder(&output).Decode(&files)
	return files, err
}

// fingerprint changes when a source of the site is edited, added or removed.
func fingerprint(root string) uint64 {
	sum := fnv.New64a()
	for _, folder := range []string{"engine", "combat", "ai", "kits", "games", "overlay", "static", "tools/internal"} {
		// A file can vanish while an editor saves it; the next poll will see it.
		_ = filepath.WalkDir(filepath.Join(root, folder), func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || isScratch(entry.Name()) {
				return nil
			}
			if info, err := entry.Info(); err == nil {
				fmt.Fprintln(sum, path, info.Size(), info.ModTime().UnixNano())
			}
			return nil
		})
	}
	return sum.Sum64()
}

// isScratch reports whether a file is a test, or an editor's swap or backup.
func isScratch(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, "~") || strings.HasSuffix(name, "_test.go")
}
