package e2e

import (
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

// TestMain sets these once, for every test in the package.
var (
	siteDir string // the output of `arcade build`
	siteURL string // where it is served, ending in a slash
	browser *chrome.Browser
)

func TestMain(m *testing.M) {
	if err := runWithSite(m); err != nil {
		fmt.Fprintln(os.Stderr, "e2e:", err)
		os.Exit(1)
	}
}

func runWithSite(m *testing.M) error {
	root, err := setup.Root()
	if err != nil {
		return err
	}
	if _, err = setup.NodeModules(); err != nil { // before parallel tests race to install them
		return err
	}
	if siteDir, err = os.MkdirTemp("", "arcade-e2e-"); err != nil {
		return err
	}
	defer os.RemoveAll(siteDir)
	build := exec.Command("go", "run", "./tools/arcade", "build", "-compress=false", "-offline=false", "-o", siteDir)
	build.Dir = root
	if out, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building the site: %w\n%s", err, out)
	}

	server := httptest.NewServer(staticHost())
	defer server.Close()
	siteURL = server.URL + "/"

	if browser, err = chrome.Launch(); err != nil {
		return err
	}
	defer browser.Close()
	m.Run() // the test binary exits with its result
	return nil
}
