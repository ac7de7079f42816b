//go:build full && linux

package browsers

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience only ever runs out in a test that is failing.
const patience = 2 * time.Minute

type object = map[string]any

// browser is one that takes WebDriver's commands, by whatever road.
type browser struct {
	t    *testing.T
	send func(command string, parameters object, result any) error
}

// startProcess runs a program, and ends it and its children with the test.
func startProcess(t *testing.T, env []string, program string, args ...string) {
	var printed strings.Builder
	process := exec.CommandContext(t.Context(), program, args...)
	process.Env = append(process.Environ(), env...)
	process.Stdout, process.Stderr, process.WaitDelay = &printed, &printed, time.Second
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	process.Cancel = func() error { return syscall.Kill(-process.Process.Pid, syscall.SIGKILL) }
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = process.Wait() // being stopped counts as an error
		if t.Failed() {
			t.Logf("%s printed:\n%s", program, &printed)
		}
	})
}

// call sends a command, and decodes its answer into result if that is not nil.
func (b browser) call(command string, parameters object, result any) {
	b.t.Helper()
	if err := b.send(command, parameters, result); err != nil {
		b.t.Fatalf("%s %v: %v", command, parameters, err)
	}
}

func (b browser) visit(address string) { b.call("Navigate", object{"url": address}, nil) }

func eval[T any](b browser, expression string) T {
	b.t.Helper()
	var answer struct{ Value T }
	b.call("ExecuteScript", object{"script": "return " + expression, "args": []any{}}, &answer)
	return answer.Value
}

// press holds a key, as a trusted event, and then rests. Times are milliseconds.
func (b browser) press(key string, hold, rest int) {
	b.t.Helper()
	b.call("PerformActions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": []object{
		{"type": "keyDown", "value": key}, {"type": "pause", "duration": hold},
		{"type": "keyUp", "value": key}, {"type": "pause", "duration": rest},
	}}}}, nil)
}

func (b browser) screenshot(name string) {
	b.t.Helper()
	var answer struct{ Value []byte }
	b.call("TakeScreenshot", object{"full": false}, &answer)
	if err := os.WriteFile(filepath.Join(b.t.ArtifactDir(), name+".png"), answer.Value, 0o644); err != nil {
		b.t.Fatal(err)
	}
}

func until(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
