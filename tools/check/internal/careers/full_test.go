//go:build full

package careers

const seeds, belts = 3, title
