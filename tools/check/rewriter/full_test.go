//go:build full

package rewriter

// players names none, so that every golden run is played.
func players() []string { return nil }
