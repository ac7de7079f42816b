//go:build full && linux

package firefox

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

// patience only ever runs out in a test that is failing.
const patience = 2 * time.Minute

type object = map[string]any

// firefox is a headless Firefox, driven by Marionette: WebDriver's commands as
// JSON over TCP, each packet after its length and a colon.
type firefox struct {
	t       *testing.T
	link    net.Conn
	packets *bufio.Reader
}

func launch(t *testing.T) firefox {
	program, err := setup.Firefox()
	if err != nil {
		t.Fatal(err)
	}
	profile := newProfile(t)
	var printed strings.Builder
	process := exec.CommandContext(t.Context(), program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	// Without the second of these, a release build ignores services.settings.server.
	process.Env = append(process.Environ(), "HOME="+profile, "MOZ_REMOTE_SETTINGS_DEVTOOLS=1", "MOZ_CRASHREPORTER_DISABLE=1")
	process.Stdout, process.Stderr = &printed, &printed
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	process.Cancel = func() error { return syscall.Kill(-process.Process.Pid, syscall.SIGKILL) }
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = process.Wait() // being stopped counts as an error
		if t.Failed() {
			t.Logf("Firefox printed:\n%s", &printed)
		}
	})

	f := firefox{t: t}
	var port []byte
	f.until("Firefox to listen", func() bool {
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		return len(port) > 0
	})
	if f.link, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port))); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { f.link.Close() })
	f.packets = bufio.NewReader(f.link)
	f.receive(new(any)) // its greeting

	var session struct {
		Capabilities struct{ BrowserVersion string }
	}
	f.call("NewSession", object{}, &session)
	t.Logf("Firefox %s", session.Capabilities.BrowserVersion)
	f.call("SetWindowRect", object{"width": 960, "height": 640}, nil)
	return f
}

func (f firefox) receive(into any) {
	f.t.Helper()
	f.link.SetDeadline(time.Now().Add(patience))
	var length int
	_, err := fmt.Fscanf(f.packets, "%d:", &length)
	packet := make([]byte, length)
	if err == nil {
		_, err = io.ReadFull(f.packets, packet)
	}
	if err == nil {
		err = json.Unmarshal(packet, into)
	}
	if err != nil {
		f.t.Fatalf("reading from Firefox: %v", err)
	}
}

// call sends a WebDriver command, and decodes its answer into result if that is not nil.
func (f firefox) call(command string, parameters object, result any) {
	f.t.Helper()
	const request, id = 0, 1 // only one is ever outstanding
	packet, _ := json.Marshal([]any{request, id, "WebDriver:" + command, parameters})
	if _, err := fmt.Fprintf(f.link, "%d:%s", len(packet), packet); err != nil {
		f.t.Fatal(err)
	}
	var failure struct{ Error, Message string }
	f.receive(&[]any{nil, nil, &failure, result})
	if failure.Error != "" {
		f.t.Fatalf("%s: %s: %s", packet, failure.Error, failure.Message)
	}
}

func eval[T any](f firefox, expression string) T {
	f.t.Helper()
	var answer struct{ Value T }
	f.call("ExecuteScript", object{"script": "return " + expression, "args": []any{}}, &answer)
	return answer.Value
}

// press holds a key, as a trusted event, and then rests. Times are milliseconds.
func (f firefox) press(key string, hold, rest int) {
	f.t.Helper()
	f.call("PerformActions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": []object{
		{"type": "keyDown", "value": key}, {"type": "pause", "duration": hold},
		{"type": "keyUp", "value": key}, {"type": "pause", "duration": rest},
	}}}}, nil)
}

func (f firefox) screenshot(name string) {
	f.t.Helper()
	var answer struct{ Value []byte }
	f.call("TakeScreenshot", object{"full": false}, &answer)
	if err := os.WriteFile(filepath.Join(f.t.ArtifactDir(), name+".png"), answer.Value, 0o644); err != nil {
		f.t.Fatal(err)
	}
}

func (f firefox) until(what string, done func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("gave up waiting for %s", what)
		}
	}
}
