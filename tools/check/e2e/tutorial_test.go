package e2e

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

// TestTheTutorialWorksAsWritten runs the commands and makes the edits of
// docs/tutorial.md in a copy of the repository, with the game open in Chromium.
func TestTheTutorialWorksAsWritten(t *testing.T) {
	t.Parallel()
	l := newLearner(t)
	commands, edits := l.blocks("sh"), l.blocks("diff")
	create, _, _ := strings.Cut(commands[0], "\n")
	l.arcade(create)
	l.serve()
	page := browser.Open(t, l.address+"games/comeback-kid/index.html?seed=1", chrome.Viewport(640, 360), chrome.FastClock())
	page.WaitState("ready")

	source := l.read(l.gameFile)
	l.save(source + "\nvar _ = \"<b>\" + missing\n")
	page.WaitFor(`document.title === "The build failed"`)
	if shown := page.Text("pre"); !strings.Contains(shown, "comeback-kid/game.go") || !strings.Contains(shown, "undefined: missing") {
		t.Errorf("the page shows %q", shown)
	}

	for _, edit := range edits {
		before, after := side(edit, '-'), side(edit, '+')
		if strings.Count(source, before) != 1 {
			t.Fatalf("the game does not have exactly one\n%s", before)
		}
		source = strings.Replace(source, before, after, 1)
	}
	l.save(source)
	page.WaitFor(`document.querySelector("#arcade")?.dataset.state === "ready"`)
	page.Press("Enter")
	page.WaitState("playing")
	page.WaitFor(`parseInt(document.querySelector('[data-hud="fury-meter"]').textContent) >= 34`)
	page.Press("KeyP")
	page.WaitState("paused")
	if log := page.Text("#log"); !strings.Contains(log, "Furious") {
		t.Errorf("the log is %q", log)
	}

	l.arcade(commands[1] + " -compress=false")
	if !strings.Contains(l.read("comeback-kid.zip"), "games/comeback-kid/index.html") {
		t.Error("the archive lacks the game")
	}
}

// side returns the text that a diff has before it is applied ('-') or after ('+').
func side(diff string, mark byte) string {
	var text strings.Builder
	for line := range strings.Lines(diff) {
		if line[0] == ' ' || line[0] == mark {
			text.WriteString(line[1:])
		}
	}
	return text.String()
}

// learner is someone following the tutorial in a clone of their own.
type learner struct {
	t                       *testing.T
	root, gameFile, address string
}

func newLearner(t *testing.T) *learner {
	l := &learner{t: t, root: t.TempDir(), gameFile: "games/comeback-kid/game.go"}
	repository, err := setup.Root()
	l.must(err)
	l.must(os.CopyFS(l.root, boxingarcade.Sources()))
	l.must(os.CopyFS(filepath.Join(l.root, "docs"), os.DirFS(filepath.Join(repository, "docs"))))
	return l
}

func (l *learner) must(err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatal(err)
	}
}

func (l *learner) read(name string) string {
	text, err := os.ReadFile(filepath.Join(l.root, name))
	l.must(err)
	return string(text)
}

// blocks returns the tutorial's code blocks in one language.
func (l *learner) blocks(language string) []string {
	var blocks []string
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(l.read("docs/tutorial.md"), -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

func (l *learner) command(line string) *exec.Cmd {
	words := strings.Fields(line)
	command := exec.CommandContext(l.t.Context(), words[0], words[1:]...)
	// With -trimpath the build cache serves a clone in any folder.
	command.Dir, command.Env = l.root, append(os.Environ(), "GOFLAGS=-trimpath")
	return command
}

func (l *learner) arcade(line string) {
	if out, err := l.command(line).CombinedOutput(); err != nil {
		l.t.Fatalf("%s: %v\n%s", line, err, out)
	}
}

// serve starts the server on a free port. It is built first, since ending
// "go run" would leave it running.
func (l *learner) serve() {
	program := filepath.Join(l.t.TempDir(), "arcade")
	l.arcade("go build -o " + program + " ./tools/arcade")
	server := l.command(program + " serve -addr 127.0.0.1:0")
	printed, err := server.StdoutPipe()
	l.must(err)
	l.must(server.Start())
	l.t.Cleanup(func() { _ = server.Wait() }) // it is killed, which is an error
	for lines := bufio.NewScanner(printed); l.address == "" && lines.Scan(); {
		l.address = regexp.MustCompile(`http://\S+`).FindString(lines.Text())
	}
}

// save writes the game, and waits until the server has tried to build it.
func (l *learner) save(source string) {
	version := func() string {
		reply, err := http.Get(l.address + "-/version")
		l.must(err)
		defer reply.Body.Close()
		text, err := io.ReadAll(reply.Body)
		l.must(err)
		return string(text)
	}
	before := version()
	draft := filepath.Join(l.root, "draft") // so that half a file is never built
	l.must(os.WriteFile(draft, []byte(source), 0o644))
	l.must(os.Rename(draft, filepath.Join(l.root, l.gameFile)))
	for deadline := time.Now().Add(5 * time.Minute); version() == before; time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			l.t.Fatal("the server did not rebuild")
		}
	}
}
