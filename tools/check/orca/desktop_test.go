//go:build full && linux

package orca

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// homeFiles is the desktop's whole configuration.
var homeFiles = map[string]string{
	// Without somewhere to send sound, speech never finishes and Orca hangs.
	".libao": "default_driver=null\n",
	".config/speech-dispatcher/speechd.conf": `AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
`,
	// The test reads Orca's log as it grows.
	".local/share/orca/orca-customizations.py": "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n",
}

// desktop is a private X display and session bus. Nothing on it can reach the
// desktop of the person running the test.
type desktop struct {
	t    *testing.T
	home string
	env  []string
}

func newDesktop(t *testing.T) *desktop {
	// t.TempDir's names are too long for the sockets that go in here.
	home, err := os.MkdirTemp("", "orca-")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(home) })
	d := &desktop{t: t, home: home, env: []string{
		"HOME=" + home, "XDG_RUNTIME_DIR=" + home, "PATH=/usr/bin:/bin", "LANG=C.UTF-8",
		"ACCESSIBILITY_ENABLED=1", "GSETTINGS_BACKEND=memory",
	}}
	for name, text := range homeFiles {
		name = filepath.Join(home, name)
		d.must(os.MkdirAll(filepath.Dir(name), 0o700))
		d.must(os.WriteFile(name, []byte(text), 0o600))
	}

	display := d.startAndRead("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset")
	d.env = append(d.env, "DISPLAY=:"+display)
	bus := d.startAndRead("dbus-daemon", "--session", "--nofork", "--print-address")
	d.env = append(d.env, "DBUS_SESSION_BUS_ADDRESS="+bus)

	d.start(d.command("openbox"))
	d.start(d.command("/usr/libexec/at-spi-bus-launcher", "--launch-immediately"))
	d.start(d.command("speech-dispatcher", "--run-single", "--timeout", "0"))
	d.waitUntil("the speech server is listening", func() bool {
		_, err := os.Stat(filepath.Join(home, "speech-dispatcher", "speechd.sock"))
		return err == nil
	})
	return d
}

func (d *desktop) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desktop) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env = d.env
	return command
}

// start runs a program until the test ends, when it goes with all its children.
func (d *desktop) start(command *exec.Cmd) {
	d.t.Helper()
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
	d.must(command.Start())
	d.t.Cleanup(func() {
		const grace = 2 * time.Second
		group := -command.Process.Pid
		syscall.Kill(group, syscall.SIGTERM)
		force := time.AfterFunc(grace, func() { syscall.Kill(group, syscall.SIGKILL) })
		command.Wait()
		force.Stop()
	})
}

// startAndRead starts a server that prints its address once it is ready.
func (d *desktop) startAndRead(program string, args ...string) string {
	d.t.Helper()
	command := d.command(program, args...)
	printed, err := command.StdoutPipe()
	d.must(err)
	d.start(command)
	address, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		d.t.Fatalf("%s did not start: %v", program, err)
	}
	return strings.TrimSpace(address)
}

// press sends a key, by its X name, through the display. A key sent over the
// DevTools protocol would go round the screen reader. It is held for as long
// as a finger would hold it, because Orca acts on the release too.
func (d *desktop) press(key string) {
	d.t.Helper()
	if out, err := d.command("xdotool", "keydown", key, "sleep", "0.1", "keyup", key).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool key %s: %v\n%s", key, err, out)
	}
}

func (d *desktop) waitUntil(what string, met func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(chrome.Patience); !met(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting until %s", what)
		}
	}
}
