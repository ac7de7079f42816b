package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func expectRun(t *testing.T, wantStatus int, wantText string, args ...string) {
	t.Helper()
	var out, errs strings.Builder
	status := tool().Run(t.Context(), args, &out, &errs)
	text := out.String()
	if wantStatus != 0 {
		text = errs.String()
	}
	if status != wantStatus || !strings.Contains(text, wantText) {
		t.Errorf("arcade %q: status %d, want %d and %q\nout: %s\nerrors: %s",
			args, status, wantStatus, wantText, &out, &errs)
	}
}

func TestHelp(t *testing.T) {
	for _, word := range []string{"-h", "--help", "help"} {
		expectRun(t, 0, "serve", word)
	}
	expectRun(t, 0, "127.0.0.1:8080", "serve", "-h")
	expectRun(t, 0, "-o folder", "build", "-h")
}

func TestMisuseNamesTheCause(t *testing.T) {
	expectRun(t, 2, "name a command")
	expectRun(t, 2, `no command "play"`, "play")
	expectRun(t, 2, "-port", "serve", "-port", "80")
	expectRun(t, 2, `unexpected argument "out"`, "build", "out")
	expectRun(t, 1, "a host and a port", "serve", "-addr", "8080")
	expectRun(t, 1, "-o needs", "build", "-o", "")
}

func TestServeOnABusyPort(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer busy.Close()
	expectRun(t, 1, busy.Addr().String()+" is already in use", "serve", "-addr", busy.Addr().String())
}

func TestServeUntilInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	printed, out := io.Pipe()
	status := make(chan int, 1)
	go func() {
		status <- tool().Run(ctx, []string{"serve", "-addr", "127.0.0.1:0"}, out, t.Output())
		out.Close()
	}()

	address := ""
	for lines := bufio.NewScanner(printed); address == "" && lines.Scan(); {
		address = regexp.MustCompile(`http://\S+`).FindString(lines.Text())
	}
	reply, err := http.Get(address + "games/neon-boxer/index.html")
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	page, _ := io.ReadAll(reply.Body)
	linked := named(built(t, "-shrink=false"), `\.wasm$`)[0]
	if !strings.Contains(string(page), linked) {
		t.Errorf("the page should load the program as linked, %s, but is %s:\n%s", linked, reply.Status, page)
	}
	interrupt()
	if got := <-status; got != 0 {
		t.Errorf("status after an interrupt = %d", got)
	}
}

func TestBuildMindsOtherPeoplesFiles(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	expectRun(t, 0, "Wrote", "build", "-compress=false", "-sources=false", "-games", "neon-boxer", "-o", filepath.Join(dir, "site"))
	if err := os.WriteFile(filepath.Join(dir, "site", "CNAME"), []byte("mine"), 0o644); err != nil {
		t.Fatal(err)
	}
	expectRun(t, 0, "CNAME", "build", "-compress=false", "-sources=false", "-games", "neon-boxer", "-o", filepath.Join(dir, "site"))
	expectRun(t, 1, "is not an earlier build", "build", "-compress=false", "-sources=false", "-games", "neon-boxer", "-o", dir)
}
