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
	run(t, command(t, checkout(t), env, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--quiet", "--message=test"))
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

func TestTheInstalledToolServesEveryGameFromAnEmptyFolder(t *testing.T) {
	repository := publish(t)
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
				if _, page := get(t, address+"games/"+def.Name+"/index.html", "identity"); !strings.Contains(string(page), `data-game="`+def.Name+`"`) {
					t.Errorf("the page of %s is not that game's", def.Name)
				}
			}
			playFromTheLobby(t, address)
		})
	}
}
