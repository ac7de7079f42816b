// Package firefox plays one game of each kit in Debian's firefox-esr. The test
// is behind the build tag "full": run it with `go run ./tools/check -only firefox`.
// With `go test -tags full -artifacts`, it keeps a screenshot of each game.
package firefox
