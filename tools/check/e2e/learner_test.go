package e2e

import (
	"archive/zip"
	"bufio"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

// learner is someone who follows a tutorial.
type learner struct {
	t   *testing.T
	dir string
	env []string
	// installed is the tool that they run as "arcade".
	installed string
	// elsewhere stands for the folder above the one that they start in.
	elsewhere string
	// whileServing is what they do before they stop the server.
	whileServing func(address string)
}

// A block's fence may name a file after its language. Otherwise it is about gameFile.
var fenced = regexp.MustCompile("(?s)```(\\w+) ?(\\S*)\n(.*?)```")

const gameFile = "games/comeback-kid/game.go"

// follow runs a tutorial's commands, writes its files and makes its edits. The
// games, if there are any, must compile at the end of every step.
func (l *learner) follow(tutorial string) {
	for step := range strings.SplitSeq(tutorial, "\n## ") {
		blocks := fenced.FindAllStringSubmatch(step, -1)
		for _, block := range blocks {
			switch language, file, text := block[1], block[2], block[3]; language {
			case "sh":
				for line := range strings.Lines(text) {
					l.run(line)
				}
			case "go", "toml":
				l.write(file, text)
			case "diff":
				l.edit(file, text)
			default:
				l.t.Fatalf("what is to be done with a block of %s?", language)
			}
		}
		if _, err := os.Stat(filepath.Join(l.dir, "games")); err == nil && len(blocks) > 0 {
			l.run("go build ./games")
		}
	}
}

func (l *learner) must(err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatal(err)
	}
}

func (l *learner) read(name string) string {
	text, err := os.ReadFile(filepath.Join(l.dir, name))
	l.must(err)
	return string(text)
}

func (l *learner) write(name, text string) {
	draft := filepath.Join(l.dir, ".draft") // so that half a file is never built
	l.must(os.WriteFile(draft, []byte(text), 0o644))
	l.must(os.Rename(draft, filepath.Join(l.dir, name)))
}

func (l *learner) edit(name, diff string) {
	if name == "" {
		name = gameFile
	}
	var before, after string
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	source := l.read(name)
	if strings.Count(source, before) != 1 {
		l.t.Fatalf("%s does not have exactly one\n%s", name, before)
	}
	l.write(name, strings.Replace(source, before, after, 1))
}

func (l *learner) run(line string) {
	words := strings.Fields(strings.ReplaceAll(line, " ../", " "+l.elsewhere+"/"))
	if words[0] == "arcade" {
		words[0] = l.installed
	}
	command := exec.CommandContext(l.t.Context(), words[0], words[1:]...)
	command.Dir, command.Env = l.dir, append(os.Environ(), l.env...)
	switch {
	case words[0] == "cd" && filepath.IsAbs(words[1]):
		l.dir = words[1]
		return
	case words[0] == "cd":
		l.dir = filepath.Join(l.dir, words[1])
		return
	case strings.Contains(line, "arcade serve"):
		l.serve(command)
		return
	case strings.Contains(line, "arcade build"):
		command.Args = append(command.Args, "-compress=false")
	}
	if out, err := command.CombinedOutput(); err != nil {
		l.t.Fatalf("%s: %v\n%s", command, err, out)
	}
}

// serve starts the server on a free port, if there is anything to do with it.
func (l *learner) serve(server *exec.Cmd) {
	if l.whileServing == nil {
		return
	}
	server.Args = append(server.Args, "-addr", "127.0.0.1:0")
	printed, err := server.StdoutPipe()
	l.must(err)
	l.must(server.Start())
	defer func() {
		l.must(server.Process.Signal(os.Interrupt))
		l.must(server.Wait())
	}()
	address := ""
	for lines := bufio.NewScanner(printed); address == "" && lines.Scan(); {
		address = regexp.MustCompile(`http://\S+`).FindString(lines.Text())
	}
	l.whileServing(address)
}

// archive returns the site that the tutorial ends by making.
func (l *learner) archive() site.Files {
	packed := l.read("comeback-kid.zip")
	archive, err := zip.NewReader(strings.NewReader(packed), int64(len(packed)))
	l.must(err)
	files := site.Files{}
	for _, entry := range archive.File {
		files[entry.Name], err = fs.ReadFile(archive, entry.Name)
		l.must(err)
	}
	return files
}
