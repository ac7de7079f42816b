package starter

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing/fstest"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/internal/config"
	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
)

// CreateFile makes a site with no Go of its own: just the file, which names all
// these games. The folder may hold anything but that file.
func (s Site) CreateFile(all []engine.Definition, out io.Writer) error {
	if s.Dir == "" {
		return errNoFolder
	}
	text, err := config.Starter(gamelist.Names(all), gamelist.Names(s.Games))
	if err != nil {
		return err
	}
	name := filepath.Join(s.Dir, config.Name)
	if err := os.CopyFS(s.Dir, fstest.MapFS{config.Name: {Data: text}}); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s is there already. Nothing was changed", name)
	} else if err != nil {
		return fmt.Errorf("cannot use %s as the site's folder: %w", s.Dir, err)
	}
	fmt.Fprintf(out, "Wrote %s. Edit it, and run this beside it to see your site: arcade serve\n", name)
	return nil
}
