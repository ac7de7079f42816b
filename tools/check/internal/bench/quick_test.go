//go:build !full

package bench

// everyGame is false where one game of each kit will do.
const everyGame = false
