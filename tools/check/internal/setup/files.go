package setup

import (
	"io/fs"
	"path"
	"slices"
	"strings"
)

// SourceFiles returns the checkout's own files with these extensions. It
// leaves out hidden folders, npm's packages and any site that was built there.
func SourceFiles(checkout fs.FS, extensions ...string) ([]string, error) {
	var files []string
	err := fs.WalkDir(checkout, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && !isSourceFolder(checkout, name):
			return fs.SkipDir
		case !entry.IsDir() && slices.Contains(extensions, path.Ext(name)):
			files = append(files, name)
		}
		return nil
	})
	return files, err
}

func isSourceFolder(checkout fs.FS, name string) bool {
	_, err := fs.Stat(checkout, path.Join(name, ".arcade-files"))
	isBuiltSite := err == nil
	return !isBuiltSite && path.Base(name) != "node_modules" && !strings.HasPrefix(path.Base(name), ".")
}
