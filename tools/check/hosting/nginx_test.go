//go:build full && linux

package hosting

import (
	"bytes"
	"fmt"
	"net"
	"os"
	"os/user"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

// mainConfig stands in for Debian's nginx.conf, keeping every file that nginx
// writes inside its prefix.
const mainConfig = `
user %s;
daemon off;
pid nginx.pid;
error_log stderr;
include /etc/nginx/modules-enabled/*.conf;
events {}
http {
	include /etc/nginx/mime.types;
	default_type application/octet-stream;
	access_log off;
	client_body_temp_path temp;
	proxy_temp_path temp;
	fastcgi_temp_path temp;
	uwsgi_temp_path temp;
	scgi_temp_path temp;
	%s
}`

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// recipe returns the documented block, with only its address and root changed.
func recipe(t *testing.T, address, root string) string {
	t.Helper()
	_, rest, _ := strings.Cut(string(read(t, checkout(t), "docs", "hosting.md")), "```nginx\n")
	block, _, _ := strings.Cut(rest, "```")
	for documented, ours := range map[string]string{
		"listen 80;":          "listen " + address + ";",
		"root /var/www/site;": `root "` + root + `";`,
	} {
		if !strings.Contains(block, documented) {
			t.Fatalf("the recipe has no %q:\n%s", documented, block)
		}
		block = strings.Replace(block, documented, ours, 1)
	}
	return block
}

// startNginx serves root on a free loopback port, and returns its origin.
func startNginx(t *testing.T, root string) string {
	t.Helper()
	nginx, err := setup.Nginx()
	if err != nil {
		t.Fatal(err)
	}
	me, err := user.Current()
	if err != nil {
		t.Fatal(err)
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address := free.Addr().String()
	free.Close()

	prefix := t.TempDir()
	config := fmt.Appendf(nil, mainConfig, me.Username, recipe(t, address, root))
	if err := os.WriteFile(filepath.Join(prefix, "nginx.conf"), config, 0o644); err != nil {
		t.Fatal(err)
	}
	// Debian names its modules relative to the prefix.
	if err := os.Symlink("/usr/lib/nginx/modules", filepath.Join(prefix, "modules")); err != nil {
		t.Fatal(err)
	}
	start(t, command(t, prefix, nil, nginx, "-p", prefix, "-c", "nginx.conf"))
	for deadline := time.Now().Add(chrome.Patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if connection, err := net.Dial("tcp", address); err == nil {
			connection.Close()
			return "http://" + address
		}
	}
	t.Fatal("nginx never listened")
	return ""
}

func TestTheNginxRecipe(t *testing.T) {
	root := t.TempDir()
	built := filepath.Join(root, "arcade")
	run(t, command(t, checkout(t), nil, "go", "run", "./tools/arcade", "build", "-o", built))
	address := startNginx(t, root) + "/arcade/"

	programs, _ := filepath.Glob(filepath.Join(built, "assets", "*.wasm"))
	if len(programs) != 1 {
		t.Fatalf("programs: %q", programs)
	}
	program := "assets/" + filepath.Base(programs[0])
	for _, test := range []struct{ path, encoding, file, kind, caching string }{
		{program, "gzip, br", program + ".br", "application/wasm", "immutable"},
		{program, "gzip", program + ".gz", "application/wasm", "immutable"},
		{program, "identity", program, "application/wasm", "immutable"},
		{"", "gzip, br", "index.html.br", "text/html", "no-cache"},
		{"sw.js", "identity", "sw.js", "javascript", "no-cache"},
		{"games/haymaker/game.go", "gzip, br", "games/haymaker/game.go", "text/plain; charset=utf-8", "no-cache"},
	} {
		header, body := get(t, address+test.path, test.encoding)
		if !bytes.Equal(body, read(t, built, test.file)) {
			t.Errorf("asked for %q as %s, nginx did not send %s", test.path, test.encoding, test.file)
		}
		if !strings.Contains(header.Get("Content-Type"), test.kind) ||
			!strings.Contains(header.Get("Cache-Control"), test.caching) {
			t.Errorf("%q has the headers %v, want %s and %s", test.path, header, test.kind, test.caching)
		}
	}
	playFromTheLobby(t, address).WaitFor(`(await navigator.serviceWorker.getRegistration()).active`)
}
