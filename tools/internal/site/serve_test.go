package site

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestServe(t *testing.T) {
	files := filesOf(map[string]string{
		"index.html":           "lobby",
		"games/a/index.html":   "game",
		"games/a/game.go":      "package a",
		"assets/arcade.1.wasm": "\x00asm",
	})
	for _, test := range []struct {
		method, address string
		status          int
		header, value   string
		body            string
	}{
		{"GET", "/", http.StatusOK, "Cache-Control", "no-cache", "lobby"},
		{"GET", "/index.html", http.StatusOK, "Content-Type", "text/html", "lobby"},
		{"GET", "/games/a/?seed=1", http.StatusOK, "Content-Type", "text/html", "game"},
		{"GET", "/games/a?seed=1", http.StatusFound, "Location", "/games/a/index.html?seed=1", ""},
		{"GET", "/games/a/game.go", http.StatusOK, "Content-Type", "text/plain; charset=utf-8", "package a"},
		{"GET", "/assets/arcade.1.wasm", http.StatusOK, "Content-Type", "application/wasm", "asm"},
		{"HEAD", "/assets/arcade.1.wasm", http.StatusOK, "Cache-Control", "immutable", ""},
		{"GET", "/assets/", http.StatusNotFound, "Content-Type", "text/plain", "not found"},
		{"GET", "/../go.mod", http.StatusNotFound, "Content-Type", "text/plain", "not found"},
		{"POST", "/", http.StatusMethodNotAllowed, "Allow", "GET", "only be read"},
	} {
		reply := httptest.NewRecorder()
		files.ServeHTTP(reply, httptest.NewRequest(test.method, test.address, nil))
		value := reply.Header().Get(test.header)
		if reply.Code != test.status || !strings.Contains(value, test.value) ||
			!strings.Contains(reply.Body.String(), test.body) {
			t.Errorf("%+v: got %d, %q, %q", test, reply.Code, value, reply.Body)
		}
	}
}
