package site

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// partialName holds a file until it is complete.
const partialName = ".arcade-partial"

// Write puts the site in dir, which must be absent, empty or an earlier build.
//
// It replaces or deletes only what an earlier build wrote and nobody has
// changed since. Other files among an earlier build are left alone, and
// returned. If one of them is in the way, nothing is written.
func (f Files) Write(dir string) (kept []string, err error) {
	dir = filepath.Clean(dir)
	if err := f.CheckFolder(dir); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()

	earlier, err := readLedger(root)
	if err != nil {
		return nil, err
	}
	ours, others, err := sortOut(root, earlier)
	if err != nil {
		return nil, err
	}
	if err := f.replace(root, earlier, ours); err != nil {
		return nil, fmt.Errorf("writing to %s: %w", dir, err)
	}
	return others, nil
}

// CheckFolder returns an error if [Files.Write] would refuse dir, or could not
// write there. It leaves nothing behind.
func (f Files) CheckFolder(dir string) error {
	if err := probe(dir, func() error { return f.checkContents(dir) }); err != nil {
		return fmt.Errorf("cannot use %s as the output folder: %w", dir, err)
	}
	return nil
}

func (f Files) checkContents(dir string) error {
	root, err := os.OpenRoot(filepath.Clean(dir))
	if err != nil {
		return err
	}
	defer root.Close()
	earlier, err := readLedger(root)
	if err != nil {
		return err
	}
	_, others, err := sortOut(root, earlier)
	if err != nil {
		return err
	}
	if len(earlier) == 0 && len(others) > 0 {
		return fmt.Errorf("it is not empty, and is not an earlier build: it holds %s. "+
			"Nothing was changed; choose a new or empty folder", Summarise(others))
	}
	if blocking := f.blockedBy(others); len(blocking) > 0 {
		return fmt.Errorf("the build would overwrite %s, which someone has added or edited since the last one. "+
			"Nothing was changed; move what you want to keep, or choose another folder", Summarise(blocking))
	}
	return nil
}

// sortOut divides a folder's files into those that the ledger vouches for and
// the others.
func sortOut(root *os.Root, earlier ledger) (ours, others []string, err error) {
	listed := map[string]bool{}
	for e := range earlier {
		listed[e.name] = true
	}
	err = fs.WalkDir(root.FS(), ".", func(name string, file fs.DirEntry, err error) error {
		if err != nil || file.IsDir() || name == ledgerName || name == partialName {
			return err
		}
		if listed[name] && file.Type().IsRegular() {
			data, err := root.ReadFile(name)
			if err != nil {
				return err
			}
			if earlier[entryFor(name, data)] {
				ours = append(ours, name)
				return nil
			}
		}
		others = append(others, name)
		return nil
	})
	return ours, others, err
}

// blockedBy returns those of the others that stand where a file or a folder
// of the site must go.
func (f Files) blockedBy(others []string) (blocking []string) {
	for _, other := range others {
		for name := range f {
			if name == other || strings.HasPrefix(name, other+"/") || strings.HasPrefix(other, name+"/") {
				blocking = append(blocking, other)
				break
			}
		}
	}
	return blocking
}

// replace swaps an earlier build for this one. Until it has finished the
// ledger lists both, so that an interrupted build can be run again.
func (f Files) replace(root *os.Root, earlier ledger, ours []string) error {
	current := ledgerOf(f)
	maps.Copy(earlier, current)
	if err := earlier.write(root); err != nil {
		return err
	}
	// Sorted, assets/ comes first, so no page ever names a file that is not there.
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if err := writeWhole(root, name, f[name]); err != nil {
			return err
		}
	}
	for _, name := range ours {
		if _, wanted := f[name]; !wanted {
			if err := removeWithEmptyFolders(root, name); err != nil {
				return err
			}
		}
	}
	return current.write(root)
}

// Replace writes one file under a folder, whole or not at all.
func Replace(folder, name string, data []byte) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	return errors.Join(writeWhole(root, name, data), root.Close())
}

func writeWhole(root *os.Root, name string, data []byte) error {
	if err := errors.Join(root.MkdirAll(path.Dir(name), 0o755), root.WriteFile(partialName, data, 0o644)); err != nil {
		return err
	}
	return root.Rename(partialName, name)
}

func removeWithEmptyFolders(root *os.Root, name string) error {
	if err := root.Remove(name); err != nil {
		return err
	}
	// Removing a folder fails unless it is empty, which ends the climb.
	for folder := path.Dir(name); folder != "." && root.Remove(folder) == nil; {
		folder = path.Dir(folder)
	}
	return nil
}

// Summarise names the first few files of a list, for a message.
func Summarise(names []string) string {
	const most = 3
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}
