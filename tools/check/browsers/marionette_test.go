//go:build full && linux

package browsers

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

// marionette is the road to Firefox: JSON over TCP, each packet after its length and a colon.
type marionette struct {
	link    net.Conn
	packets *bufio.Reader
}

func launchFirefox(t *testing.T) browser {
	program, err := setup.Firefox()
	if err != nil {
		t.Fatal(err)
	}
	profile := newProfile(t)
	// Without the second of these, a release build ignores services.settings.server.
	env := []string{"HOME=" + profile, "MOZ_REMOTE_SETTINGS_DEVTOOLS=1", "MOZ_CRASHREPORTER_DISABLE=1"}
	startProcess(t, env, program, "--headless", "--marionette", "--no-remote", "--profile", profile)

	var port []byte
	until(t, "Firefox to listen", func() bool {
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		return len(port) > 0
	})
	link, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { link.Close() })
	m := marionette{link, bufio.NewReader(link)}
	if err := m.receive(new(any)); err != nil { // its greeting
		t.Fatal(err)
	}

	b := browser{t, m.send}
	var session struct {
		Capabilities struct{ BrowserVersion string }
	}
	b.call("NewSession", object{}, &session)
	t.Logf("Firefox %s", session.Capabilities.BrowserVersion)
	b.call("SetWindowRect", object{"width": 960, "height": 640}, nil)
	return b
}

func (m marionette) receive(into any) error {
	m.link.SetDeadline(time.Now().Add(patience))
	var length int
	if _, err := fmt.Fscanf(m.packets, "%d:", &length); err != nil {
		return err
	}
	packet := make([]byte, length)
	if _, err := io.ReadFull(m.packets, packet); err != nil {
		return err
	}
	return json.Unmarshal(packet, into)
}

func (m marionette) send(command string, parameters object, result any) error {
	const request, id = 0, 1 // only one is ever outstanding
	packet, _ := json.Marshal([]any{request, id, "WebDriver:" + command, parameters})
	if _, err := fmt.Fprintf(m.link, "%d:%s", len(packet), packet); err != nil {
		return err
	}
	var failure struct{ Error, Message string }
	err := m.receive(&[]any{nil, nil, &failure, result})
	if failure.Error != "" {
		return fmt.Errorf("%s: %s", failure.Error, failure.Message)
	}
	return err
}
