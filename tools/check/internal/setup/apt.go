package setup

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// Packages installs those of the named Debian packages that are missing.
func Packages(names ...string) error {
	missing := slices.DeleteFunc(slices.Clone(names), installed)
	if len(missing) == 0 {
		return nil
	}
	list := strings.Join(missing, " ")
	if _, err := exec.LookPath("apt-get"); err != nil {
		return fmt.Errorf("install %s: there is no apt-get here to do it with", list)
	}
	fmt.Fprintf(os.Stderr, "Installing with apt-get: %s.\n", list)
	err := aptGet("update")
	if err == nil {
		err = aptGet(append([]string{"install", "--yes"}, missing...)...)
	}
	if err != nil {
		return fmt.Errorf("install %[1]s, with `sudo apt-get install %[1]s`: %[2]w", list, err)
	}
	return nil
}

func installed(name string) bool {
	status, err := exec.Command("dpkg-query", "--show", "--showformat=${db:Status-Status}", name).Output()
	return err == nil && string(status) == "installed"
}

// aptGet never asks for a password: sudo is used only where it needs none.
func aptGet(args ...string) error {
	words := append([]string{"env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"}, args...)
	if os.Geteuid() != 0 {
		words = append([]string{"sudo", "--non-interactive"}, words...)
	}
	command := exec.Command(words[0], words[1:]...)
	command.Stdout, command.Stderr = os.Stderr, os.Stderr
	if err := command.Run(); err != nil {
		return fmt.Errorf("apt-get %s: %w", args[0], err)
	}
	return nil
}
