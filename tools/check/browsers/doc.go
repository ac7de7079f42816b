// Package browsers plays the arcade in Debian's Firefox and WebKit. The tests are
// behind the build tag "full": run them with `go run ./tools/check -only firefox,webkit`.
// With `go test -tags full -artifacts`, they keep their screenshots.
package browsers
