//go:build !full

package rewriter

// players picks one golden run of each game: the one that plays it through.
func players() []string { return []string{"attentive"} }
