//go:build !full

package careers

// The ordinary check goes as far as the first belt.
const seeds, belts = 1, 1
