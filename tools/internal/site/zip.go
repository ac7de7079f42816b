package site

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// zipComment is how a build knows an archive that it may replace.
const zipComment = "Boxing Arcade, written by arcade build"

// WriteZip saves the site as an archive with index.html at its top. The file
// must be absent or an earlier build's archive.
func (f Files) WriteZip(name string) error {
	if err := CheckZip(name); err != nil {
		return err
	}
	archive, err := f.zip()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return fmt.Errorf("cannot write %s: %w", name, err)
	}
	root, err := os.OpenRoot(filepath.Dir(name))
	if err != nil {
		return err
	}
	defer root.Close()
	return writeWhole(root, filepath.Base(name), archive)
}

// CheckZip returns an error if [Files.WriteZip] would refuse this name, or
// could not write there. It leaves nothing behind.
func CheckZip(name string) error {
	if name == "" || os.IsPathSeparator(name[len(name)-1]) {
		return fmt.Errorf("an archive needs the name of a file, such as arcade.zip, not %q", name)
	}
	if err := probe(filepath.Dir(name), func() error { return checkReplaceable(name) }); err != nil {
		return fmt.Errorf("cannot use %s as the archive: %w", name, err)
	}
	return nil
}

func checkReplaceable(name string) error {
	existing, err := zip.OpenReader(filepath.Clean(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		defer existing.Close()
		if existing.Comment == zipComment {
			return nil
		}
	} else if !errors.Is(err, zip.ErrFormat) {
		return err
	}
	return errors.New("it exists, and is not the archive of an earlier build. Nothing was changed; choose another name")
}

// zip gives every entry one date and mode, so that a site has one archive.
func (f Files) zip() ([]byte, error) {
	date := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: date}
		header.SetMode(0o644)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f[name]); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.SetComment(zipComment), archive.Close())
	return out.Bytes(), err
}
