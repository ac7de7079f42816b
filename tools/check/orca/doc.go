// Package orca tests the site with the real Orca screen reader, on a desktop
// of its own that needs no screen and no sound card. The test is behind the
// build tag "full": run it with `go run ./tools/check -only orca`.
package orca
