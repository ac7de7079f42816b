package live

import (
	"errors"
	"io"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/internal/config"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

func TestAFolderWithNoModuleIsWatchedForItsOwnFilesAlone(t *testing.T) {
	folder := t.TempDir()
	for _, step := range []struct {
		name    string
		matters bool
	}{
		{"art/crest.png", false}, {"notes.go", false}, {config.Name, true},
		{"art/crest.png", true}, {"static/languages/fr.po", true}, {"static/languages/fr.mo", false},
	} {
		before, name := fingerprint("", folder), filepath.Join(folder, step.name)
		earlier, _ := os.ReadFile(name)
		text := append(earlier, "logo = 'art/crest.png'\n"...)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, text, 0o644)); err != nil {
			t.Fatal(err)
		}
		if changed := fingerprint("", folder) != before; changed != step.matters {
			t.Errorf("writing %s: noticed is %v", step.name, changed)
		}
	}
}

func TestAFailedBuildIsShownInThePageAsText(t *testing.T) {
	fail := func() (site.Files, error) { return nil, errors.New("arcade.toml:3: <b>") }
	reply := httptest.NewRecorder()
	Watch(t.Context(), "", t.TempDir(), fail, io.Discard).ServeHTTP(reply, httptest.NewRequest("GET", "/", nil))
	if page := reply.Body.String(); !strings.Contains(page, "arcade.toml:3: &lt;b&gt;") {
		t.Errorf("the page is\n%s", page)
	}
}
