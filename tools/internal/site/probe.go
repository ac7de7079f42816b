package site

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// probe learns whether dir can be written to by making it and writing there,
// and runs check while it stands. It removes all that it made.
func probe(dir string, check func() error) error {
	var missing []string // the deepest first
	for folder := filepath.Clean(dir); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Lstat(folder); err != nil {
			missing = append(missing, folder)
		}
	}
	defer func() {
		for _, folder := range missing {
			_ = os.Remove(folder) // it may never have been made
		}
	}()
	if err := os.MkdirAll(filepath.Clean(dir), 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Clean(dir), partialName)
	if failure, failed := errors.AsType[*fs.PathError](err); failed {
		return failure.Err // the trial file's name would mean nothing to anyone
	}
	if err := errors.Join(err, file.Close(), os.Remove(file.Name())); err != nil {
		return err
	}
	return check()
}
