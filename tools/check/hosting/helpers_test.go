//go:build full && linux

package hosting

import (
	"io"
	"net/http"
	"os/exec"
	"syscall"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

func checkout(t *testing.T) string {
	t.Helper()
	root, err := setup.Root()
	if err != nil {
		t.Fatal(err)
	}
	return root
}

// command prepares a program to run in dir. It is asked to stop when the test ends.
func command(t *testing.T, dir string, env []string, program string, args ...string) *exec.Cmd {
	c := exec.CommandContext(t.Context(), program, args...)
	c.Dir, c.Stderr = dir, t.Output()
	c.Env = append(c.Environ(), env...)
	c.Cancel = func() error { return c.Process.Signal(syscall.SIGTERM) }
	return c
}

func run(t *testing.T, c *exec.Cmd) string {
	t.Helper()
	out, err := c.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", c, err, out)
	}
	return string(out)
}

func start(t *testing.T, c *exec.Cmd) {
	t.Helper()
	if err := c.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = c.Wait() }) // being stopped counts as an error
}

// get returns a reply just as it was sent, without unpacking it.
func get(t *testing.T, address, encoding string) (http.Header, []byte) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Accept-Encoding", encoding)
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if err != nil || reply.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s, error %v", address, reply.Status, err)
	}
	return reply.Header, body
}

// playFromTheLobby returns a page in which a bout has begun.
func playFromTheLobby(t *testing.T, address string) *chrome.Page {
	t.Helper()
	browser, err := chrome.Launch()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(browser.Close)
	page := browser.Open(t, address, chrome.FastClock())
	page.Click(`a[href="games/neon-boxer/index.html"]`)
	page.WaitState("ready")
	page.Press("Enter")
	page.WaitState("playing")
	if errors := page.Errors(); len(errors) > 0 {
		t.Errorf("console: %q", errors)
	}
	return page
}
