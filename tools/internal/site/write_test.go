package site

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func filesOf(texts map[string]string) Files {
	files := Files{}
	for name, text := range texts {
		files[name] = []byte(text)
	}
	return files
}

func oldSite() Files {
	return filesOf(map[string]string{"index.html": "old", "assets/a.1.js": "old", "games/gone/index.html": "old"})
}

func newSite() Files {
	return filesOf(map[string]string{"index.html": "new", "assets/a.2.js": "new", "src/engine/run.go": "new"})
}

func put(t *testing.T, dir, name, text string) {
	t.Helper()
	name = filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func contents(t *testing.T, dir string) Files {
	t.Helper()
	files, err := readTree(os.DirFS(dir), ".")
	if err != nil {
		t.Fatal(err)
	}
	delete(files, ledgerName)
	return files
}

func expectContents(t *testing.T, dir string, want Files) {
	t.Helper()
	if got := contents(t, dir); !maps.EqualFunc(got, want, slices.Equal) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func mustWrite(t *testing.T, files Files, dir string) []string {
	t.Helper()
	kept, err := files.Write(dir)
	if err != nil {
		t.Fatal(err)
	}
	return kept
}

func TestWriteReplacesAnEarlierBuild(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	mustWrite(t, oldSite(), dir)
	mustWrite(t, newSite(), dir)
	expectContents(t, dir, newSite())
	if _, err := os.Stat(filepath.Join(dir, "games")); err == nil {
		t.Error("the emptied games folder was left behind")
	}
}

func TestWriteKeepsOthersFilesAmongAnEarlierBuild(t *testing.T) {
	dir := t.TempDir()
	mustWrite(t, oldSite(), dir)
	want := newSite()
	theirs := []string{"CNAME", "assets/a.1.js", "assets/logo.png", "games/gone/notes.txt"}
	for _, name := range theirs {
		put(t, dir, name, "theirs")
		want[name] = []byte("theirs")
	}
	for range 2 {
		if kept := mustWrite(t, newSite(), dir); !slices.Equal(kept, theirs) {
			t.Errorf("kept %q, want %q", kept, theirs)
		}
		expectContents(t, dir, want)
	}
}

func TestWriteRefusesAndChangesNothing(t *testing.T) {
	for _, test := range []struct {
		name, theirs string
		built        bool
	}{
		{name: "someone else's folder", theirs: "thesis.txt"},
		{name: "someone else's site", theirs: "index.html"},
		{name: "a hidden file", theirs: ".git/HEAD"},
		{name: "an edited page", theirs: "index.html", built: true},
		{name: "a file at a new file's path", theirs: "assets/a.2.js", built: true},
		{name: "a file at a new folder's path", theirs: "src", built: true},
		{name: "a folder at a new file's path", theirs: "assets/a.2.js/note", built: true},
	} {
		t.Run(test.name, func(t *testing.T) {
			dir := t.TempDir()
			if test.built {
				mustWrite(t, oldSite(), dir)
			}
			put(t, dir, test.theirs, "theirs")
			before := contents(t, dir)
			_, err := newSite().Write(dir)
			if err == nil || !strings.Contains(err.Error(), test.theirs) || !strings.Contains(err.Error(), dir) {
				t.Errorf("the error should name the folder and %s: %v", test.theirs, err)
			}
			expectContents(t, dir, before)
		})
	}
}

func TestWriteStaysInsideTheFolder(t *testing.T) {
	parent := t.TempDir()
	dir := filepath.Join(parent, "site")
	put(t, parent, "outside/keep.txt", "theirs")
	put(t, dir, ledgerName, entryFor("", []byte("theirs")).digest+"  ../outside/keep.txt\n")
	mustWrite(t, oldSite(), dir)

	if err := os.Symlink(filepath.Join(parent, "outside"), filepath.Join(dir, "src")); err != nil {
		t.Fatal(err)
	}
	if _, err := newSite().Write(dir); err == nil {
		t.Error("a link in the place of src/ was not refused")
	}
	expectContents(t, filepath.Join(parent, "outside"), filesOf(map[string]string{"keep.txt": "theirs"}))
}

func TestWriteRecoversFromAFailedBuild(t *testing.T) {
	dir := t.TempDir()
	mustWrite(t, oldSite(), dir)
	broken := newSite()
	broken["src/\x00"] = nil // fails once the page has been replaced
	if _, err := broken.Write(dir); err == nil {
		t.Fatal("an impossible name was written")
	}
	mustWrite(t, oldSite(), dir)
	expectContents(t, dir, oldSite())
}
