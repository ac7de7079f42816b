//go:build full && linux

package hosting

import (
	"bufio"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

// publish commits the checkout, as it stands, to a new repository.
func publish(t *testing.T) string {
	t.Helper()
	repository := t.TempDir()
	run(t, command(t, repository, nil, "git", "init", "--quiet", "--bare", "--initial-branch=main"))
	env := []string{"GIT_DIR=" + repository, "GIT_WORK_TREE=" + checkout(t), "GIT_CONFIG_GLOBAL=/dev/null"}
	run(t, command(t, checkout(t), env, "git", "add", "--all"))
	run(t, command(t, checkout(t), env, "git", "-c", "user.name=test", "-c", "user.email=test@example.com",
		"commit", "--quiet", "--message=test"))
	return repository
}

// newcomer returns the environment of someone with an empty module cache, for
// whom the project's address leads to repository. Libraries come from this
// computer's cache, so nothing reaches the network.
func newcomer(t *testing.T, repository, bin string) []string {
	t.Helper()
	run(t, command(t, checkout(t), []string{"GOWORK=off"}, "go", "mod", "download"))
	cache := strings.TrimSpace(run(t, command(t, "", nil, "go", "env", "GOMODCACHE")))
	return []string{
		"GOBIN=" + bin, "GOMODCACHE=" + t.TempDir(), "GOFLAGS=-modcacherw",
		"GOPROXY=file://" + filepath.Join(cache, "cache", "download"), "GONOPROXY=" + setup.Module, "GOSUMDB=off",
		"GIT_ALLOW_PROTOCOL=file", "GIT_CONFIG_COUNT=1",
		"GIT_CONFIG_KEY_0=url.file://" + repository + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + setup.Module,
	}
}

func TestTheInstalledToolServesEveryGameAndMakesAModule(t *testing.T) {
	repository := publish(t)
	goMods := map[string]string{"from a clone": "=> ./boxingarcade", "from a git URL": setup.Module + " v0.0.0-20"}
	for route, install := range map[string]func(*testing.T, []string){
		"from a clone": func(t *testing.T, env []string) {
			clone := t.TempDir()
			run(t, command(t, clone, env, "git", "clone", "--quiet", "https://"+setup.Module, "."))
			run(t, command(t, clone, env, "go", "install", "./tools/arcade"))
			if err := os.RemoveAll(clone); err != nil {
				t.Fatal(err)
			}
		},
		"from a git URL": func(t *testing.T, env []string) {
			run(t, command(t, t.TempDir(), env, "go", "install", setup.Module+"/tools/arcade@latest"))
		},
	} {
		t.Run(route, func(t *testing.T) {
			bin := t.TempDir()
			env := newcomer(t, repository, bin)
			install(t, env)

			serve := command(t, t.TempDir(), env, filepath.Join(bin, "arcade"), "serve", "-addr", "127.0.0.1:0")
			printed, err := serve.StdoutPipe()
			if err != nil {
				t.Fatal(err)
			}
			start(t, serve)
			address := ""
			for lines := bufio.NewScanner(printed); address == "" && lines.Scan(); {
				address = regexp.MustCompile(`http://\S+`).FindString(lines.Text())
			}
			for _, def := range games.All() {
				_, page := get(t, address+"games/"+def.Name+"/index.html", "identity")
				if !strings.Contains(string(page), `data-game="`+def.Name+`"`) {
					t.Errorf("the page of %s is not that game's", def.Name)
				}
			}
			playFromTheLobby(t, address)
			makeASite(t, env, bin, goMods[route])
		})
	}
}

// makeASite has the installed tool make a module, whose own tool then does the rest.
func makeASite(t *testing.T, env []string, bin, wantInGoMod string) {
	mine := t.TempDir()
	run(t, command(t, mine, env, filepath.Join(bin, "arcade"), "init", ".", "-module", "example.com/mine"))
	if goMod, err := os.ReadFile(filepath.Join(mine, "go.mod")); !strings.Contains(string(goMod), wantInGoMod) {
		t.Errorf("go.mod lacks %s (error: %v):\n%s", wantInGoMod, err, goMod)
	}
	offline := append(env, "GOPROXY=off", "GONOPROXY=none")
	for _, args := range []string{
		"tool arcade new lighthouse -kit duel", "test ./...", "tool arcade build -compress=false",
		"mod vendor", "tool arcade build -compress=false",
	} {
		run(t, command(t, mine, offline, "go", strings.Fields(args)...))
	}
	if _, err := os.Stat(filepath.Join(mine, "dist", "games", "lighthouse", "source.html")); err != nil {
		t.Error(err)
	}
}
