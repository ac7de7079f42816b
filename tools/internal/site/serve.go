package site

import (
	"bytes"
	"net/http"
	"path"
	"strings"
	"time"
)

// ServeHTTP serves the site from memory.
func (f Files) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "This site can only be read.", http.StatusMethodNotAllowed)
		return
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	data, found := f[name]
	if !found {
		f.serveMissing(w, r, name)
		return
	}

	w.Header().Set("Cache-Control", "no-cache")
	if strings.HasPrefix(name, assetFolder) {
		w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	}
	if kind := contentType(name); kind != "" {
		w.Header().Set("Content-Type", kind)
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

// serveMissing sends a page's folder, named without its slash, on to the page:
// relative links would not work from there.
func (f Files) serveMissing(w http.ResponseWriter, r *http.Request, name string) {
	if _, found := f[name+"/index.html"]; !found {
		http.NotFound(w, r)
		return
	}
	page := *r.URL
	page.Path += "/index.html"
	http.Redirect(w, r, page.RequestURI(), http.StatusFound)
}

// contentType overrides the system's table where that would have a browser
// download Go source instead of showing it.
func contentType(name string) string {
	if path.Ext(name) == ".go" {
		return "text/plain; charset=utf-8"
	}
	return ""
}
