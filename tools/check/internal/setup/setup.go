// Package setup finds what the checks need, and installs what is missing.
// It says what it installs. Where it cannot, its error names the one thing to
// install by hand.
package setup

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Module is the path of the product's module.
const Module = "github.com/boxingarcade/boxingarcade"

// Root returns the top folder of the checkout.
func Root() (string, error) {
	out, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", Module).Output()
	if err != nil {
		return "", fmt.Errorf("cannot find the checkout; run this from inside it: go list: %w", err)
	}
	return strings.TrimSpace(string(out)), nil
}

// Node returns the path of Node.js.
func Node() (string, error) {
	path, err := exec.LookPath("node")
	if err != nil {
		return "", fmt.Errorf("install Node.js 20.19 or later, with npm: %w", err)
	}
	return path, nil
}

// NodeModules returns the folder of npm packages, having installed them if
// they are absent or the lock file has changed.
func NodeModules() (string, error) {
	root, err := Root()
	if err != nil {
		return "", err
	}
	if _, err := Node(); err != nil {
		return "", err
	}
	home := filepath.Join(root, "tools", "check")
	lock, err := os.ReadFile(filepath.Join(home, "package-lock.json"))
	if err != nil {
		return "", err
	}
	modules := filepath.Join(home, "node_modules")
	stamp := filepath.Join(modules, ".installed-from")
	if installed, err := os.ReadFile(stamp); err == nil && bytes.Equal(installed, lock) {
		return modules, nil
	}
	if _, err := exec.LookPath("npm"); err != nil {
		return "", fmt.Errorf("install npm: %w", err)
	}
	fmt.Fprintln(os.Stderr, "Installing the npm packages of tools/check/package-lock.json.")
	install := exec.Command("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
	install.Dir, install.Stdout, install.Stderr = home, os.Stderr, os.Stderr
	if err := install.Run(); err != nil {
		return "", fmt.Errorf("npm ci in tools/check: %w", err)
	}
	return modules, os.WriteFile(stamp, lock, 0o644)
}

// Chromium returns the browser named by $CHROMIUM, or else one on the PATH,
// installing it if there is none.
func Chromium() (string, error) {
	if chosen := os.Getenv("CHROMIUM"); chosen != "" {
		path, err := exec.LookPath(chosen)
		if err != nil {
			return "", fmt.Errorf("$CHROMIUM does not name a program: %w", err)
		}
		return path, nil
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	if err := Packages("chromium"); err != nil {
		return "", fmt.Errorf("%w (or set $CHROMIUM to the path of Chromium or Chrome)", err)
	}
	return exec.LookPath("chromium")
}

// Firefox returns the path of Debian's Firefox, having installed it if need be.
func Firefox() (string, error) {
	return "/usr/bin/firefox-esr", Packages("firefox-esr")
}

// WebKit returns the path of WebKitGTK's MiniBrowser, having installed it, its
// driver and a display for it if need be.
func WebKit() (string, error) {
	if err := Packages("webkit2gtk-driver", "xvfb", "xauth", "dbus-daemon"); err != nil {
		return "", err
	}
	found, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")
	if len(found) == 0 {
		return "", errors.New("webkit2gtk-driver is installed, but its MiniBrowser is not under /usr/lib")
	}
	return found[0], nil
}

// ScreenReader installs Orca and a desktop for it that needs no screen.
func ScreenReader() error {
	return Packages("orca", "xvfb", "xdotool", "openbox", "dbus-x11", "at-spi2-core",
		"speech-dispatcher", "speech-dispatcher-espeak-ng")
}

// Nginx returns the path of Debian's nginx, having installed it and its module
// for .br files if need be.
func Nginx() (string, error) {
	return "/usr/sbin/nginx", Packages("nginx", "libnginx-mod-http-brotli-static")
}
