//go:build full && linux

package browsers

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

// webDriver is the road to WebKit: the standard's HTTP, at the address of a session.
type webDriver string

func launchWebKit(t *testing.T) browser {
	program, err := setup.WebKit()
	if err != nil {
		t.Fatal(err)
	}
	home, port := t.TempDir(), freePort(t)
	startProcess(t, []string{"HOME=" + home, "XDG_RUNTIME_DIR=" + home, "TMPDIR=" + home},
		"xvfb-run", "--auto-servernum", "dbus-run-session", "WebKitWebDriver", "--port="+port)
	server := webDriver("http://127.0.0.1:" + port)
	until(t, "WebKit's driver to listen", func() bool { return server.request("GET /status", nil, nil) == nil })

	var session struct {
		Value struct {
			SessionID    string
			Capabilities struct{ BrowserVersion string }
		}
	}
	wanted := object{"webkitgtk:browserOptions": object{"binary": program, "args": []string{"--automation"}}}
	if err := server.request("POST /session", object{"capabilities": object{"alwaysMatch": wanted}}, &session); err != nil {
		t.Fatal(err)
	}
	t.Logf("WebKitGTK %s", session.Value.Capabilities.BrowserVersion)
	return browser{t, (server + webDriver("/session/"+session.Value.SessionID)).send}
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func (w webDriver) send(command string, parameters object, result any) error {
	return w.request(map[string]string{
		"Navigate":        "POST /url",
		"ExecuteScript":   "POST /execute/sync",
		"PerformActions":  "POST /actions",
		"TakeScreenshot":  "GET /screenshot",
		"FindElement":     "POST /element",
		"ElementSendKeys": fmt.Sprint("POST /element/", parameters["id"], "/value"),
	}[command], parameters, result)
}

func (w webDriver) request(route string, parameters object, result any) error {
	method, path, _ := strings.Cut(route, " ")
	var body []byte
	if method == http.MethodPost {
		body, _ = json.Marshal(parameters)
	}
	request, err := http.NewRequest(method, string(w)+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	switch {
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s: %s", response.Status, answer)
	case err != nil || result == nil:
		return err
	}
	return json.Unmarshal(answer, result)
}
