package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

const (
	workerSource = "static/offline/sw.js"
	workerName   = "sw.js"
	// workerBlank is the part of the worker's source that a build fills in.
	workerBlank = `{ version: "", files: {}, folder: "", unreachable: "" }`
)

// serviceWorker returns the script that keeps one language's files for offline play.
// It changes whenever one of them does, which is how a browser learns of a
// new build. It carries the page that it shows at any other address.
func serviceWorker(sources fs.FS, files Files, folder string, unreachable []byte) ([]byte, error) {
	script, err := fs.ReadFile(sources, workerSource)
	if err != nil {
		return nil, err
	}
	if !bytes.Contains(script, []byte(workerBlank)) {
		return nil, fmt.Errorf("%s must contain %s", workerSource, workerBlank)
	}

	integrities := map[string]string{}
	version := sha256.New()
	version.Write(script)
	version.Write(unreachable)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if forDevtools(name) {
			continue
		}
		digest := sha256.Sum256(files[name])
		fmt.Fprintf(version, "%s %x\n", name, digest)
		integrities[name] = ""
		if strings.HasPrefix(name, assetFolder) {
			integrities[name] = "sha256-" + base64.StdEncoding.EncodeToString(digest[:])
		}
	}
	build, err := json.MarshalIndent(map[string]any{
		"version":     fmt.Sprintf("%x", version.Sum(nil)[:digestBytes]),
		"files":       integrities,
		"folder":      folder,
		"unreachable": string(unreachable),
	}, "", "  ")
	return bytes.Replace(script, []byte(workerBlank), build, 1), err
}
