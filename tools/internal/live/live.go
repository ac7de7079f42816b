// Package live serves a site that is being edited. It rebuilds on change,
// reloads open pages, and shows a failed build in place of every page.
package live

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

// Addresses that only this server has.
const (
	scriptPath  = "/-/reload.js"
	versionPath = "/-/version"
)

//go:embed reload.js
var reloadScript string

//go:embed failure.html
var failurePage string

// Site is the latest build of one.
type Site struct {
	mutex   sync.Mutex
	files   site.Files
	failure error
	version string
}

// publish replaces the build, and gives each of its pages the reload script.
func (s *Site) publish(files site.Files, failure error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.files, s.failure, s.version = files, failure, fmt.Sprint(time.Now().UnixNano())
	tag := fmt.Sprintf(`<script defer src="%s" data-version="%s"></script></head>`, scriptPath, s.version)
	for name, page := range files {
		if path.Ext(name) == ".html" {
			files[name] = bytes.Replace(page, []byte("</head>"), []byte(tag), 1)
		}
	}
}

func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	files, failure, version := s.files, s.failure, s.version
	s.mutex.Unlock()

	switch {
	case r.URL.Path == scriptPath:
		http.ServeContent(w, r, scriptPath, time.Time{}, strings.NewReader(reloadScript))
	case r.URL.Path == versionPath:
		w.Header().Set("Cache-Control", "no-store")
		fmt.Fprint(w, version)
	case failure != nil:
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(http.StatusInternalServerError)
		page := template.Must(template.New("").Parse(failurePage))
		// The only failure left is a browser that has gone away.
		_ = page.Execute(w, map[string]any{"Failure": failure.Error(), "Script": scriptPath, "Version": version})
	default:
		files.ServeHTTP(w, r)
	}
}
